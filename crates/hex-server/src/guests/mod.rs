//! Guests: players with no form to fill in, known by a cookie.

mod names;
mod session;

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum_extra::extract::CookieJar;
use hex_play::Player;
pub use session::SignedIn;
use session::Token;

use crate::app::App;
use crate::http::Failure;

/// `POST /api/v1/guests`
pub async fn create(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
) -> Result<(CookieJar, Json<Player>), Failure> {
    let (token, name) = (Token::random(), names::random(&mut rand::rng()));
    let player = app.store.create_guest(&name, &token.hash()).await?;
    Ok((token.into_cookie(&app, &headers), Json(player)))
}

/// `GET /api/v1/me`. It also renews the cookie, so that a guest who keeps coming keeps their name.
pub async fn me(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    SignedIn { player, token }: SignedIn,
) -> (CookieJar, Json<Player>) {
    (token.into_cookie(&app, &headers), Json(player))
}
