//! What every part of the server shares.

use std::net::IpAddr;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use futures_util::FutureExt;
use hex_protocol::Site;
use hex_store::Store;
use tokio_util::future::FutureExt as _;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::accounts::Accounts;
use crate::accounts::mail::Mailer;
use crate::bots::{self, Bots};
use crate::correspondence::push::Pusher;
use crate::games::Games;
use crate::health::Health;
use crate::http::client::Client;
use crate::limits::Limits;
use crate::lobby::Lobby;
use crate::nodes::{Bus, Nodes};
use crate::settings::Settings;
use crate::study::Study;

const RESTART_AFTER: Duration = Duration::from_secs(1);

pub struct App {
    pub site: Site,
    pub site_name: String,
    pub client: Client,
    pub limits: Limits,
    pub black_advantage: i32,
    pub trusted_proxies: Vec<IpAddr>,
    pub store: Store,
    pub accounts: Accounts,
    pub health: Health,
    pub lobby: Lobby,
    pub games: Games,
    pub nodes: Nodes,
    pub bots: Bots,
    pub study: Study,
    pub pusher: Pusher,
    pub shutdown: CancellationToken,
    /// What shutdown waits for.
    pub tasks: TaskTracker,
}

impl App {
    pub async fn new(
        store: Store,
        bus: Option<Bus>,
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
            site_name: settings.site_name.clone(),
            client: Client::named(&settings.site_name)?,
            black_advantage: settings.black_advantage,
            trusted_proxies: settings.trusted_proxies.clone(),
            accounts: Accounts::new(mailer, !settings.no_rate_limits),
            limits: Limits::new(!settings.no_rate_limits),
            bots: Bots::start(&store).await.context("could not set up the bots")?,
            nodes: Nodes::new(store.node().context("the server has not joined its database")?, bus),
            store,
            health: Health::default(),
            lobby: Lobby::default(),
            games: Games::default(),
            study: Study::new(),
            pusher: Pusher::new(settings.push_services.clone()),
            shutdown,
            tasks: TaskTracker::new(),
        }))
    }

    /// Runs `work` until it ends or the server stops.
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        // `run_until_cancelled` would hold room for `work` twice, and every game has one of these.
        self.tasks.spawn(work.with_cancellation_token_owned(self.shutdown.child_token()));
    }

    /// Runs `work` until the server stops, and starts it again if it panics.
    pub fn keep<F>(self: &Arc<App>, work: impl Fn(Arc<App>) -> F + Send + 'static)
    where
        F: Future<Output = ()> + Send,
    {
        let app = self.clone();
        self.spawn(async move {
            while AssertUnwindSafe(work(app.clone())).catch_unwind().await.is_err() {
                tokio::time::sleep(RESTART_AFTER).await;
            }
        });
    }

    /// Whether visitors reach the site by HTTPS.
    pub fn is_https(&self) -> bool {
        self.site.public_url.as_ref().is_some_and(|url| url.starts_with("https:"))
    }
}
