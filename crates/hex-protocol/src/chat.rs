//! What is said in a game.

use hex_play::Player;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What anyone may say. Clients show each in their own language.
pub const PRESETS: [&str; 6] =
    ["Hello!", "Good luck!", "Nice move!", "Good game!", "Thank you!", "Bye!"];

/// A game's two conversations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Room {
    /// Only the two players ever read it.
    Players,
    /// The players read it once the game is over.
    Spectators,
}

/// One message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct ChatLine {
    /// Later lines have larger ids.
    pub id: i64,
    /// Who said it.
    pub from: Player,
    /// Where.
    pub room: Room,
    /// One line of plain text.
    pub text: String,
}

impl ChatLine {
    /// Whether it is one of the [`PRESETS`].
    pub fn is_preset(&self) -> bool {
        PRESETS.contains(&&*self.text)
    }
}

/// A game's chat, as one player may read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Chat {
    /// Oldest first.
    pub lines: Vec<ChatLine>,
    /// Whether they may write anything but the presets.
    pub free_text: bool,
}

/// Something to say in a tournament or in the lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct NewLine {
    /// Up to 300 characters.
    pub text: String,
}
