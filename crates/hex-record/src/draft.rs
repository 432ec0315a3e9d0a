//! What the reader of each format returns.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{Problem, RecordError};
use crate::record::Record;

/// The formats that are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "RecordFormat")]
#[ts(rename = "RecordFormat")]
pub enum Format {
    /// SGF, as HexGui and Benzene write it.
    Sgf,
    /// Little Golem's `.hsgf`.
    LittleGolem,
    /// A link to hexworld.org.
    Hexworld,
    /// A link to trmph.com.
    Trmph,
    /// Cells as people type them.
    List,
}

/// Something that the person who brought a record should know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schemars(rename = "RecordNote")]
#[ts(rename = "RecordNote")]
pub enum Note {
    /// A line above a move list was taken for a title.
    Title {
        /// Its start, in quotes.
        text: String,
    },
    /// A move list names no size, so it was put on the standard board.
    SizeAssumed,
    /// The file says that the pieces were swapped, but the next move shows that the sides were.
    SidesSwapped,
}

/// A record whose moves have yet to be checked.
pub(crate) struct Draft {
    pub(crate) record: Record,
    pub(crate) format: Format,
    pub(crate) games: usize,
    /// For each node, its line in the input.
    pub(crate) lines: Vec<usize>,
    pub(crate) cursor: Option<usize>,
    pub(crate) notes: Vec<Note>,
}

impl Draft {
    pub(crate) fn new(record: Record, format: Format) -> Draft {
        Draft { record, format, games: 1, lines: Vec::new(), cursor: None, notes: Vec::new() }
    }
}

/// The game with this number, counted from 1.
pub(crate) fn choose<T>(game: usize, games: Vec<T>) -> Result<T, RecordError> {
    let cause = format!("There is no game {game}: the input holds {}.", games.len());
    let chosen = game.checked_sub(1).and_then(|index| games.into_iter().nth(index));
    chosen.ok_or_else(|| Problem::Unreadable.because(cause))
}
