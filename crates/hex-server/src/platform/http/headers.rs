//! The headers that are sent with every answer that does not set its own.

use axum::Router;
use axum::http::{HeaderName, HeaderValue};
use tower_http::set_header::SetResponseHeaderLayer;

const ALWAYS: [(&str, &str); 7] = [
    ("cache-control", "no-store"),
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; \
         form-action 'self'; frame-ancestors 'none'",
    ),
    ("cross-origin-opener-policy", "same-origin"),
    ("permissions-policy", "camera=(), geolocation=(), microphone=(), payment=(), usb=()"),
    // An invite's address is a secret, and must not follow a visitor to another site.
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
];
/// Browsers heed it only over HTTPS, so the same site still opens by plain HTTP on its own network.
const BEHIND_HTTPS: (&str, &str) = ("strict-transport-security", "max-age=31536000");

pub fn add_to(routes: Router, https: bool) -> Router {
    let headers = ALWAYS.into_iter().chain(https.then_some(BEHIND_HTTPS));
    headers.fold(routes, |routes, (name, value)| {
        let (name, value) = (HeaderName::from_static(name), HeaderValue::from_static(value));
        routes.layer(SetResponseHeaderLayer::if_not_present(name, value))
    })
}
