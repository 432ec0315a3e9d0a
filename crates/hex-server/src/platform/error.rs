//! The server's one error type, and how it becomes a response.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use hex_play::{ClockError, Refusal};
use hex_protocol::ErrorCode;
use hex_store::StoreError;
use serde::{Deserialize, Serialize};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What a client is told when its request is refused or fails.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Error(pub hex_protocol::Error);

impl Error {
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Error {
        Error(hex_protocol::Error::new(code, message))
    }

    /// Adds to its `params`.
    pub fn with(self, name: &str, value: impl Into<serde_json::Value>) -> Error {
        Error(self.0.with(name, value))
    }

    pub fn database_away() -> Error {
        Error::new(
            ErrorCode::Unavailable,
            "The site cannot reach its database. Try again in a moment.",
        )
    }
}

impl From<hex_play::StartError> for Error {
    fn from(error: hex_play::StartError) -> Error {
        Error::new(ErrorCode::InvalidPosition, error.to_string())
    }
}

macro_rules! from_refusals {
    ($($refusal:ty),*) => {$(
        impl From<$refusal> for Error {
            fn from(refusal: $refusal) -> Error {
                Error(refusal.into())
            }
        }
    )*};
}
from_refusals!(Refusal, ClockError, hex_core::ParseCellError, hex_record::Refusal);

/// The cause goes to the log, since it may name tables or hold another player's data.
impl From<StoreError> for Error {
    fn from(error: StoreError) -> Error {
        match error {
            StoreError::PlayerGone => {
                Error::new(ErrorCode::NotSignedIn, "You have been signed out.")
            }
            StoreError::OtherPlayerGone => {
                Error::new(ErrorCode::UnknownPlayer, "There is no such person.")
            }
            error if error.is_outage() || matches!(error, StoreError::Conflict) => {
                tracing::warn!(%error, "a request failed");
                Error::database_away()
            }
            error => {
                tracing::error!(%error, "a request failed");
                let message =
                    "The database could not carry out this request. The site's log has the cause.";
                Error::new(ErrorCode::Unavailable, message)
            }
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (status(self.0.code), Json(self.0)).into_response()
    }
}

pub fn status(code: ErrorCode) -> StatusCode {
    match code {
        ErrorCode::NotSignedIn | ErrorCode::WrongPassword | ErrorCode::WrongCode => {
            StatusCode::UNAUTHORIZED
        }
        ErrorCode::Banned
        | ErrorCode::Blocked
        | ErrorCode::NotAModerator
        | ErrorCode::NotAnAdmin
        | ErrorCode::NotATeacher
        | ErrorCode::MembersOnly
        | ErrorCode::PupilAccount
        | ErrorCode::OutsideClass
        | ErrorCode::LobbyChatOff
        | ErrorCode::NotYourStudy
        | ErrorCode::NotAPlayer
        | ErrorCode::NotTheOrganiser
        | ErrorCode::RemovedFromTournament
        | ErrorCode::ModeratorExempt
        | ErrorCode::ForeignOrigin
        | ErrorCode::AccountRequired
        | ErrorCode::InLiveGame
        | ErrorCode::PositionInPlay => StatusCode::FORBIDDEN,
        ErrorCode::NotFound
        | ErrorCode::UnknownPlayer
        | ErrorCode::UnknownGame
        | ErrorCode::UnknownInvite
        | ErrorCode::UnknownTournament
        | ErrorCode::UnknownClass
        | ErrorCode::UnknownStudy
        | ErrorCode::UnknownPuzzle => StatusCode::NOT_FOUND,
        ErrorCode::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        ErrorCode::NameTaken
        | ErrorCode::NameLookAlike
        | ErrorCode::NameReserved
        | ErrorCode::LastAdmin
        | ErrorCode::HasClasses
        | ErrorCode::ClassFull
        | ErrorCode::StudyChanged
        | ErrorCode::TournamentFull
        | ErrorCode::EntriesClosed
        | ErrorCode::WrongTournamentState => StatusCode::CONFLICT,
        ErrorCode::MessageTooLarge | ErrorCode::RecordTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        ErrorCode::RequestTooSlow => StatusCode::REQUEST_TIMEOUT,
        ErrorCode::TooManyReports
        | ErrorCode::ChatTooFast
        | ErrorCode::RateLimited
        | ErrorCode::TooManyConnections => StatusCode::TOO_MANY_REQUESTS,
        ErrorCode::EngineFailed => StatusCode::INTERNAL_SERVER_ERROR,
        ErrorCode::MailFailed => StatusCode::BAD_GATEWAY,
        ErrorCode::Unavailable | ErrorCode::SiteFull | ErrorCode::EngineBusy => {
            StatusCode::SERVICE_UNAVAILABLE
        }
        _ => StatusCode::BAD_REQUEST,
    }
}
