//! Classes of pupils. `docs/club.md` has the limits.

use hex_play::{ClassId, Clock, GameId, Player, PlayerId, TournamentId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::friends::Contact;

/// The body of `POST /api/v1/classes`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct NewClass {
    /// One line of up to 60 characters.
    pub name: String,
}

/// The body of `PATCH /api/v1/classes/{id}`. A field that is left out stays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct ClassChange {
    /// One line of up to 60 characters.
    pub name: Option<String>,
    /// Whether its pupils may play people outside it.
    pub open: Option<bool>,
    /// Up to 50 lessons to set, by the names in their addresses.
    pub lessons: Option<Vec<String>>,
    /// Up to 50 puzzles to set.
    pub puzzles: Option<Vec<u32>>,
}

/// A class, without its pupils.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct ClassSummary {
    /// Its page is `/classes/{id}`.
    pub id: ClassId,
    /// What it is called.
    pub name: String,
    /// Whether its pupils may play people outside it.
    pub open: bool,
    /// How many pupils it has.
    pub size: u32,
    /// The lessons that are set.
    pub lessons: Vec<String>,
    /// The puzzles that are set.
    pub puzzles: Vec<u32>,
}

/// A tournament that is for one class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct ClassTournament {
    /// Its page is `/tournament/{id}`.
    pub id: TournamentId,
    /// What it is called.
    pub name: String,
    /// Whether it has finished.
    pub is_over: bool,
}

/// A class as its teacher sees it.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct Class {
    /// What a list shows.
    #[serde(flatten)]
    pub summary: ClassSummary,
    /// In the order in which they were added.
    pub pupils: Vec<Pupil>,
    /// Its latest 10.
    pub tournaments: Vec<ClassTournament>,
}

/// What a pupil has done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(rename = "PupilProgress")]
#[ts(rename = "PupilProgress")]
pub struct Progress {
    /// Finished games against people.
    pub games: u32,
    /// How many of them they won.
    pub wins: u32,
    /// Finished games against bots.
    pub bot_games: u32,
    /// The strongest bot that they have beaten.
    pub best_level: Option<u8>,
    /// The lessons that they have finished.
    pub lessons: Vec<String>,
    /// How many puzzles they have solved.
    pub puzzles_solved: u32,
    /// Which of the set ones they have.
    pub set_puzzles_solved: Vec<u32>,
}

/// A pupil as their teacher sees them. It has no `Debug`, so that a real name cannot reach a log.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct Pupil {
    /// Their account.
    pub player: Player,
    /// As the teacher gave it.
    pub real_name: String,
    /// Whether they have the site open.
    pub online: bool,
    /// Their latest unfinished game.
    pub playing: Option<GameId>,
    /// The day of their last visit, unless they are signed out everywhere.
    pub seen_at_ms: Option<u64>,
    /// What they have done.
    #[serde(flatten)]
    pub progress: Progress,
}

/// What a pupil signs in with. A password is shown once.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct SignInCard {
    /// Their account.
    pub id: PlayerId,
    /// As the teacher gave it.
    pub real_name: String,
    /// The account's name, which the site makes up.
    pub name: String,
    /// Short enough for a child to type.
    pub password: String,
}

/// New cards.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct SignInCards {
    /// In the order of the list.
    pub pupils: Vec<SignInCard>,
    /// The names in the list that the class had already.
    pub skipped: Vec<String>,
}

/// The body of `POST /api/v1/classes/{id}/passwords`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct PasswordReset {
    /// Who gets a new password.
    pub pupils: Vec<PlayerId>,
}

/// The body of `PATCH /api/v1/classes/{id}/pupils/{player}`.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct PupilChange {
    /// One line of up to 80 characters.
    pub real_name: String,
}

/// The body of `POST /api/v1/classes/{id}/pairings`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct ClassRound {
    /// Null for untimed games.
    pub clock: Option<Clock>,
}

/// The games of a class that has been paired.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct ClassGames {
    /// With an odd number of pupils, one is against the first bot.
    pub games: Vec<GameId>,
}

/// A class as a pupil sees it. It has no real names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct OwnClass {
    /// The class, and what is set.
    #[serde(flatten)]
    pub summary: ClassSummary,
    /// What the caller has done.
    pub progress: Progress,
    /// The other pupils.
    pub classmates: Vec<Contact>,
    /// Its latest 10.
    pub tournaments: Vec<ClassTournament>,
}
