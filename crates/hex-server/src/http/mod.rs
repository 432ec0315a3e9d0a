//! The table of routes, and what applies to all of them.

pub mod client;
mod extract;
mod failure;
mod headers;
mod listener;
mod origin;
mod pace;
mod trace;

use std::sync::Arc;

use axum::extract::State;
use axum::routing::{any, delete, get, post, put};
use axum::{Json, Router, middleware};
pub use extract::{Address, Body, Parameters, Segment, from_json};
pub use failure::Failure;
use hex_protocol::{Error, ErrorCode};
pub use listener::{Peer, serve};
pub use trace::RequestId;

use crate::accounts::{entry, mail, manage, recovery};
use crate::app::App;
use crate::{games, lobby, pages, profiles, sockets, study};

fn router(app: Arc<App>) -> Router {
    let routes = Router::new()
        .route("/healthz", get("ok"))
        .route("/readyz", get(ready))
        .route("/ws", get(sockets::upgrade))
        .route("/api/v1/site", get(async |State(app): State<Arc<App>>| Json(app.site.clone())))
        .route("/api/v1/lobby", get(async |State(app): State<Arc<App>>| Json(app.lobby.counts())))
        .route("/api/v1/guests", post(entry::guest))
        .route("/api/v1/accounts", post(entry::register))
        .route("/api/v1/sessions", post(entry::sign_in).delete(entry::sign_out_everywhere))
        .route("/api/v1/sessions/current", delete(entry::sign_out))
        .route("/api/v1/recoveries", post(recovery::recover))
        .route("/api/v1/password-resets", post(mail::send_reset_link))
        .route("/api/v1/email-confirmations", post(mail::confirm_address))
        .route("/api/v1/leaderboard", get(profiles::leaderboard::show))
        .route("/api/v1/players/{name}", get(profiles::show))
        .route("/api/v1/players/{name}/history", get(profiles::history::show))
        .route("/api/v1/me", get(entry::me).delete(manage::delete))
        .route("/api/v1/me/account", get(manage::show))
        .route("/api/v1/me/password", put(manage::change_password))
        .route("/api/v1/me/email", put(mail::set_address))
        .route("/api/v1/me/recovery-codes", post(recovery::renew_codes))
        .route("/api/v1/me/profile", get(profiles::mine))
        .route("/api/v1/me/history", get(profiles::history::mine))
        .route("/api/v1/me/export", get(profiles::export::download))
        .route("/api/v1/me/games", get(games::routes::mine))
        .route("/api/v1/me/invites", get(lobby::invites::mine))
        .route("/api/v1/invites/{code}", get(lobby::invites::show))
        .route("/api/v1/games", get(games::routes::list))
        .route("/api/v1/games/{id}", get(games::routes::show))
        .merge(study::routes())
        .route("/api/{*rest}", any(no_such_route));
    let routes = routes
        .merge(crate::community::routes())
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
