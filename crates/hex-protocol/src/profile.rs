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
    /// Null until they have finished a ranked game by correspondence.
    #[serde(default)]
    pub correspondence: Option<CorrespondenceRating>,
    /// Their latest 20.
    #[serde(default)]
    pub trophies: Vec<Trophy>,
}

/// A rating for games at days a move, which is separate from the one for live games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct CorrespondenceRating {
    /// The rating.
    pub rating: i32,
    /// The games behind it.
    pub games: u32,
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
    /// What makes a player established.
    #[serde(default)]
    pub threshold: LeaderboardThreshold,
    /// The best by correspondence.
    #[serde(default)]
    pub correspondence: Vec<CorrespondenceLeader>,
}

/// How much rated play makes a player established.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct LeaderboardThreshold {
    /// From 1 to 200.
    pub games: u32,
    /// The different people in them, from 1 to 50 and no more than the games.
    pub opponents: u32,
}

impl Default for LeaderboardThreshold {
    fn default() -> LeaderboardThreshold {
        LeaderboardThreshold { games: 20, opponents: 5 }
    }
}

/// A line of the leaderboard for correspondence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct CorrespondenceLeader {
    /// Who. Its `rating` is the one for live games.
    pub player: Player,
    /// Their rating by correspondence.
    pub correspondence: CorrespondenceRating,
}

/// A line of the leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Leader {
    /// Who.
    pub player: Player,
    /// Equal ratings share a place. Null for someone who is not on the leaderboard.
    pub place: Option<u32>,
    /// Whether they have reached the leaderboard's threshold.
    pub established: bool,
    /// Their rated games.
    pub games: u32,
    /// The different people in those games.
    pub opponents: u32,
}
