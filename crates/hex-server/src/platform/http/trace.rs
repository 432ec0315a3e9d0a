//! Gives each request an id, which is in its answer and in every line that it logs.

use std::fmt;
use std::time::Instant;

use axum::extract::{MatchedPath, Request};
use axum::http::HeaderValue;
use axum::middleware::Next;
use axum::response::Response;
use tracing::Instrument;

use crate::platform::metrics::METRICS;

/// Always made here, since one from outside could hold anything.
#[derive(Clone, Copy)]
pub struct RequestId(u64);

impl fmt::Display for RequestId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

pub async fn follow(mut request: Request, next: Next) -> Response {
    let (id, started) = (RequestId(rand::random()), Instant::now());
    // The pattern, because a path may hold an invite's code.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let route = route.as_ref().map_or("other", MatchedPath::as_str);
    let span = tracing::error_span!("http", request = %id, method = %request.method(), route);
    request.extensions_mut().insert(id);

    let mut response = next.run(request).instrument(span.clone()).await;
    let (status, micros) = (response.status().as_u16(), started.elapsed().as_micros() as u64);
    span.in_scope(|| tracing::debug!(status, micros, "answered"));
    METRICS.count_request(route, status);
    let id = HeaderValue::try_from(id.to_string()).expect("hex digits can be a header");
    response.headers_mut().insert("x-request-id", id);
    response
}
