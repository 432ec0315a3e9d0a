//! From a file's bytes to a checked record.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::draft::{Draft, Format, choose};
use crate::encoding;
use crate::error::RecordError;
use crate::limits::MAX_BYTES;
use crate::link;
use crate::list;
use crate::note::Note;
use crate::record::Record;
use crate::refusal::Refusal;
use crate::replay::Stones;
use crate::sgf;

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

/// Reads a file or a pasted text. `game` counts from 1, and chooses among several in one input.
pub fn read(bytes: &[u8], game: usize) -> Result<Reading, RecordError> {
    Ok(parse(bytes, game)?)
}

/// Like [`read`], with an error that can be translated.
pub fn parse(bytes: &[u8], game: usize) -> Result<Reading, Refusal> {
    if bytes.len() > MAX_BYTES {
        return Err(Refusal::too_many_bytes());
    }
    let text = encoding::decode(bytes)?;
    let draft = if sgf::is_in(&text) {
        sgf::read(&text, game)?
    } else if let Some(draft) = link::read(&text, game)? {
        draft
    } else {
        choose(game, vec![()])?;
        list::read(&text)?
    };
    let Draft { record, format, games, lines, cursor, mut notes } = draft;
    let replay = record.replay(&lines)?;
    notes.extend(replay.played_after_win);
    Ok(Reading { record, position: replay.end, format, games, cursor, notes })
}
