//! What every part of the server shares.

use std::net::IpAddr;
use std::sync::Arc;

use anyhow::Context;
use hex_protocol::Site;
use hex_store::Store;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::accounts::Accounts;
use crate::accounts::mail::Mailer;
use crate::bots::{self, Bots};
use crate::games::Games;
use crate::health::Health;
use crate::limits::Limits;
use crate::lobby::Lobby;
use crate::settings::Settings;

pub struct App {
    pub site: Site,
    pub limits: Limits,
    pub black_advantage: i32,
    pub trusted_proxies: Vec<IpAddr>,
    pub store: Store,
    pub accounts: Accounts,
    pub health: Health,
    pub lobby: Lobby,
    pub games: Games,
    pub bots: Bots,
    pub shutdown: CancellationToken,
    /// What shutdown waits for.
    pub tasks: TaskTracker,
}

impl App {
    pub async fn new(
        store: Store,
        settings: &Settings,
        shutdown: CancellationToken,
    ) -> anyhow::Result<Arc<App>> {
        let mailer = match (&settings.smtp_url, &settings.mail_from, &settings.public_url) {
            (Some(url), Some(from), Some(public_url)) => {
                Some(Mailer::new(url, from.clone(), public_url.clone())?)
            }
            _ => None,
        };
        Ok(Arc::new(App {
            site: Site {
                public_url: settings.public_url.clone(),
                mail: mailer.is_some(),
                levels: bots::levels(),
            },
            black_advantage: settings.black_advantage,
            trusted_proxies: settings.trusted_proxies.clone(),
            accounts: Accounts::new(mailer, !settings.no_rate_limits),
            limits: if settings.no_rate_limits { Limits::NONE } else { Limits::USUAL },
            bots: Bots::start(&store).await.context("could not set up the bots")?,
            store,
            health: Health::default(),
            lobby: Lobby::default(),
            games: Games::default(),
            shutdown,
            tasks: TaskTracker::new(),
        }))
    }

    /// Runs `work` until it ends or the server stops.
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.shutdown.child_token().run_until_cancelled_owned(work));
    }
}
