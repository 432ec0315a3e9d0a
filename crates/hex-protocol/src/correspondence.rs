//! Conditional moves and holidays. `docs/correspondence.md` has the limits.

use hex_core::Cell;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A player's answers to moves that their opponent has yet to make.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct ConditionalMoves {
    /// The number of moves that have been made.
    pub ply: usize,
    /// Each starts with the opponent's move at `ply`, alternates, and ends with an answer.
    pub lines: Vec<Vec<Cell>>,
}

/// The body of `PUT /api/v1/me/holiday`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct HolidayChange {
    /// How many days from now the holiday is to end. With 0, it ends at once.
    pub days: u32,
}

/// A player's holiday, during which their clocks in correspondence stand still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Holiday {
    /// When the one that they are on ends, in milliseconds since 1970.
    pub ends_at_ms: Option<u64>,
    /// The days of this year that they have neither taken nor booked.
    pub days_left: u32,
}
