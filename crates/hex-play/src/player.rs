use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::PlayerId;

/// Someone who can sit at a board, as everyone may see them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Player {
    /// Never changes.
    pub id: PlayerId,
    /// For display. Guests' names are not unique.
    pub name: String,
    /// A person or a program.
    pub kind: PlayerKind,
    /// Guests and bots have none.
    pub rating: Option<i32>,
    /// Whether the rating rests on fewer than 20 games.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub provisional: Option<bool>,
    /// The strength of a built-in bot.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub level: Option<u8>,
}

/// What sort of player someone is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum PlayerKind {
    /// A person known only by their cookie.
    Guest,
    /// A person with a name and a password.
    Account,
    /// A program: a built-in level, or an account that its owner has marked as one.
    Bot,
}
