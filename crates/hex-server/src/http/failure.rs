//! The one place where an error becomes a response.

use axum::Json;
use axum::extract::{FromRequestParts, Path};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use hex_protocol::{Error, ErrorCode};
use hex_store::StoreError;

use crate::health;

pub struct Failure(Error);

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure(error)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Failure {
        Failure(health::unavailable(error))
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let status = match self.0.code {
            ErrorCode::NotSignedIn => StatusCode::UNAUTHORIZED,
            ErrorCode::ForeignOrigin => StatusCode::FORBIDDEN,
            ErrorCode::NotFound | ErrorCode::UnknownGame | ErrorCode::UnknownInvite => {
                StatusCode::NOT_FOUND
            }
            ErrorCode::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            ErrorCode::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(self.0)).into_response()
    }
}

/// A route's one parameter. Unlike [`Path`], it refuses in JSON.
pub struct Segment(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Segment, Failure> {
        match Path::from_request_parts(parts, state).await {
            Ok(Path(text)) => Ok(Segment(text)),
            Err(_) => {
                Err(Error::new(ErrorCode::NotFound, "That address is not valid text.").into())
            }
        }
    }
}
