use hex_core::Cell;
use hex_play::{Clock, ColorChoice, StartPosition};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{Error, ErrorCode};

/// What a client sends. Ids, codes and cells stay text here, so that a bad one gets its own error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each field is explained with its message")]
pub enum ClientMessage {
    /// Asks for a `heartbeat` now.
    Ping,
    /// Says whether this tab is on screen. A new socket counts as visible.
    Visibility { visible: bool },
    /// Waits for a stranger at one of the quick-match clocks, or by correspondence.
    Seek {
        #[serde(default)]
        ranked: bool,
        clock: Option<Clock>,
    },
    /// Ends this socket's seeks that have the given fields, or with neither all of the player's.
    CancelSeek {
        #[ts(optional)]
        ranked: Option<bool>,
        #[ts(optional)]
        clock: Option<Clock>,
    },
    /// Makes a link for a friend. `color` is the inviter's.
    CreateInvite {
        #[serde(default)]
        color: ColorChoice,
        clock: Option<Clock>,
        #[ts(optional)]
        private: Option<bool>,
        /// Where the game starts, in place of the empty board.
        #[ts(optional)]
        position: Option<StartPosition>,
        /// Whether it changes ratings. The site then gives out the colours.
        #[ts(optional)]
        ranked: Option<bool>,
    },
    /// Makes an invite for the account named `player` alone. `color` is the challenger's.
    Challenge {
        player: String,
        #[serde(default)]
        color: ColorChoice,
        clock: Option<Clock>,
        #[ts(optional)]
        private: Option<bool>,
        /// Where the game starts, in place of the empty board.
        #[ts(optional)]
        position: Option<StartPosition>,
        /// Whether it changes ratings. The site then gives out the colours.
        #[ts(optional)]
        ranked: Option<bool>,
    },
    /// Turns a challenge down.
    DeclineInvite { code: String },
    /// Takes the open seat.
    AcceptInvite { code: String },
    /// Withdraws one's own invite.
    CancelInvite { code: String },
    /// Starts a game against a built-in bot. `color` is the person's. An untimed one may start
    /// from the position after `moves`.
    PlayBot {
        /// It is not needed with `adaptive`.
        #[serde(default)]
        #[ts(as = "Option<i32>", optional)]
        level: i64,
        /// Plays "Match me", whose strength follows the player's results.
        #[ts(optional)]
        adaptive: Option<bool>,
        #[serde(default)]
        color: ColorChoice,
        clock: Option<Clock>,
        #[ts(optional)]
        moves: Option<Vec<Cell>>,
    },
    /// Follows a game. A `preview` counts neither as a watcher nor as a player being present.
    Watch {
        game: String,
        #[ts(optional)]
        preview: Option<bool>,
    },
    /// Stops following a game.
    Unwatch { game: String },
    /// Places a stone. `ply` is the number of stones before it, and `seq` the last event seen.
    Move {
        game: String,
        ply: usize,
        cell: String,
        #[ts(optional)]
        seq: Option<u32>,
    },
    /// Gives up.
    Resign { game: String },
    /// Calls the game off before both have moved.
    Abort { game: String },
    /// Takes the win from an opponent who has left.
    ClaimWin { game: String },
    /// Offers or accepts another game with colours exchanged.
    Rematch { game: String },
    /// Withdraws or declines that offer.
    CancelRematch { game: String },
    /// Against a bot, takes back one's last move and any reply. `seq` is the last event seen.
    Undo {
        game: String,
        #[ts(optional)]
        seq: Option<u32>,
    },
    /// In an unranked game, asks to take back one's last move and any reply.
    AskTakeback { game: String },
    /// Grants the opponent's request.
    AcceptTakeback { game: String },
    /// Declines that request, or withdraws one's own.
    CancelTakeback { game: String },
    /// In an unranked game, gives the opponent 15 seconds, or by correspondence a day.
    GiveTime { game: String },
    /// Against a bot, asks the engine for a move.
    Hint { game: String },
    /// Says something in a game: to the opponent, or as a spectator to the other spectators.
    Chat { game: String, text: String },
    /// Follows a tournament. An entrant's games start on this socket.
    WatchTournament { tournament: String },
    /// Stops following one.
    UnwatchTournament { tournament: String },
    /// Follows the lobby's chat. It needs an account.
    WatchLobby,
    /// Stops following it.
    UnwatchLobby,
    /// Any other `type`.
    #[serde(other)]
    #[schemars(skip)]
    #[ts(skip)]
    Unknown,
}

/// Which part of a site answers a message. That decides where it is sent on a site with several
/// servers, and which of the socket's earlier messages it waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target<'a> {
    /// The socket itself.
    Socket,
    /// Any server.
    Site,
    /// The server that keeps the queue.
    Queue,
    /// The server that owns the game with this id.
    Game(&'a str),
    /// The same server, for something that the game's moves must not wait for.
    Chat(&'a str),
}

impl ClientMessage {
    /// Which part of a site answers it.
    pub fn target(&self) -> Target<'_> {
        use ClientMessage::*;
        match self {
            Ping | Visibility { .. } | Unknown => Target::Socket,
            CreateInvite { .. }
            | Challenge { .. }
            | DeclineInvite { .. }
            | AcceptInvite { .. }
            | CancelInvite { .. }
            | PlayBot { .. }
            | WatchLobby
            | UnwatchLobby
            | WatchTournament { .. }
            | UnwatchTournament { .. } => Target::Site,
            Seek { .. } | CancelSeek { .. } => Target::Queue,
            Watch { game, .. }
            | Unwatch { game }
            | Move { game, .. }
            | Resign { game }
            | Abort { game }
            | ClaimWin { game }
            | Rematch { game }
            | CancelRematch { game }
            | Undo { game, .. }
            | AskTakeback { game }
            | AcceptTakeback { game }
            | CancelTakeback { game }
            | GiveTime { game }
            | Hint { game } => Target::Game(game),
            Chat { game, .. } => Target::Chat(game),
        }
    }
}

/// The fields of a message that its answer repeats.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Reference {
    /// The game that the message named.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub game: Option<String>,
    /// The client's own tag for the message.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "string | number")]
    pub request_id: Option<Value>,
}

/// Reads one text frame. The reference is kept even when the rest is refused.
pub fn decode(text: &str) -> (Reference, Result<ClientMessage, Error>) {
    let value: Value = match serde_json::from_str(text) {
        Ok(value) => value,
        Err(cause) => {
            let error = Error::new(ErrorCode::MalformedJson, format!("That is not JSON: {cause}."));
            return (Reference::default(), Err(error));
        }
    };
    let reference = Reference {
        game: value.get("game").and_then(Value::as_str).map(str::to_owned),
        request_id: value.get("request_id").cloned(),
    };
    (reference, read(&value))
}

fn read(value: &Value) -> Result<ClientMessage, Error> {
    let Some(kind) = value.get("type").and_then(Value::as_str) else {
        let message = "A message is a JSON object with a string in \"type\".";
        return Err(Error::new(ErrorCode::InvalidMessage, message));
    };
    match ClientMessage::deserialize(value) {
        Ok(ClientMessage::Unknown) => {
            Err(Error::new(ErrorCode::UnknownType, format!("No message has the type {kind:?}.")))
        }
        Ok(message) => Ok(message),
        Err(cause) => Err(Error::new(
            ErrorCode::InvalidMessage,
            format!("That is not a valid {kind} message: {cause}."),
        )),
    }
}
