use hex_play::Clock;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::club::Club;

/// Who is about. A person counts once however many tabs they have, and bots never count.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct LobbyCounts {
    /// People with a socket open.
    pub online: usize,
    /// People with a seek open.
    pub matching: usize,
    /// The same for each quick-match clock.
    pub seeks: Vec<SeekCount>,
    /// Whether the database is away. Until it is back, games are paused and none can start.
    #[serde(default)]
    pub database_away: bool,
}

/// How many wait at one clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct SeekCount {
    /// The clock.
    pub clock: Clock,
    /// The number of people who seek a casual game.
    pub waiting: usize,
    /// The number who seek a ranked one.
    pub waiting_ranked: usize,
}

/// What a page needs to know about the site.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Site {
    /// The origin that shared links start with, if the operator set one.
    pub public_url: Option<String>,
    /// Whether it can send mail, for password resets.
    pub mail: bool,
    /// The built-in bots, weakest first.
    pub levels: Vec<BotLevel>,
    /// The club that runs it.
    #[serde(flatten)]
    pub club: Club,
}

/// One strength of the built-in bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct BotLevel {
    /// From 1 to 8.
    pub level: u8,
    /// What the bot is called.
    pub name: String,
    /// One line on how it plays.
    pub description: String,
}
