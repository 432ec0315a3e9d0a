//! Tournaments. `docs/tournaments.md` has their rules and limits.

use hex_core::{Cell, Color};
use hex_play::{ClassId, Clock, GameId, Player, TournamentId};
pub use hex_tournament::Format;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The body of `POST /api/v1/tournaments`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct NewTournament {
    /// One line of up to 60 characters.
    pub name: String,
    /// How it is paired.
    pub format: Format,
    /// It needs one.
    pub clock: Option<Clock>,
    /// Whether its games change ratings.
    #[serde(default)]
    pub ranked: bool,
    /// For a Swiss event. The default follows from the number of players.
    #[ts(optional)]
    pub rounds: Option<u32>,
    /// For an arena. The default is 60.
    #[ts(optional)]
    pub minutes: Option<u32>,
    /// Whether each meeting is two games, with colours exchanged.
    #[ts(optional)]
    pub double: Option<bool>,
    /// Whether Black's first stone is drawn from a list of near-even ones.
    #[ts(optional)]
    pub drawn_opening: Option<bool>,
    /// Between rounds, or in an arena between a player's games.
    #[ts(optional)]
    pub pause_seconds: Option<u32>,
    /// How long a player has to come to a live game and make a first move.
    #[ts(optional)]
    pub grace_seconds: Option<u32>,
    /// Without it, the event waits for its organiser.
    #[ts(optional)]
    pub starts_at_ms: Option<u64>,
    /// Whether it is listed. The default is true.
    #[ts(optional)]
    pub public: Option<bool>,
    /// Whether guests can enter. The default is true unless it is ranked.
    #[ts(optional)]
    pub guests: Option<bool>,
    /// Whether it repeats each week at the same local time.
    #[ts(optional)]
    pub weekly: Option<bool>,
    /// The zone of that local time, such as `Europe/Paris`. The default is UTC.
    #[ts(optional)]
    pub time_zone: Option<String>,
    /// Makes it a private event for one of the caller's classes, and enters the pupils who are online.
    #[ts(optional)]
    pub class: Option<ClassId>,
}

/// An organiser's choices, with the defaults filled in. The database holds these as they are here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct TournamentSettings {
    /// What it is called.
    pub name: String,
    /// How it is paired.
    pub format: Format,
    /// The clock of its games.
    pub clock: Clock,
    /// Whether its games change ratings.
    pub ranked: bool,
    /// The organiser's choice for a Swiss event.
    pub rounds: Option<u32>,
    /// How long an arena lasts.
    pub minutes: Option<u32>,
    /// Whether each meeting is two games.
    pub double: bool,
    /// Whether Black's first stone is drawn.
    pub drawn_opening: bool,
    /// Between rounds, or in an arena between a player's games.
    pub pause_seconds: u32,
    /// How long a player has to come to a game.
    pub grace_seconds: u32,
    /// Whether it is listed.
    pub public: bool,
    /// Whether guests can enter.
    pub guests: bool,
    /// Whether it repeats.
    pub weekly: bool,
    /// The zone whose local time it repeats at.
    pub time_zone: String,
    /// The class that it is for.
    pub class: Option<ClassId>,
}

/// How far an event has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum TournamentState {
    /// It has not started.
    Open,
    /// It has.
    Running,
    /// It has its final standings.
    Finished,
    /// It was called off.
    Cancelled,
}

/// An event as a list shows it. Times are milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct TournamentSummary {
    /// Its page is `/tournament/{id}`.
    pub id: TournamentId,
    /// What its organiser chose.
    #[serde(flatten)]
    pub settings: TournamentSettings,
    /// Who made it.
    pub organiser: Player,
    /// How far it has come.
    pub state: TournamentState,
    /// The last round that has been paired, or 0.
    pub round: u32,
    /// How many have entered.
    pub entrants: u32,
    /// When it starts or started. Null while it waits for its organiser.
    pub starts_at_ms: Option<u64>,
    /// When an arena that has started stops pairing.
    pub ends_at_ms: Option<u64>,
}

/// An event. Its size does not grow with the number of players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Tournament {
    /// What a list shows.
    #[serde(flatten)]
    pub summary: TournamentSummary,
    /// Goes up with each change.
    pub version: i64,
    /// The server's time, which the other times are to be compared with.
    pub now_ms: u64,
    /// With the present players. A Swiss event ends sooner if no further round can be paired.
    pub planned_rounds: Option<u32>,
    /// Whether the organiser holds the next round.
    pub held: bool,
    /// Set between rounds.
    pub next_round_at_ms: Option<u64>,
    /// The first 50.
    pub standings: Vec<Standing>,
    /// Up to 8 games under way, from the top boards.
    pub boards: Vec<GameId>,
    /// The latest 10, newest first.
    pub corrections: Vec<Correction>,
    /// The same event a week later, once this one has started.
    pub successor: Option<TournamentId>,
}

