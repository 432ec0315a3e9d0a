use hex_core::Color;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How a game ended. There are no draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Outcome {
    /// Absent only when the game was aborted.
    pub winner: Option<Color>,
    /// Why.
    pub reason: Reason,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// The winner joined their edges.
    Connection,
    /// The loser gave up.
    Resignation,
    /// The loser's clock ran out.
    Timeout,
    /// The loser left and did not come back.
    Abandonment,
    /// It was called off before both had moved.
    Aborted,
}

impl Outcome {
    /// The outcome of a game that was called off.
    pub const ABORTED: Outcome = Outcome { winner: None, reason: Reason::Aborted };

    /// A win for `winner`.
    pub const fn win(winner: Color, reason: Reason) -> Outcome {
        Outcome { winner: Some(winner), reason }
    }
}
