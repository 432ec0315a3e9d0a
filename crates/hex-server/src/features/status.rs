//! What the site says of itself: its health, its counts and its description.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use hex_engine::Level;
use hex_protocol::{BotLevel, ErrorCode, ServerMessage, Site};

use crate::cluster::Cluster;
use crate::features::{Feature, Services};
use crate::games::Games;
use crate::platform::{
    ClubChanged, ClubSettings, Database, Error, METRICS, Platform, Result, Routes, Tasks,
};
use crate::realtime::Presence;

const SAMPLE_EVERY: Duration = Duration::from_millis(500);

pub struct Status {
    /// Without its club, which changes.
    site: Site,
    club: Arc<ClubSettings>,
    tasks: Tasks,
    db: Arc<Database>,
    cluster: Arc<Cluster>,
    presence: Arc<Presence>,
    games: Arc<Games>,
}

impl Feature for Status {
    fn start(
        Platform { settings, club, db, tasks, events, .. }: Platform,
        Services { cluster, presence, notifier, games, .. }: Services,
    ) -> Arc<Self> {
        let site = Site {
            public_url: settings.public_url.clone(),
            mail: notifier.mailer.is_some(),
            levels: levels(),
            club: Default::default(),
        };
        let status = Arc::new(Status { site, club, tasks, db, cluster, presence, games });
        status.tasks.supervise(&status, keep_sampling);
        events.on(&status, |status, ClubChanged| status.tasks.spawn(announce_site(status.clone())));
        status
    }

    fn routes() -> Routes<Arc<Self>> {
        let site = async |status: State<Arc<Status>>| Json(status.site());
        let counts = async |status: State<Arc<Status>>| Json(status.presence.counts());
        Routes::new()
            .get("/healthz", async || "ok", "Whether the server is alive")
            .get("/readyz", ready, "Whether it can host games")
            .get("/api/v1/site", site, "The site, and the club that runs it")
            .get("/api/v1/lobby", counts, "How many are online and seeking")
    }
}

impl Status {
    pub fn site(&self) -> Site {
        Site { club: self.club.current().club.clone(), ..self.site.clone() }
    }
}

async fn announce_site(status: Arc<Status>) {
    status.presence.tell_all_here(|| ServerMessage::Site { site: Box::new(status.site()) }).await;
}

async fn ready(status: State<Arc<Status>>) -> Result<&'static str> {
    if !status.cluster.is_connected() {
        return Err(Error::new(ErrorCode::Unavailable, "The site cannot reach NATS."));
    }
    status.db.check().map(|()| "ok")
}

fn levels() -> Vec<BotLevel> {
    let describe = |level: Level| BotLevel {
        level: level.get(),
        name: level.name().to_owned(),
        description: level.description().to_owned(),
    };
    Level::ALL.map(describe).into()
}

/// Keeps up the gauges of what is counted elsewhere.
async fn keep_sampling(status: Arc<Status>) {
    loop {
        let counts = status.presence.counts();
        METRICS.games.set(status.games.count() as i64);
        METRICS.online.set(counts.online as i64);
        METRICS.seeking.set(counts.matching as i64);
        METRICS.database_up.set(status.db.is_up().into());
        tokio::time::sleep(SAMPLE_EVERY).await;
    }
}
