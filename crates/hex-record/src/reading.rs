//! From a file's bytes to a checked record.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{MAX_BYTES, Problem, Record, RecordError, Stones, encoding, link, list, sgf};

/// A record, and what was found out in reading it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Reading {
    /// The game.
    #[serde(flatten)]
    pub record: Record,
    /// The end of its main line.
    pub position: Stones,
    /// The format that it was in.
    pub format: Format,
    /// How many games the input holds.
    pub games: usize,
    /// The node that a link points at.
    pub cursor: Option<usize>,
    /// What the reader had to decide.
    pub notes: Vec<Note>,
}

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

/// Reads a file or a pasted text. `game` counts from 1, and chooses among several in one input.
pub fn read(bytes: &[u8], game: usize) -> Result<Reading, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(RecordError::too_many_bytes());
    }
    let text = encoding::decode(bytes)?;
    let draft = if sgf::is_in(&text) {
        sgf::read(&text, game)?
    } else if link::is_in(&text) {
        link::read(&text, game)?
    } else {
        choose(game, vec![()])?;
        list::read(&text)?
    };
    let Draft { record, format, games, lines, cursor, notes } = draft;
    let position = record.replay(&lines).map_err(|mut error| {
        if notes.contains(&Note::SizeAssumed) && error.message.contains("lies off") {
            error.message += list::SIZE_ADVICE;
        }
        error
    })?;
    Ok(Reading { record, position, format, games, cursor, notes })
}

/// The game with this number, counted from 1.
pub(crate) fn choose<T>(game: usize, games: Vec<T>) -> Result<T, RecordError> {
    let cause = format!("There is no game {game}: the input holds {}.", games.len());
    let chosen = game.checked_sub(1).and_then(|index| games.into_iter().nth(index));
    chosen.ok_or_else(|| Problem::Unreadable.because(cause))
}

impl RecordError {
    /// The refusal of an input longer than [`MAX_BYTES`].
    pub fn too_many_bytes() -> RecordError {
        Problem::TooLarge.because(format!("A record can be at most 1 MB ({MAX_BYTES} bytes)."))
    }
}
