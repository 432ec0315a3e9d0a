//! What players have done: profiles, histories and the leaderboard.

mod history;
mod leaderboard;
pub mod profile;
mod state;

use std::sync::Arc;

use crate::features::{Feature, Services};
use crate::platform::{Platform, Routes};

pub use state::Profiles;

impl Feature for Profiles {
    fn start(
        Platform { club, db, .. }: Platform,
        Services { presence, .. }: Services,
    ) -> Arc<Self> {
        Arc::new(Profiles { club, db, presence })
    }

    fn routes() -> Routes<Arc<Self>> {
        Routes::new()
            .get("/api/v1/leaderboard", leaderboard::show, "The best active players")
            .get("/api/v1/players/{name}", profile::show, "An account's profile")
            .get(
                "/api/v1/players/{name}/history",
                history::show,
                "Its finished games, the latest first",
            )
            .get("/api/v1/me/profile", profile::mine, "The caller's profile")
            .get("/api/v1/me/history", history::mine, "The caller's finished games")
    }
}
