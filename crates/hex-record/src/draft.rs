//! What the reader of each format returns.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::note::Note;
use crate::reason::Reason;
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
pub(crate) fn choose<T>(game: usize, games: Vec<T>) -> Result<T, Reason> {
    let missing = Reason::NoSuchGame { game, games: games.len() };
    game.checked_sub(1).and_then(|index| games.into_iter().nth(index)).ok_or(missing)
}
