//! The table of routes, and what applies to all of them.

pub mod client;
mod download;
mod extract;
mod failure;
mod headers;
mod listener;
mod openapi;
mod origin;
mod pace;
mod trace;

use std::sync::Arc;

use aide::axum::ApiRouter;
use aide::axum::routing::get_with;
use axum::extract::State;
use axum::routing::{any, get};
use axum::{Json, Router, middleware};
pub use download::Download;
pub use extract::{Address, Body, Parameters, Segment, from_json};
pub use failure::Failure;
use hex_protocol::{Error, ErrorCode};
pub use listener::{Peer, serve};
pub use openapi::about;
pub use trace::RequestId;

use crate::app::App;
use crate::{accounts, community, correspondence, games, lobby, pages, profiles, sockets, study};

fn api() -> ApiRouter<Arc<App>> {
    let site = async |State(app): State<Arc<App>>| Json(app.site.clone());
    let counts = async |State(app): State<Arc<App>>| Json(app.lobby.counts());
    ApiRouter::new()
        .api_route("/healthz", get_with(async || "ok", about("Whether the server is alive")))
        .api_route("/readyz", get_with(ready, about("Whether it can host games")))
        .api_route(
            "/ws",
            get_with(
                sockets::upgrade,
                about("The WebSocket, whose frames are ClientMessage and ServerMessage"),
            ),
        )
        .api_route(
            "/api/v1/site",
            get_with(site, about("What stays the same while the server runs")),
        )
        .api_route("/api/v1/lobby", get_with(counts, about("How many are online and seeking")))
        .api_route(
            "/api/v1/leaderboard",
            get_with(profiles::leaderboard::show, about("The best active players")),
        )
        .api_route(
            "/api/v1/players/{name}",
            get_with(profiles::show, about("An account's profile")),
        )
        .api_route(
            "/api/v1/players/{name}/history",
            get_with(profiles::history::show, about("Its finished games, the latest first")),
        )
        .api_route("/api/v1/me/profile", get_with(profiles::mine, about("The caller's profile")))
        .api_route(
            "/api/v1/me/history",
            get_with(profiles::history::mine, about("The caller's finished games")),
        )
        .api_route(
            "/api/v1/me/export",
            get_with(
                profiles::export::download,
                about("All that the site holds about the caller, as JSON"),
            ),
        )
        .api_route(
            "/api/v1/me/games",
            get_with(games::routes::mine, about("The caller's unfinished games")),
        )
        .api_route(
            "/api/v1/me/invites",
            get_with(
                lobby::invites::mine,
                about("The caller's open invites, challenges and seeks"),
            ),
        )
        .api_route("/api/v1/invites/{code}", get_with(lobby::invites::show, about("An invite")))
        .api_route("/api/v1/games", get_with(games::routes::list, about("Games to watch")))
        .api_route("/api/v1/games/{id}", get_with(games::routes::show, about("A game")))
        .api_route(
            "/api/v1/games/{id}/png",
            get_with(pages::picture::game, |route| {
                about("Its board, as a PNG picture")(route).response::<200, Download>()
            }),
        )
        .merge(accounts::routes())
        .merge(community::routes())
        .merge(correspondence::routes())
        .merge(study::routes())
}

fn router(app: Arc<App>) -> Router {
    let routes = Router::from(api())
        .route("/api/v1/openapi.json", get(async || Json(openapi::describe(api))))
        .route("/api/{*rest}", any(no_such_route))
        .merge(pages::routes())
        .fallback(client::file)
        .method_not_allowed_fallback(wrong_method)
        .layer(middleware::from_fn_with_state(app.clone(), origin::check))
        .layer(middleware::from_fn_with_state(app.clone(), pace::check))
        .layer(middleware::from_fn(trace::follow));
    headers::add_to(routes.with_state(app.clone()), app.is_https())
}

async fn ready(State(app): State<Arc<App>>) -> Result<&'static str, Failure> {
    if !app.nodes.is_connected() {
        return Err(Error::new(ErrorCode::Unavailable, "The site cannot reach NATS.").into());
    }
    Ok(app.health.check_database().map(|()| "ok")?)
}

async fn no_such_route() -> Failure {
    Error::new(ErrorCode::NotFound, "There is no such route.").into()
}

async fn wrong_method() -> Failure {
    Error::new(ErrorCode::MethodNotAllowed, "This route does not take that method.").into()
}
