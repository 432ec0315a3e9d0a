//! The archive of finished public games, and the opening explorer. `docs/archive.md` is the manual.

mod explorer;
mod indexing;
mod search;
mod state;

use std::sync::Arc;

use tokio::sync::Notify;

use crate::features::{Feature, Services};
use crate::platform::{Platform, Routes};

pub use state::Archive;

impl Feature for Archive {
    fn start(
        Platform { db, tasks, .. }: Platform,
        Services { games, embargo, .. }: Services,
    ) -> Arc<Self> {
        let archive = Arc::new(Archive { db, games, embargo, ended: Notify::new() });
        archive.games.endings.on(&archive, |archive, _| async move {
            archive.ended.notify_one();
            Ok(())
        });
        tasks.supervise(&archive, indexing::keep_indexing);
        archive
    }

    fn routes() -> Routes<Arc<Self>> {
        Routes::new()
            .get("/api/v1/archive", search::page, "Search the finished public games")
            .get("/api/v1/archive/sgf", search::sgf, "The games that a search finds, as SGF")
            .get(
                "/api/v1/explorer",
                explorer::show,
                "The moves played in a position, and the engine's book",
            )
    }
}
