//! How players find and talk to each other, and what happens when they misbehave. See `docs/community.md`.

pub mod chat;
mod fair_play;
mod friends;
pub mod moderation;
mod state;

use std::sync::Arc;

use crate::features::{Feature, Services};
use crate::platform::{Platform, Routes};

pub use state::Community;

impl Feature for Community {
    fn start(
        Platform { db, throttle, .. }: Platform,
        Services { inbox, cluster, presence, pool, games, .. }: Services,
    ) -> Arc<Self> {
        Arc::new(Community { db, throttle, inbox, cluster, presence, pool, games })
    }

    fn routes() -> Routes<Arc<Self>> {
        Routes::new()
            .get("/api/v1/games/{id}/chat", chat::show, "What the caller may read of a game's chat")
            .get("/api/v1/players", friends::search, "Find accounts by the start of their name")
            .get("/api/v1/bots", friends::bots, "The outside bots that are online")
            .get("/api/v1/me/contacts", friends::mine, "Whom the caller follows or blocks")
            .put(
                "/api/v1/me/contacts/{player}",
                friends::relate,
                "Follow or block the player with this id",
            )
            .post("/api/v1/reports", moderation::report, "Report a player or a chat line")
            .get("/api/v1/moderation", moderation::docket, "The open reports and the log")
            .get(
                "/api/v1/moderation/players/{player}/fair-play",
                fair_play::show,
                "How that player's ranked moves compare with the engine's",
            )
            .post("/api/v1/moderation", moderation::rule, "Rule on a player")
            .get(
                "/api/v1/moderation/players/{player}",
                moderation::file,
                "The sanctions and the log of the player with this id",
            )
    }
}
