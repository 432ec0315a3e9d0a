//! Reviews, evaluations, connections, exports and puzzles.

use hex_core::{Cell, Color, Size};
use hex_play::{GameId, Stones};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Stones on a board of any size, which need not have come in turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct StudyPosition {
    /// From 2 to 19.
    pub size: Size,
    /// Black's stones.
    pub black: Vec<Cell>,
    /// White's stones.
    pub white: Vec<Cell>,
    /// Whose turn it is.
    pub to_move: Color,
}

/// Who is ahead, and with which moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Evaluation {
    /// Black's winning chances, from 0 to 1. They are exactly 0 or 1 only with a proof.
    pub black_chance: f32,
    /// The moves that the engine looked at, the best first. Empty once a side has connected.
    pub choices: Vec<EngineChoice>,
    /// The best move and the play expected after it.
    pub line: Vec<Cell>,
}

/// One line of the answer to `POST /api/v1/study/analysis`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct AnalysisProgress {
    /// What the search has found so far.
    #[serde(flatten)]
    pub evaluation: Evaluation,
    /// How many positions it has looked at.
    pub nodes: u32,
    /// Whether this is the last line.
    pub done: bool,
}

/// The body of `POST /api/v1/study/review`: a game from elsewhere, on a board of any size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct StudyLine {
    /// From 2 to 19.
    pub size: Size,
    /// Black's stones before the first move.
    #[serde(default)]
    pub black: Vec<Cell>,
    /// White's likewise.
    #[serde(default)]
    pub white: Vec<Cell>,
    /// Black's move first, and then in turn.
    pub moves: Vec<Cell>,
}

/// A move that the engine looked at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct EngineChoice {
    /// Where.
    pub cell: Cell,
    /// Black's winning chances after it.
    pub black_chance: f32,
    /// How much of the search it drew, from 0 to 1 for the best move.
    pub weight: f32,
}

/// The connections that cannot be cut.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Connections {
    /// One side's links share no cell. In a decided game, only those that the winner relies on.
    pub links: Vec<Connection>,
    /// Set if connections alone prove who wins.
    pub decision: Option<Decision>,
}

/// Two chains, or a chain and its edge, that are as good as joined.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Connection {
    /// Whose.
    pub color: Color,
    /// Its shape.
    pub kind: ConnectionKind,
    /// A stone at one end.
    pub from: Cell,
    /// A stone at the other, or for an edge template the cell of the rim that it leads to.
    pub to: Cell,
    /// The empty cells that it needs.
    pub cells: Vec<Cell>,
}

/// The shapes of connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum ConnectionKind {
    /// Two stones with two empty cells between them.
    Bridge,
    /// A chain and its edge.
    EdgeTemplate,
    /// Any other two chains.
    Connection,
}

/// A proof of who wins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Decision {
    /// Who.
    pub winner: Color,
    /// The move with which the winner must start, or null if the turn is no matter.
    pub key: Option<Cell>,
    /// The winner needs no empty cell but these.
    pub cells: Vec<Cell>,
}

/// The engine's view of a finished game, so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Review {
    /// One for each position from the empty board on, or null. They fill in from the end.
    pub steps: Vec<Option<ReviewStep>>,
    /// Whether every step is there.
    pub done: bool,
    /// In the order of play. Empty until the review is done.
    pub turning_points: Vec<ExplainedPoint>,
    /// While it waits for other reviews, its place among those that wait, from 1.
    #[serde(default)]
    pub queue_place: Option<u32>,
    /// The puzzles that have been made for the caller from this game.
    #[serde(default)]
    pub puzzles: Vec<OwnPuzzle>,
}

/// The engine's view of one position of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct ReviewStep {
    /// Black's winning chances, from 0 to 1. They are exactly 0 or 1 only with a proof.
    pub black_chance: f32,
    /// The best move and the play expected after it.
    pub line: Vec<Cell>,
}

/// A move that changed the game. The step at its `ply` has the better one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(inline)]
pub struct TurningPoint {
    /// The number of stones before the move.
    pub ply: usize,
    /// The winning chances that its player gave up.
    pub loss: f32,
    /// Whether this is where the loser lost the game.
    pub decisive: bool,
}

/// A turning point, and why its move was a mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(rename = "TurningPoint")]
pub struct ExplainedPoint {
    /// Which move, and what it cost.
    #[serde(flatten)]
    pub point: TurningPoint,
    /// Null if nothing is proven, and only the engine's judgement marks the move.
    pub reason: Option<MistakeReason>,
}

/// A fact about a mistake that the solver has proven.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct MistakeReason {
    /// What sort of fact it is.
    pub kind: ReasonKind,
    /// The move that it is about.
    pub key: Cell,
    /// The cells that show it.
    pub cells: Vec<Cell>,
    /// A stone of each chain that it is about, or the stones of a ladder.
    pub stones: Vec<Cell>,
}

