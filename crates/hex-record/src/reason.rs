//! Every cause for which a record is refused.

use hex_core::{Cell, Color, Size};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::Problem;

/// What is wrong with a record. Names and parameters are stable, and more reasons may be added.
/// `text` is the start of a piece of the input, and `property` is the name of an SGF property.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "reason", rename_all = "snake_case")]
#[schemars(rename = "RecordReason")]
#[ts(rename = "RecordReason")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each reason's message describes it")]
pub enum Reason {
    #[error("a record can be at most 1 MB ({most} bytes)")]
    TooManyBytes { most: usize },
    #[error("a game can have at most {most} moves, with all its variations")]
    TooManyMoves { most: usize },
    #[error("a game can have at most {most} setup stones, with all its variations")]
    TooManySetupStones { most: usize },
    #[error("a game can have at most {most} bytes of other SGF properties")]
    TooManyProperties { most: usize },
    #[error("variations can nest at most {most} deep")]
    TooDeep { most: usize },

    #[error("this SGF file holds a game of Go, not of Hex")]
    GameOfGo,
    #[error("this SGF file is for another game: its {property} is \"{text}\"")]
    OtherGame { property: String, text: String },

    #[error("this is not a text file. A record is SGF, a link or a list of moves, best in UTF-8")]
    NotText,
    #[error(
        "no moves were found. A record is SGF, a HexWorld or trmph link, or a list such as c2 f6 d7"
    )]
    NoMoves,
    #[error("no moves were found in {most} lines of text")]
    TitleTooLong { most: usize },
    #[error("this address holds no moves. Download the game's SGF at {site}, and import that file")]
    GamePage { site: String },
    #[error("there is no game {game}: the input holds {games}")]
    NoSuchGame { game: usize, games: usize },
    #[error("the size is \"{text}\", but boards run from 2×2 to 19×19")]
    BadSize { text: String },
    #[error("the board, \"{text}\", has sides of two lengths")]
    NotSquare { text: String },
    #[error("\"{text}\" is not a cell of the board")]
    NotACell { text: String },

    #[error("the link's # is followed by \"{text}\", not by a size")]
    LinkWithoutSize { text: String },
    #[error(
        "the link is followed by \"{text}\", which looks like more moves. Join them to it, or remove them"
    )]
    MovesAfterLink { text: String },

    #[error("\"{text}\" is not a move")]
    NotAMove { text: String },
    #[error(
        "{cell} could be the first move or part of a title. Remove the words around it, or the line"
    )]
    CellInTitle { cell: Cell },
    #[error("a colour is followed by no move")]
    ColorWithoutMove,
    #[error("it is numbered {number}, so a move may be missing")]
    Misnumbered { number: usize },
    #[error("it is given to {color}, out of turn")]
    WrongColor { color: Color },

    #[error("SGF has to start with (;")]
    NoSgfStart,
    #[error("\"{text}\" is not SGF")]
    NotSgf { text: String },
    #[error("\"{text}\" lies outside the game's ( and )")]
    OutsideGame { text: String },
    #[error("\"{text}\" follows a variation, and belongs to none")]
    AfterVariation { text: String },
    #[error("the text ends before the game's last ), so it is cut short")]
    UnclosedGame,
    #[error("\"{text}\" is not followed by a value in [ ]")]
    MissingValue { text: String },
    #[error("{property}[ is never closed, so the text may be cut short")]
    UnclosedValue { property: String },
    #[error("{property}[ has no ] of its own, and would swallow what follows")]
    MissingBracket { property: String },
    #[error("\"{text}\" is a cell, but {property} is neither B nor W")]
    MistypedMove { property: String, text: String },
    #[error("\"{text}\" is a second move in one node, so a ; is missing")]
    TwoMovesInNode { text: String },
    #[error("\"{text}\" in PL is neither B nor W")]
    BadTurn { text: String },
    #[error("{text} is out of turn, so a move may be missing")]
    OutOfTurn { text: String },
    #[error("both colours move after the swap, so its kind is unclear")]
    BothColorsAfterSwap,
    #[error("after swap-sides the same colour is still to move, but the other does")]
    WrongColorAfterSwap,
    #[error("no move follows the swap, so write swap-pieces or swap-sides")]
    UnclearSwap,

    #[error("the first node must have no parent or move, and the rest an earlier parent")]
    NotATree,
    #[error("\"{text}\" cannot be among a node's other SGF properties")]
    BadProperty { text: String },

    #[error("{cell} lies off the {size} board")]
    OffBoard { cell: Cell, size: Size },
    #[error("{cell} already holds a stone")]
    Occupied { cell: Cell },
    #[error("{text} comes after the game was given up")]
    AfterResignation { text: String },
    #[error("a swap can only answer the first stone")]
    SwapWithoutFirstStone,
    #[error("a swap can only be the second move")]
    LateSwap,
}

impl Reason {
    /// Its kind.
    pub fn problem(&self) -> Problem {
        match self {
            Reason::TooManyBytes { .. }
            | Reason::TooManyMoves { .. }
            | Reason::TooManySetupStones { .. }
            | Reason::TooManyProperties { .. }
            | Reason::TooDeep { .. } => Problem::TooLarge,
            Reason::GameOfGo | Reason::OtherGame { .. } => Problem::NotHex,
            Reason::OffBoard { .. }
            | Reason::Occupied { .. }
            | Reason::AfterResignation { .. }
            | Reason::SwapWithoutFirstStone
            | Reason::LateSwap => Problem::Illegal,
            _ => Problem::Unreadable,
        }
    }
}

/// The start of a piece of input, short enough for a message and with no control character.
pub(crate) fn excerpt(text: &str) -> String {
    let mut visible = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = visible.by_ref().take(40).collect();
    if visible.next().is_some() { start + "…" } else { start }
}
