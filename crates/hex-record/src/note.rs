//! What a reader had to decide.

use hex_core::{Color, Size};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Something that the person who brought a record should know. More kinds may be added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schemars(rename = "RecordNote")]
#[ts(rename = "RecordNote")]
#[non_exhaustive]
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
    /// A move list names no size, and does not fit the standard board.
    SizeFitted {
        /// The smallest usual size that holds it.
        size: Size,
    },
    /// The record does not show which swap it means, and a swap of pieces was assumed.
    SwapPiecesAssumed,
    /// No colour shows which swap the record means, and its moves or its writer suggest sides.
    SwapSidesAssumed,
    /// Stones were played after a side had connected. They are kept. Only the first is noted.
    PlayedAfterWin {
        /// The side that had connected.
        winner: Color,
        /// The number of the move, from 1.
        move_number: usize,
        /// Whether it is off the main line.
        in_variation: bool,
    },
    /// A number after a link was not read as the end of its last cell.
    NumberAfterLink {
        /// The number.
        text: String,
    },
    /// A comment holds what looks like a move, which was read as text. Only the first is noted.
    MoveInComment {
        /// The line on which the comment starts, from 1.
        line: usize,
    },
    /// Some SGF properties that the site does not use were beyond the limit, and were left out.
    PropertiesDropped,
}
