//! Profiles, histories and the leaderboard.

use hex_core::ByColor;
use hex_play::Player;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Game;
use crate::friends::Contact;
use crate::tournament::Trophy;

/// A player, and what their finished games add up to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Profile {
    /// Who.
    #[serde(flatten)]
    pub contact: Contact,
    /// Whether a moderator has banned them.
    #[serde(default)]
    pub banned: bool,
    /// When they first came, in milliseconds since 1970.
    pub joined_at_ms: u64,
    /// The number of games behind their rating.
    pub rated_games: u32,
    /// Their place, if they are on the leaderboard.
    pub place: Option<u32>,
    /// Against people, as Black.
    pub as_black: Score,
    /// Against people, as White.
    pub as_white: Score,
    /// Against bots.
    pub against_bots: Score,
    /// The five people whom they have played most.
    pub rivals: Vec<Rival>,
    /// Their score against whoever is asking, if the two have played.
    pub against_you: Option<Score>,
    /// Their rating after each of their last 500 rated games and refunds, oldest first.
    pub ratings: Vec<RatingPoint>,
    /// The levels of the built-in bot that they have beaten, by their own colour.
    #[serde(default)]
    pub levels_beaten: ByColor<Vec<u8>>,
    /// How many lessons of the course they have finished.
    #[serde(default)]
    pub lessons: u32,
    /// How many of the site's puzzles they have solved.
    #[serde(default)]
    pub puzzles_solved: u32,
    /// Null until they have tried one.
    #[serde(default)]
    pub puzzle_rating: Option<i32>,
    /// Their latest 20.
    #[serde(default)]
    pub trophies: Vec<Trophy>,
}

/// Aborted games count as neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Score {
    /// Games won.
    pub wins: u32,
    /// Games lost.
    pub losses: u32,
}

impl From<(u32, u32)> for Score {
    fn from((wins, losses): (u32, u32)) -> Score {
        Score { wins, losses }
    }
}

/// A frequent opponent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Rival {
    /// Who.
    pub opponent: Player,
    /// The score against them.
    pub score: Score,
}

/// A rating at one time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct RatingPoint {
    /// Milliseconds since 1970.
    pub at_ms: u64,
    /// The rating.
    pub rating: i32,
}

/// Some of a player's finished games, the latest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct HistoryPage {
    /// The games.
    pub games: Vec<Game>,
    /// Pass it as `before` for the next page. Null on the last.
    pub next: Option<String>,
}

/// The best active players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Leaderboard {
    /// Best first.
    pub leaders: Vec<Leader>,
    /// Whoever is asking, if they have an account.
    pub you: Option<Leader>,
}

/// A line of the leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Leader {
    /// Who.
    pub player: Player,
    /// Equal ratings share a place. Null for someone who is not on the leaderboard.
    pub place: Option<u32>,
    /// Whether they have played 20 rated games, against at least 5 people.
    pub established: bool,
    /// Their rated games.
    pub games: u32,
    /// The different people in those games.
    pub opponents: u32,
}
