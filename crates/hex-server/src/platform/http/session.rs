//! The cookies: one for the session, and one that marks a browser as known to an account.
//! A program sends an API token instead.

use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use hex_play::Player;
use hex_protocol::ErrorCode;
use hex_store::{Account, SESSION_LIFETIME};
use time::Duration;

use crate::platform::database::Database;
use crate::platform::error::{Error, Result};
use crate::platform::secret::Token;
use crate::platform::settings::Settings;

pub const SESSION: &str = "hex_session";
const DEVICE: &str = "hex_device";
/// It also lets a scanner for leaked secrets know one.
pub const API_TOKEN_PREFIX: &str = "hex_";
const LIFETIME: Duration = Duration::seconds(SESSION_LIFETIME.as_secs().cast_signed());

pub type SetCookie = (HeaderName, String);

/// Sets the session cookie, or with no token clears it.
pub fn session_cookie(
    settings: &Settings,
    request: &HeaderMap,
    token: Option<&Token>,
) -> SetCookie {
    cookie(settings, request, SESSION, token)
}

pub fn device_cookie(settings: &Settings, request: &HeaderMap, token: &Token) -> SetCookie {
    cookie(settings, request, DEVICE, Some(token))
}

/// This browser's mark. It outlasts signing out, and signs nobody in.
pub fn device(request: &HeaderMap) -> Token {
    read(request, DEVICE).unwrap_or_else(Token::random)
}

fn cookie(
    settings: &Settings,
    request: &HeaderMap,
    name: &str,
    token: Option<&Token>,
) -> SetCookie {
    // A site with an HTTPS address may also be opened by plain HTTP on its own network, where a
    // browser would drop a Secure cookie.
    let plain = page_origin(request).is_some_and(|origin| origin.starts_with("http:"));
    // Anyone may claim this, since a false claim only loses the claimant their own cookie.
    let proxied = request.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
    let https = settings.is_https() || proxied;
    let (value, lifetime) = token.map_or(("", Duration::ZERO), |token| (&token.0, LIFETIME));
    let cookie = Cookie::build((name, value)).path("/").max_age(lifetime).http_only(true);
    (header::SET_COOKIE, cookie.same_site(SameSite::Lax).secure(https && !plain).to_string())
}

/// The origin of the page that sent a request. A browser leaves `Origin` out of a GET to its own site.
pub fn page_origin(request: &HeaderMap) -> Option<String> {
    let page = request.get(header::ORIGIN).or(request.get(header::REFERER))?;
    Some(url::Url::parse(page.to_str().ok()?).ok()?.origin().ascii_serialization())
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

impl SignedIn {
    /// Their account. A guest is refused.
    pub async fn account(&self, db: &Database) -> Result<Account> {
        let account = db.account(self.player.id).await?;
        account.ok_or_else(|| Error::new(ErrorCode::AccountRequired, "A guest has no account."))
    }
}

impl<S: Send + Sync> OptionalFromRequestParts<S> for SignedIn {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Option<SignedIn>> {
        let Some(token) = bearer(&parts.headers).or_else(|| read(&parts.headers, SESSION)) else {
            return Ok(None);
        };
        let db = parts.extensions.get::<Arc<Database>>().expect("every route has the database");
        db.check()?;
        Ok(db.player_by_token(token.hash()).await?.map(|player| SignedIn { player, token }))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for SignedIn {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<SignedIn> {
        let message = "You are not signed in. POST /api/v1/guests signs you in as a guest.";
        let signed_in = Option::<SignedIn>::from_request_parts(parts, state).await?;
        signed_in.ok_or_else(|| Error::new(ErrorCode::NotSignedIn, message))
    }
}
