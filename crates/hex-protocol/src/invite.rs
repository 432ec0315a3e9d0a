use hex_play::{Clock, ColorChoice, GameId, InviteCode, Player, StartPosition};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// An offer of a game to whoever has the link, to one player, or to the next who seeks one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Invite {
    /// Its page is `/invite/{code}`.
    pub code: InviteCode,
    /// Who made it.
    pub inviter: Player,
    /// The inviter's colour.
    pub color: ColorChoice,
    /// Null for an untimed game.
    pub clock: Option<Clock>,
    /// For a challenge, the one player who can accept it.
    pub target: Option<Player>,
    /// Whether it is an open seek for a correspondence game.
    pub seek: bool,
    /// Whether its game is kept out of public lists and profiles.
    pub private: bool,
    /// Where its game starts, unless that is the empty board.
    #[serde(default)]
    pub position: Option<StartPosition>,
    /// Whether its game changes ratings. The site then gives out the colours.
    #[serde(default)]
    pub ranked: bool,
    /// Whether it can still be accepted.
    pub state: InviteState,
    /// The time until it expires.
    pub expires_in_ms: u64,
    /// The game, once it has been accepted.
    pub game: Option<GameId>,
}

/// What has become of an invite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum InviteState {
    /// The seat is free.
    Open,
    /// Its game has started.
    Accepted,
    /// The inviter withdrew it.
    Cancelled,
    /// The player who was challenged said no.
    Declined,
    /// Nobody came in time.
    Expired,
}
