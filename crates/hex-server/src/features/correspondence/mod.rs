//! Games at days a move. They are in memory only while in use. See `docs/correspondence.md`.

mod deadlines;
mod state;
mod turns;

use std::sync::Arc;

use crate::features::{Feature, Services};
use crate::platform::Platform;

pub use state::Correspondence;

impl Feature for Correspondence {
    fn start(
        Platform { db, tasks, events, .. }: Platform,
        Services { cluster, inbox, games, .. }: Services,
    ) -> Arc<Self> {
        let feature = Arc::new(Correspondence { db, cluster, inbox, games });
        events.on(&feature, turns::announce);

        tasks.supervise(&feature, deadlines::keep_watch);
        feature
    }
}
