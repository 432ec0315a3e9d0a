//! What has happened to a player.

use hex_core::Color;
use hex_play::{GameId, InviteCode, Outcome, Player, TournamentId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::tournament::TournamentNews;

/// A player's latest 200 items.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Inbox {
    /// The latest first.
    pub items: Vec<InboxItem>,
    /// How many of them have not been read.
    pub unread: u32,
}

/// One thing that has happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct InboxItem {
    /// Later items have larger ids.
    pub id: i64,
    /// Milliseconds since 1970.
    pub at_ms: u64,
    /// Whether the player has seen it.
    pub read: bool,
    /// The other player whom it concerns. A moderator is not named.
    pub from: Option<Player>,
    /// What happened.
    #[serde(flatten)]
    pub news: News,
}

/// What an item says. The database holds these as they are here, so add to them but change nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each field is explained with its kind")]
pub enum News {
    /// A game has ended in which the player had `color`.
    GameEnded { game: GameId, color: Color, result: Outcome, rating_change: Option<i32> },
    /// A moderator or the operator has acted. `action` is as in the log. A mute has its end, which is
    /// null if it was lifted. A rename has the new name, and a refund the points given back.
    Ruling {
        action: String,
        reason: String,
        until_ms: Option<u64>,
        name: Option<String>,
        points: Option<i32>,
    },
    /// The opponent in a correspondence game asks for a takeback.
    TakebackAsked { game: GameId },
    /// The opponent in a correspondence game has written in its chat.
    Chat { game: GameId },
    /// The opponent in a correspondence game offers a rematch.
    RematchOffered { game: GameId },
    /// The player's challenge was declined.
    ChallengeDeclined { code: InviteCode },
    /// Something has happened in a tournament that the player has entered. One that has finished has their `place`.
    Tournament { tournament: TournamentId, name: String, what: TournamentNews, place: Option<u32> },
    /// The player's teacher has set lessons or puzzles.
    WorkSet,
    /// It is the player's turn in a correspondence game, or their tournament game has started. This is
    /// pushed and mailed, but never listed.
    Turn { game: GameId },
    /// The player is challenged to a correspondence game. This is never listed either.
    Challenged { code: InviteCode },
}

/// Which items to mark as read. With neither field, all are.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema, TS)]
pub struct ReadItems {
    /// Only this one.
    #[ts(optional)]
    pub id: Option<i64>,
    /// Only those up to this id.
    #[ts(optional)]
    pub up_to: Option<i64>,
    /// Only those about this game.
    #[ts(optional)]
    pub game: Option<GameId>,
}