/// The answer to `GET /api/v1/tournaments/{id}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct TournamentView {
    /// The event.
    #[serde(flatten)]
    pub tournament: Tournament,
    /// Null unless the caller has entered.
    pub you: Option<OwnEntry>,
    /// Whether the caller is its organiser or a moderator.
    pub can_manage: bool,
}

/// Where one player stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct OwnEntry {
    /// Their line of the table.
    #[serde(flatten)]
    pub standing: Standing,
    /// Their next undecided game, or else their last.
    pub pairing: Option<Pairing>,
}

/// Whether a player is to be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum EntryStatus {
    /// They are.
    Active,
    /// They have withdrawn, and can come back.
    Paused,
    /// They missed a game, and can come back.
    Absent,
    /// The organiser removed them, or they have left the site.
    Removed,
}

/// A line of the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Standing {
    /// Who.
    pub player: Player,
    /// From 1.
    pub seed: u32,
    /// From 1. Players whom nothing separates share one.
    pub place: u32,
    /// One a win, except in an arena.
    pub points: u32,
    /// The first tie-break: the points of the opponent in each game, added up.
    pub buchholz: u32,
    /// The second: the same for the games that were won.
    pub sonneborn_berger: u32,
    /// Whether their next win in an arena counts double.
    pub on_streak: bool,
    /// Whether they are to be paired.
    pub status: EntryStatus,
}

/// How a pairing got its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum DecidedBy {
    /// Its game was played here.
    Play,
    /// A player, or both, did not come.
    Forfeit,
    /// The organiser entered it.
    Organiser,
    /// There was no opponent.
    Bye,
}

/// One game, or a bye.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Pairing {
    /// Names it, for entering its result.
    pub id: i64,
    /// From 1.
    pub round: u32,
    /// From 1. In a knockout, the winners on boards 1 and 2 meet on the next round's board 1.
    pub board: u32,
    /// Which game of its meeting it is, from 1. A third decides a tied knockout match.
    pub leg: u32,
    /// Who has Black, or the bye.
    pub black: Player,
    /// Null for a bye.
    pub white: Option<Player>,
    /// Null until its game has started.
    pub game: Option<GameId>,
    /// Black's drawn first stone.
    pub opening: Option<Cell>,
    /// Whether it is played on a wooden board.
    pub on_board: bool,
    /// Null while it is undecided.
    pub decided_by: Option<DecidedBy>,
    /// Null while it is undecided, and if neither side scores.
    pub winner: Option<Color>,
}

/// Who scores by a pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Scorer {
    /// Black.
    Black,
    /// White.
    White,
    /// Neither.
    Nobody,
}

/// A result that the organiser has entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Correction {
    /// As it is now.
    pub pairing: Pairing,
    /// Null if it was undecided.
    pub was: Option<Scorer>,
    /// Null if it was sent to a wooden board.
    pub became: Option<Scorer>,
    /// Milliseconds since 1970.
    pub at_ms: u64,
}

/// The body of `PUT /api/v1/tournaments/{id}/pairings/{pairing}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct EnteredResult {
    /// Null says that the game is played on a wooden board, and that its result will follow.
    pub winner: Option<Scorer>,
}

/// The body of `PUT /api/v1/tournaments/{id}/details`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct TournamentDetails {
    /// Up to 60 characters.
    pub name: String,
    /// A live event stays live, and one by correspondence stays so.
    pub clock: Clock,
    /// Null if the organiser starts it.
    pub starts_at_ms: Option<u64>,
}

/// The body of `PUT /api/v1/tournaments/{id}/hold`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Hold {
    /// Whether the next round waits.
    pub held: bool,
}

/// The body of `POST /api/v1/tournaments/{id}/bot`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct BotEntry {
    /// From 1 to 8.
    pub level: u8,
}

/// The public events, and those that the caller organises or has entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct TournamentList {
    /// Up to 100 that are running or open, the soonest first.
    pub current: Vec<TournamentSummary>,
    /// The latest 20.
    pub finished: Vec<TournamentSummary>,
}

/// The event that a game belongs to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct GameInTournament {
    /// The event.
    pub tournament: TournamentSummary,
    /// The game's place in it.
    pub pairing: Pairing,
}

/// One of the first three places in a public event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Trophy {
    /// The event.
    pub tournament: TournamentId,
    /// Its name.
    pub name: String,
    /// From 1 to 3.
    pub place: u32,
    /// How many had entered.
    pub entrants: u32,
    /// When it finished, in milliseconds since 1970.
    pub at_ms: u64,
}

/// What has happened to an entrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum TournamentNews {
    /// They missed a game, and are not paired until they come back.
    Missed,
    /// The organiser removed them.
    Removed,
    /// The organiser entered or changed a result of theirs.
    Corrected,
    /// The organiser changed its starting time or its clock.
    Changed,
    /// The event was called off.
    Cancelled,
    /// The event is over.
    Finished,
}
