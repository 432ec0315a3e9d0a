//! The cookies: one for the session, and one that marks a browser as known to an account.
//! A program sends an API token instead.

use axum::response::{AppendHeaders, IntoResponse, Response};
use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, header};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use hex_play::Player;
use hex_protocol::{Error, ErrorCode};
use hex_store::SESSION_LIFETIME;
use time::Duration;

use super::secret::Token;
use crate::app::App;
use crate::http::Failure;

pub const SESSION: &str = "hex_session";
const DEVICE: &str = "hex_device";
/// It also lets a scanner for leaked secrets know one.
pub const API_TOKEN_PREFIX: &str = "hex_";
const LIFETIME: Duration = Duration::seconds(SESSION_LIFETIME.as_secs().cast_signed());

pub type SetCookie = (HeaderName, String);

/// Sets the session cookie, or with no token clears it.
pub fn session_cookie(app: &App, request: &HeaderMap, token: Option<&Token>) -> SetCookie {
    cookie(app, request, SESSION, token)
}

pub fn device_cookie(app: &App, request: &HeaderMap, token: &Token) -> SetCookie {
    cookie(app, request, DEVICE, Some(token))
}

/// This browser's mark. It outlasts signing out, and signs nobody in.
pub fn device(request: &HeaderMap) -> Token {
    read(request, DEVICE).unwrap_or_else(Token::random)
}

fn cookie(app: &App, request: &HeaderMap, name: &str, token: Option<&Token>) -> SetCookie {
    // A site with an HTTPS address may also be opened by plain HTTP on its own network, where a
    // browser would drop a Secure cookie.
    let plain = request.get(header::ORIGIN).is_some_and(|url| url.as_bytes().starts_with(b"http:"));
    // Anyone may claim this, since a false claim only loses the claimant their own cookie.
    let proxied = request.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
    let https = app.is_https() || proxied;
    let (value, lifetime) = token.map_or(("", Duration::ZERO), |token| (&token.0, LIFETIME));
    let cookie = Cookie::build((name, value)).path("/").max_age(lifetime).http_only(true);
    (header::SET_COOKIE, cookie.same_site(SameSite::Lax).secure(https && !plain).to_string())
}

fn read(request: &HeaderMap, name: &str) -> Option<Token> {
    let token = Token(CookieJar::from_headers(request).get(name)?.value().to_owned());
    // It may be sent back in a header.
    token.0.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some(token)
}

/// Other schemes are left to a proxy that may guard the site.
pub fn bearer(request: &HeaderMap) -> Option<Token> {
    let (scheme, token) = request.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    let token = token.trim();
    (scheme.eq_ignore_ascii_case("bearer") && token.starts_with(API_TOKEN_PREFIX))
        .then(|| Token(token.to_owned()))
}

/// An answer that sets cookies.
pub struct WithCookies<T>(pub Vec<SetCookie>, pub T);

impl<T: IntoResponse> IntoResponse for WithCookies<T> {
    fn into_response(self) -> Response {
        (AppendHeaders(self.0), self.1).into_response()
    }
}

/// The player behind a request.
pub struct SignedIn {
    pub player: Player,
    pub token: Token,
}

impl OptionalFromRequestParts<Arc<App>> for SignedIn {
    type Rejection = Failure;

    async fn from_request_parts(
        parts: &mut Parts,
        app: &Arc<App>,
    ) -> Result<Option<SignedIn>, Failure> {
        let Some(token) = bearer(&parts.headers).or_else(|| read(&parts.headers, SESSION)) else {
            return Ok(None);
        };
        app.health.check_database()?;
        Ok(app.store.player_by_token(token.hash()).await?.map(|player| SignedIn { player, token }))
    }
}

impl FromRequestParts<Arc<App>> for SignedIn {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<SignedIn, Failure> {
        let message = "You are not signed in. POST /api/v1/guests signs you in as a guest.";
        let signed_in = Option::<SignedIn>::from_request_parts(parts, app).await?;
        signed_in.ok_or_else(|| Error::new(ErrorCode::NotSignedIn, message).into())
    }
}
