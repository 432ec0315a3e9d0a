use hex_play::{Clock, ColorChoice, GameId, InviteCode, Player};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// An offer of a game to whoever has the link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Invite {
    /// Its page is `/invite/{code}`.
    pub code: InviteCode,
    /// Who made it.
    pub inviter: Player,
    /// The inviter's colour.
    pub color: ColorChoice,
    /// Null for an untimed game.
    pub clock: Option<Clock>,
    /// Whether it can still be accepted.
    pub state: InviteState,
    /// The time until it expires.
    pub expires_in_ms: u64,
    /// The game, once it has been accepted.
    pub game: Option<GameId>,
}

/// What has become of an invite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum InviteState {
    /// The seat is free.
    Open,
    /// Its game has started.
    Accepted,
    /// The inviter withdrew it.
    Cancelled,
    /// Nobody came in time.
    Expired,
}
