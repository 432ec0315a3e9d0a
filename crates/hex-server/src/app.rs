//! What every part of the server shares.

use std::sync::Arc;

use anyhow::Context;
use hex_protocol::Site;
use hex_store::Store;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::bots::{self, Bots};
use crate::games::Games;
use crate::health::Health;
use crate::limits::Limits;
use crate::lobby::Lobby;
use crate::settings::Settings;

pub struct App {
    pub site: Site,
    pub limits: Limits,
    pub store: Store,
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
        Ok(Arc::new(App {
            site: Site { public_url: settings.public_url.clone(), levels: bots::levels() },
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
