//! Other players, as one player sees them.

use hex_play::{GameId, Player};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What one player has decided about another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    /// They are among the player's friends.
    Following,
    /// They are kept away.
    Blocked,
}

/// Where a player is, and what they are to whoever is asking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Contact {
    /// Who.
    #[serde(flatten)]
    pub player: Player,
    /// Whether they have a socket open.
    pub online: bool,
    /// Their live game with a person, unless it is private.
    pub playing: Option<GameId>,
    /// Null if the asker neither follows nor blocks them.
    pub relation: Option<Relation>,
}

/// To follow or block a player.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct RelationChange {
    /// Null ends either.
    pub relation: Option<Relation>,
}

/// The body of `PUT /api/v1/me/listing`, and the answer to `GET`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Listing {
    /// Whether the account is shown in the list of who is here.
    pub listed: bool,
}