/// The sorts of reason. "You" made the mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum ReasonKind {
    /// Your bridge was attacked, and `key` would have saved it. `cells` are the bridge's two.
    Bridge,
    /// `key`, your move, was dead: its colour could not change who wins.
    Dead,
    /// `key`, your move, pushed the ladder of `stones`, and with it you lose against best play.
    Ladder,
    /// Your opponent would have won if you had passed, and `cells` are all the moves that stopped it.
    Threat,
    /// `key` would have won, needing no cells but `cells`.
    Win,
    /// `key` would have joined your chain to its edge through `cells`.
    Edge,
    /// `key` would have joined two of your chains through `cells`.
    Link,
    /// After your move your opponent can force a win that starts with `key` and needs only `cells`.
    Loss,
    /// After your move, `key` joins your opponent's chain to its edge through `cells`.
    TheirEdge,
    /// After your move, `key` joins two of your opponent's chains through `cells`.
    TheirLink,
}

/// A record in each format that can hold it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Exports {
    /// All of it.
    pub sgf: String,
    /// A link to its main line. Null if that has setup stones or moves out of turn.
    pub hexworld: Option<String>,
    /// Its main line as a list, likewise.
    pub moves: Option<String>,
}

/// Every puzzle, and the caller's progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct PuzzleList {
    /// The id of today's puzzle. The day changes at midnight UTC.
    pub daily: u32,
    /// Those on the standard board, from easy to hard.
    pub puzzles: Vec<PuzzleEntry>,
    /// The caller's progress, and what else there is.
    #[serde(flatten)]
    pub training: Training,
}

/// Where a player stands with puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Training {
    /// What they have made of today's puzzle.
    pub daily_state: PuzzleState,
    /// The id of its easy sibling, on a small board.
    pub easy_daily: u32,
    /// What they have made of that.
    pub easy_daily_state: PuzzleState,
    /// The days in a row, up to today or yesterday, on which they have solved either.
    pub streak: u32,
    /// Null until they have tried a puzzle.
    pub rating: Option<i32>,
    /// The puzzles on small boards.
    pub themes: Vec<ThemeProgress>,
    /// Their own puzzles that are not yet learned, the soonest due first.
    pub own: Vec<OwnPuzzle>,
}

/// The answer to `GET /api/v1/puzzles/today`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct PuzzlesToday {
    /// The id of today's puzzle.
    pub daily: u32,
    /// Where the caller stands.
    #[serde(flatten)]
    pub training: Training,
}

/// What a small puzzle teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleTheme {
    /// Making a bridge, or saving one.
    Bridge,
    /// A template from the third or fourth row to the edge.
    Edge,
    /// Pushing a ladder to its escape.
    Ladder,
    /// One move that makes two threats.
    DoubleThreat,
    /// Stopping a threat from two cells away, without touching the stones that make it.
    Block,
}

/// The puzzles of one theme.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct ThemeProgress {
    /// Which.
    pub theme: PuzzleTheme,
    /// How many there are.
    pub total: u32,
    /// How many the caller has solved.
    pub solved: u32,
}

/// A win that a player missed in a game of theirs. Nobody else can open it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct OwnPuzzle {
    /// Its page is `/puzzles/{id}`.
    pub id: u32,
    /// The game.
    pub game: GameId,
    /// The number of moves before the miss.
    pub ply: usize,
    /// 0 if it is due, and null once it has been learned.
    pub due_in_ms: Option<u64>,
}

/// A puzzle in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct PuzzleEntry {
    /// Its page is `/puzzles/{id}`.
    pub id: u32,
    /// From 1, the easiest, to 5.
    pub grade: u8,
    /// What the caller has made of it.
    pub state: PuzzleState,
}

/// What a player has made of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleState {
    /// Nothing yet.
    New,
    /// A wrong move or a hint, and no solution.
    Tried,
    /// A solution, after a wrong move or a hint.
    Solved,
    /// A solution at the first try.
    Perfect,
}

/// A position in which the side to move can force a win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Puzzle {
    /// Its id.
    pub id: u32,
    /// From 1, the easiest, to 5.
    pub grade: u8,
    /// The game so far, Black's move first.
    pub moves: Vec<Cell>,
    /// The board's side.
    pub size: Size,
    /// Those that were on the board before the first move.
    pub stones: Option<Stones>,
    /// For one on a small board.
    pub theme: Option<PuzzleTheme>,
    /// Null for one of the caller's own.
    pub rating: Option<i32>,
    /// For one of the caller's own, the game that it comes from.
    pub game: Option<GameId>,
}

/// A try at a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct PuzzleAttempt {
    /// The player's own moves so far. The server knows the replies.
    pub moves: Vec<Cell>,
}

/// What the last move of an attempt comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum PuzzleRuling {
    /// It loses.
    Wrong {
        /// The move that beats it.
        reply: Cell,
    },
    /// It wins, and the puzzle goes on.
    Right {
        /// The most stubborn defence.
        reply: Cell,
    },
    /// It wins, and bridges and small templates lead from edge to edge.
    Solved,
}

/// A winning move in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct PuzzleHint {
    /// Where.
    pub cell: Cell,
}
