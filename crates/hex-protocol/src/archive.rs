//! The opening explorer. A search of the archive gives a [`HistoryPage`](crate::profile::HistoryPage).

use hex_core::Cell;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What is known of one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Explorer {
    /// The moves made in it, in finished public games between people. The most played comes first.
    pub moves: Vec<ExplorerMove>,
    /// What the site's engine thinks, the best move first. For the empty board it has every cell.
    pub book: Vec<BookMove>,
}

/// A move that people have made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct ExplorerMove {
    /// Where.
    pub cell: Cell,
    /// In how many games.
    pub games: u32,
    /// How many of those Black won.
    pub black_wins: u32,
}

/// A move in the engine's opening book.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct BookMove {
    /// Where.
    pub cell: Cell,
    /// Black's winning chances after it, from 0 to 1.
    pub black_chance: f32,
}
