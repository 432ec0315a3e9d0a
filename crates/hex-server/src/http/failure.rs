//! The one place where an error becomes a response.

use axum::Json;
use axum::http::StatusCode;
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
        (status(self.0.code), Json(self.0)).into_response()
    }
}

pub(super) fn status(code: ErrorCode) -> StatusCode {
    match code {
        ErrorCode::NotSignedIn | ErrorCode::WrongPassword | ErrorCode::WrongCode => {
            StatusCode::UNAUTHORIZED
        }
        ErrorCode::Banned
        | ErrorCode::Blocked
        | ErrorCode::NotAModerator
        | ErrorCode::ModeratorExempt
        | ErrorCode::ForeignOrigin
        | ErrorCode::AccountRequired
        | ErrorCode::InLiveGame
        | ErrorCode::PositionInPlay => StatusCode::FORBIDDEN,
        ErrorCode::NotFound
        | ErrorCode::UnknownPlayer
        | ErrorCode::UnknownGame
        | ErrorCode::UnknownInvite
        | ErrorCode::UnknownPuzzle => StatusCode::NOT_FOUND,
        ErrorCode::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        ErrorCode::NameTaken | ErrorCode::NameLookAlike | ErrorCode::NameReserved => {
            StatusCode::CONFLICT
        }
        ErrorCode::MessageTooLarge | ErrorCode::RecordTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        ErrorCode::RequestTooSlow => StatusCode::REQUEST_TIMEOUT,
        ErrorCode::TooManyReports | ErrorCode::RateLimited | ErrorCode::TooManyConnections => {
            StatusCode::TOO_MANY_REQUESTS
        }
        ErrorCode::MailFailed => StatusCode::BAD_GATEWAY,
        ErrorCode::Unavailable | ErrorCode::SiteFull | ErrorCode::EngineBusy => {
            StatusCode::SERVICE_UNAVAILABLE
        }
        _ => StatusCode::BAD_REQUEST,
    }
}
