use std::collections::BTreeMap;

use hex_core::{ParseCellError, PlaceError};
use hex_play::{ClockError, Refusal};
use hex_record::{Problem, RecordError};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

/// A refusal or a failure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(rename = "ApiError")]
#[ts(rename = "ApiError")]
pub struct Error {
    /// For programs. Codes are stable.
    pub code: ErrorCode,
    /// For people.
    pub message: String,
    /// The numbers and names in the message, for a client that words it itself.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(optional, type = "Record<string, string | number | boolean>")]
    pub params: BTreeMap<String, Value>,
}

/// Every way in which a request can fail. `docs/api.md` explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "a test keeps the table in docs/api.md complete")]
pub enum ErrorCode {
    MalformedJson,
    UnknownType,
    InvalidMessage,
    MessageTooLarge,
    RateLimited,
    RequestTooSlow,
    TooManyConnections,
    SiteFull,

    NotSignedIn,
    ForeignOrigin,
    NotFound,
    MethodNotAllowed,
    NotAWebsocket,
    Unavailable,

    UnknownGame,
    NotAPlayer,
    NotYourTurn,
    StaleMove,
    InvalidCell,
    CellOffBoard,
    CellOccupied,
    GameFinished,
    GameNotFinished,
    TooLateToAbort,
    NothingToClaim,
    ClaimTooEarly,
    NotABotGame,
    NothingToUndo,
    NoCourtesies,
    TakebackAsked,
    NoTakebackAsked,
    EnoughTime,
    RematchStarted,

    InvalidClock,
    InvalidLevel,
    AccountRequired,
    AlreadyPlaying,
    OpponentBusy,
    OpponentGone,
    QueuePaused,

    InvalidBody,
    InvalidQuery,
    InvalidName,
    NameTaken,
    NameLookAlike,
    NameReserved,
    PasswordTooShort,
    PasswordTooLong,
    PasswordTooCommon,
    WrongPassword,
    WrongCode,
    InvalidEmail,
    MailNotSetUp,
    MailFailed,
    UnknownPlayer,

    TextTooLong,
    PresetsOnly,
    ChatTooFast,
    ChatFull,
    Muted,
    Banned,
    TooManyReports,
    NotAModerator,
    ModeratorExempt,

    UnknownInvite,
    InviteUsed,
    InviteCancelled,
    InviteExpired,
    InviteDeclined,
    AlreadyChallenged,
    Blocked,
    TooManyContacts,
    BotAccount,
    CannotBecomeBot,
    TooManyTokens,
    UnknownPushService,
    OwnInvite,
    NotYourInvite,

    InLiveGame,
    PositionInPlay,
    EngineBusy,
    InvalidPosition,
    UnknownPuzzle,
    RecordTooLarge,
    NotAHexRecord,
    UnreadableRecord,
    IllegalRecord,

    TooManyInvites,
    TooManyGames,
    TooManyWatched,
    EngineFailed,

    NoRematch,
    UnknownTournament,
    InvalidTournament,
    TooManyTournaments,
    NotTheOrganiser,
    TournamentFull,
    EntriesClosed,
    RemovedFromTournament,
    TooFewPlayers,
    WrongTournamentState,

    NotAnAdmin,
    LastAdmin,
    InvalidSetting,
    UnreadablePicture,
    TooManyAnnouncements,
    MembersOnly,
    NotATeacher,
    UnknownClass,
    TooManyClasses,
    ClassFull,
    UnreadableList,
    HasClasses,
    PupilAccount,
    OutsideClass,
    LobbyChatOff,

    InvalidLines,
    TooFewHolidays,
    UnknownStudy,
    NotYourStudy,
    StudyChanged,
    TooManyStudies,
}

impl Error {
    /// An error with a plain sentence that names its cause.
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Error {
        Error { code, message: message.into(), params: BTreeMap::new() }
    }

    /// Adds to its `params`.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Error {
        self.params.insert(name.to_owned(), value.into());
        self
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        let code = match refusal {
            Refusal::Finished => ErrorCode::GameFinished,
            Refusal::NotYourTurn(_) => ErrorCode::NotYourTurn,
            Refusal::WrongPly(_) | Refusal::TakenBack => ErrorCode::StaleMove,
            Refusal::Place(PlaceError::OffBoard(_)) => ErrorCode::CellOffBoard,
            Refusal::Place(PlaceError::Occupied(_)) => ErrorCode::CellOccupied,
            Refusal::TooLateToAbort | Refusal::NotAbortable => ErrorCode::TooLateToAbort,
            Refusal::NothingToClaim => ErrorCode::NothingToClaim,
            Refusal::ClaimTooEarly(_) => ErrorCode::ClaimTooEarly,
            Refusal::NotABotGame => ErrorCode::NotABotGame,
            Refusal::NothingToUndo => ErrorCode::NothingToUndo,
            Refusal::NoCourtesies => ErrorCode::NoCourtesies,
            Refusal::TakebackAsked => ErrorCode::TakebackAsked,
            Refusal::NoTakebackAsked => ErrorCode::NoTakebackAsked,
            Refusal::EnoughTime => ErrorCode::EnoughTime,
            Refusal::Suspended => ErrorCode::Unavailable,
        };
        Error::new(code, refusal.to_string())
    }
}

impl From<ParseCellError> for Error {
    fn from(error: ParseCellError) -> Error {
        match error {
            ParseCellError::Malformed => Error::new(
                ErrorCode::InvalidCell,
                "A cell is a column letter and a row number, such as f6.",
            ),
            ParseCellError::OffBoard => Error::new(
                ErrorCode::CellOffBoard,
                "That cell lies off the board, which runs from a1 to k11.",
            ),
        }
    }
}

impl From<ClockError> for Error {
    fn from(error: ClockError) -> Error {
        Error::new(ErrorCode::InvalidClock, error.to_string())
    }
}

impl From<RecordError> for Error {
    fn from(RecordError { problem, message }: RecordError) -> Error {
        let code = match problem {
            Problem::TooLarge => ErrorCode::RecordTooLarge,
            Problem::NotHex => ErrorCode::NotAHexRecord,
            Problem::Unreadable => ErrorCode::UnreadableRecord,
            Problem::Illegal | Problem::Unwritable => ErrorCode::IllegalRecord,
        };
        Error::new(code, message)
    }
}

impl From<hex_record::Refusal> for Error {
    fn from(refusal: hex_record::Refusal) -> Error {
        let params = serde_json::to_value(&refusal).and_then(serde_json::from_value);
        Error { params: params.expect("it is a JSON object"), ..RecordError::from(refusal).into() }
    }
}
