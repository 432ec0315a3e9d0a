//! How players find and talk to each other, and what happens when they misbehave. See `docs/community.md`.

pub mod chat;
pub mod friends;
pub mod moderation;
pub mod text;

use std::sync::Arc;

use aide::axum::ApiRouter;
use aide::axum::routing::{get_with, post_with, put_with};

use crate::app::App;
use crate::http::about;

pub fn routes() -> ApiRouter<Arc<App>> {
    ApiRouter::new()
        .api_route(
            "/api/v1/games/{id}/chat",
            get_with(chat::show, about("What the caller may read of a game's chat")),
        )
        .api_route(
            "/api/v1/players",
            get_with(friends::search, about("Find accounts by the start of their name")),
        )
        .api_route(
            "/api/v1/bots",
            get_with(friends::bots, about("The outside bots that are online")),
        )
        .api_route(
            "/api/v1/me/contacts",
            get_with(friends::mine, about("Whom the caller follows or blocks")),
        )
        .api_route(
            "/api/v1/me/contacts/{player}",
            put_with(friends::relate, about("Follow or block the player with this id")),
        )
        .api_route(
            "/api/v1/reports",
            post_with(moderation::report, about("Report a player or a chat line")),
        )
        .api_route(
            "/api/v1/moderation",
            get_with(moderation::docket, about("The open reports and the log"))
                .post_with(moderation::rule, about("Rule on a player")),
        )
}
