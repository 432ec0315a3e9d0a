//! How players talk to each other, and what happens when they misbehave. See `docs/community.md`.

pub mod chat;
pub mod moderation;
mod text;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use crate::app::App;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/v1/games/{id}/chat", get(chat::show))
        .route("/api/v1/reports", post(moderation::report))
        .route("/api/v1/moderation", get(moderation::docket).post(moderation::rule))
}
