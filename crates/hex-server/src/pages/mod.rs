//! The addresses of the client's pages, and what a link to each shows before it is opened.

pub mod named;
pub mod picture;
mod preview;

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::routing::get;

use crate::app::App;
use crate::http::client;

/// These are one document, and the client reads the address. `web/src/shell/app.tsx` has its list.
const PLAIN: &[&str] = &[
    "/",
    "/local",
    "/watch",
    "/learn",
    "/learn/{lesson}",
    "/game/{id}/review",
    "/study",
    "/puzzles",
    "/puzzles/{puzzle}",
    "/leaderboard",
    "/player/{name}",
    "/me",
    "/account",
    "/moderation",
    "/friends",
    "/correspondence",
    "/register",
    "/sign-in",
    "/recover",
    "/verify-email",
];

pub fn routes() -> Router<Arc<App>> {
    let written = |file| {
        get(async move |State(app): State<Arc<App>>, headers: HeaderMap| {
            app.client.document(file, &headers)
        })
    };
    (PLAIN.iter().fold(Router::new(), |routes, page| routes.route(page, get(client::page))))
        .route("/rules", written("rules.html"))
        .route("/about", written("about.html"))
        .route("/game/{id}", get(preview::game))
        .route("/invite/{code}", get(preview::invite))
        .route("/board.png", get(picture::example))
}
