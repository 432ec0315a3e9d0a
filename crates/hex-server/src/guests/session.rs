//! The session cookie. The database has only its token's hash.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use hex_play::Player;
use hex_protocol::{Error, ErrorCode};
use rand::distr::{Alphanumeric, SampleString};
use sha2::{Digest, Sha256};

use crate::app::App;
use crate::http::Failure;

const COOKIE: &str = "hex_session";
/// The longest that browsers keep a cookie.
const LIFETIME: time::Duration = time::Duration::days(400);

/// A secret. It has no `Debug`, so that it cannot reach a log.
pub struct Token(String);

impl Token {
    /// 256 random bits.
    pub fn random() -> Token {
        Token(Alphanumeric.sample_string(&mut rand::rng(), 43))
    }

    /// A token cannot be guessed, so a fast hash with no salt is enough.
    pub fn hash(&self) -> [u8; 32] {
        Sha256::digest(&self.0).into()
    }

    pub fn into_cookie(self, app: &App, request: &HeaderMap) -> CookieJar {
        // A site with an HTTPS address may also be opened by plain HTTP on its own network, where
        // a browser would drop a Secure cookie.
        let plain =
            request.get(header::ORIGIN).is_some_and(|url| url.as_bytes().starts_with(b"http:"));
        let https = app.site.public_url.as_ref().is_some_and(|url| url.starts_with("https:"));
        let cookie = Cookie::build((COOKIE, self.0)).path("/").max_age(LIFETIME).http_only(true);
        CookieJar::new().add(cookie.same_site(SameSite::Lax).secure(https && !plain))
    }
}

/// The player behind a request.
pub struct SignedIn {
    pub player: Player,
    pub(super) token: Token,
}

impl FromRequestParts<Arc<App>> for SignedIn {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<SignedIn, Failure> {
        let cookies = CookieJar::from_headers(&parts.headers);
        if let Some(token) = cookies.get(COOKIE).map(|cookie| Token(cookie.value().to_owned()))
            && let Some(player) = app.store.player_by_token(&token.hash()).await?
        {
            return Ok(SignedIn { player, token });
        }
        let message = "You are not signed in. POST /api/v1/guests signs you in as a guest.";
        Err(Error::new(ErrorCode::NotSignedIn, message).into())
    }
}
