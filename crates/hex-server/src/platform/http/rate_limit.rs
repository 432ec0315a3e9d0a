//! Refusing requests that come too fast, and bodies that come too slowly.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use futures_util::{StreamExt, stream};
use hex_protocol::ErrorCode;
use tokio::time::{Instant, timeout_at};

use super::extract::Address;
use crate::platform::error::{Error, Result};
use crate::platform::limits::{BODY_WITHIN, Limits};

pub async fn check(
    limits: State<Arc<Limits>>,
    Address(address): Address,
    request: Request,
    next: Next,
) -> Result<Response> {
    // These cost next to nothing. A first visit fetches many files, and a probe must not be refused.
    let path = request.uri().path();
    if !(path.starts_with("/assets/") || ["/healthz", "/readyz"].contains(&path)) {
        limits.admit_request(address)?;
    }
    let run =
        |request| hex_store::with_share(limits.database_shares.get(address), next.run(request));
    if request.body().is_end_stream() {
        return Ok(run(request).await);
    }

    let late = Arc::new(AtomicBool::new(false));
    let response = run(request.map(|body| with_deadline(body, late.clone()))).await;
    if late.load(Ordering::Relaxed) {
        let message =
            format!("A request's body must arrive within {} seconds.", BODY_WITHIN.as_secs());
        return Err(Error::new(ErrorCode::RequestTooSlow, message));
    }
    Ok(response)
}

/// A body that fails, and sets `late`, if it is not complete in time.
fn with_deadline(body: Body, late: Arc<AtomicBool>) -> Body {
    let deadline = Instant::now() + BODY_WITHIN;
    Body::from_stream(stream::try_unfold(
        (body.into_data_stream(), late),
        move |(mut chunks, late)| async move {
            let chunk = timeout_at(deadline, chunks.next()).await;
            let chunk = chunk
                .inspect_err(|_| late.store(true, Ordering::Relaxed))
                .map_err(axum::Error::new)?;
            Ok::<_, axum::Error>(chunk.transpose()?.map(|chunk| (chunk, (chunks, late))))
        },
    ))
}
