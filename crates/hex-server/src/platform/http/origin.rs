//! Keeps pages of other sites from acting with a visitor's cookie.

use std::sync::Arc;

use axum::Extension;
use axum::extract::Request;
use axum::http::header;
use axum::middleware::Next;
use axum::response::Response;
use hex_protocol::ErrorCode;

use crate::platform::error::{Error, Result};
use crate::platform::settings::Settings;

pub async fn check(
    settings: Extension<Arc<Settings>>,
    request: Request,
    next: Next,
) -> Result<Response> {
    let headers = request.headers();
    // Opening a socket is a GET, yet browsers let any page do it and read the answers.
    let acts = !request.method().is_safe() || request.uri().path() == "/ws";
    // A request with no Origin is not from a browser.
    if acts && let Some(origin) = headers.get(header::ORIGIN) {
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        let public_url = settings.public_url.as_deref();
        if !origin.to_str().is_ok_and(|origin| is_own(origin, host, public_url)) {
            let message = "This request came from a page of another site. If the site is behind \
                           a proxy, its operator needs to set --public-url.";
            return Err(Error::new(ErrorCode::ForeignOrigin, message));
        }
    }
    Ok(next.run(request).await)
}

fn is_own(origin: &str, host: Option<&str>, public_url: Option<&str>) -> bool {
    let authority = origin.strip_prefix("https://").or(origin.strip_prefix("http://"));
    public_url == Some(origin)
        || authority.zip(host).is_some_and(|(authority, host)| authority.eq_ignore_ascii_case(host))
}
