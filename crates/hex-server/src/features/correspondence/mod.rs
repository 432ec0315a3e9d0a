//! Games at days a move. They are in memory only while in use. See `docs/correspondence.md`.

mod catching_up;
mod conditional;
mod deadlines;
pub mod holidays;
mod state;
mod turns;

use std::sync::Arc;

use tokio::sync::Notify;

use crate::cluster::{EventsLost, NodeLeft};
use crate::engine::StoredClaims;
use crate::features::{Feature, Services};
use crate::platform::{Platform, Routes};

pub use state::Correspondence;

impl Feature for Correspondence {
    fn start(
        Platform { db, tasks, events, .. }: Platform,
        Services { cluster, inbox, games, embargo, .. }: Services,
    ) -> Arc<Self> {
        let (claims, behind) = (StoredClaims::new(embargo), Notify::new());
        let feature = Arc::new(Correspondence { db, tasks, cluster, inbox, games, claims, behind });
        feature.cluster.on(&feature, |feature, position| feature.claims.note(position));
        events.on(&feature, turns::announce);
        events.on(&feature, |feature, EventsLost| feature.behind.notify_one());
        events.on(&feature, |feature, NodeLeft| feature.behind.notify_one());
        feature.tasks.supervise(&feature, deadlines::keep_watch);
        feature.tasks.supervise(&feature, catching_up::keep_up);
        feature
    }

    fn routes() -> Routes<Arc<Self>> {
        let lines = "/api/v1/games/{id}/conditional-moves";
        Routes::new()
            .get(lines, conditional::show, "The caller's conditional moves")
            .put(lines, conditional::replace, "Replace the caller's conditional moves")
            .get("/api/v1/me/holiday", holidays::show, "The caller's holiday, and their days left")
            .put("/api/v1/me/holiday", holidays::change, "Begin or end a holiday")
    }
}
