//! A game with its variations, whatever format it came in.

use std::fmt;
use std::str::FromStr;

use hex_core::{ByColor, Cell, Color, ParseCellError, Size};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{Problem, RecordError};
use crate::properties::Properties;

/// A tree of moves on one board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(rename = "GameRecord")]
#[ts(rename = "GameRecord")]
pub struct Record {
    /// The board's size.
    pub size: Size,
    /// Who played, when, and with what result.
    #[serde(default)]
    pub info: Info,
    /// The root comes first and has no move. Every other node comes after its parent, and a node's
    /// first child continues its line.
    pub nodes: Vec<Node>,
}

/// What a record says about its game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
#[schemars(rename = "RecordInfo")]
#[ts(rename = "RecordInfo")]
pub struct Info {
    /// Their names.
    pub players: ByColor<Option<String>>,
    /// As the record has it, usually `YYYY-MM-DD`.
    pub date: Option<String>,
    /// The tournament, or the kind of game.
    pub event: Option<String>,
    /// Where the game can be found.
    pub source: Option<String>,
    /// The seconds that each side started with.
    pub initial: Option<u32>,
    /// The seconds that each move added.
    pub increment: Option<u32>,
    /// The result, if it is stated.
    pub result: Option<Ending>,
}

/// A stated result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(rename = "RecordEnding")]
#[ts(rename = "RecordEnding")]
pub struct Ending {
    /// Null if the game was void.
    pub winner: Option<Color>,
    /// Null for a connection, or if the record does not say.
    pub cause: Option<Cause>,
}

/// How a game was lost without a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "RecordCause")]
#[ts(rename = "RecordCause")]
pub enum Cause {
    /// The loser gave up.
    Resignation,
    /// The loser's clock ran out.
    Timeout,
    /// The loser left, or was ruled out.
    Forfeit,
}

/// One step of a record. Its setup is applied first, then its move, then its turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
#[schemars(rename = "RecordNode")]
#[ts(rename = "RecordNode", optional_fields)]
pub struct Node {
    /// Its parent's index. The root has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<usize>,
    /// Stones put on the board or taken off it.
    pub setup: Vec<Placement>,
    /// A move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub play: Option<Move>,
    /// The seconds that the mover had left afterwards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remaining: Option<f64>,
    /// Who moves next, if the record says so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<Color>,
    /// An annotator's words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    /// The SGF properties that the site does not use, such as `GN` or `LB`, with their values as
    /// plain text. They are written back to SGF.
    #[serde(skip_serializing_if = "Properties::is_empty")]
    #[ts(as = "Option<Properties>", optional)]
    pub properties: Properties,
}

/// A cell that is set without a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Placement {
    /// Which.
    pub cell: Cell,
    /// Null empties it.
    pub stone: Option<Color>,
}

/// What one side did with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(rename = "RecordMove")]
#[ts(rename = "RecordMove")]
pub struct Move {
    /// Who.
    pub color: Color,
    /// A cell, `swap-pieces`, `swap-sides`, `pass`, `resign` or `forfeit`.
    #[schemars(with = "String")]
    #[ts(type = "string")]
    pub action: Action,
}

/// What a turn can be used for, under the rules of other sites.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Action {
    /// A stone.
    Place(Cell),
    /// The first stone changes colour and is reflected in the long diagonal. Its player moves next.
    SwapPieces,
    /// The players exchange colours. The board stays, and the same colour is still to move.
    SwapSides,
    /// The other side moves next.
    Pass,
    /// Ends the line, and leaves the turn where it is.
    Resign,
    /// Likewise.
    Forfeit,
}

const WORDS: [(Action, &str); 5] = [
    (Action::SwapPieces, "swap-pieces"),
    (Action::SwapSides, "swap-sides"),
    (Action::Pass, "pass"),
    (Action::Resign, "resign"),
    (Action::Forfeit, "forfeit"),
];

impl Move {
    /// Who moves after this, if `turn` was to move before it.
    pub(crate) fn next_turn(self, turn: Color) -> Color {
        match self.action {
            Action::Place(_) | Action::SwapPieces | Action::Pass => self.color.opponent(),
            Action::SwapSides => self.color,
            Action::Resign | Action::Forfeit => turn,
        }
    }

    pub(crate) fn ends_the_game(self) -> bool {
        matches!(self.action, Action::Resign | Action::Forfeit)
    }
}

impl Record {
    /// An empty board.
    pub fn new(size: Size) -> Record {
        Record { size, info: Info::default(), nodes: vec![Node::default()] }
    }

    /// Adds a move after the last node, and returns its node.
    pub fn push(&mut self, play: Move) -> &mut Node {
        let parent = self.nodes.len() - 1;
        self.nodes.push(Node { parent: Some(parent), play: Some(play), ..Node::default() });
        &mut self.nodes[parent + 1]
    }

    /// The indices of the root, its first child, that one's first child, and so on.
    pub fn main_line(&self) -> Vec<usize> {
        let mut line = vec![0];
        for (index, node) in self.nodes.iter().enumerate() {
            if node.parent == line.last().copied() {
                line.push(index);
            }
        }
        line
    }

    /// The indices of each node's children.
    pub(crate) fn children(&self) -> Vec<Vec<usize>> {
        let mut children = vec![Vec::new(); self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate() {
            node.parent.inspect(|&parent| children[parent].push(index));
        }
        children
    }

    /// The main line, for a format that knows only turns taken in order from an empty board.
    pub(crate) fn plain_moves(&self, format: &str) -> Result<Vec<Move>, RecordError> {
        let (mut turn, mut moves) = (Color::Black, Vec::new());
        for node in self.main_line().into_iter().map(|index| &self.nodes[index]) {
            let in_turn = node.play.is_none_or(|play| play.color == turn || play.ends_the_game());
            turn = node.play.map_or(turn, |play| play.next_turn(turn));
            if !in_turn || !node.setup.is_empty() || node.turn.is_some_and(|said| said != turn) {
                let message =
                    format!("A {format} cannot hold setup stones or moves out of turn. SGF can.");
                return Err(RecordError { problem: Problem::Unwritable, message });
            }
            moves.extend(node.play);
        }
        Ok(moves)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Place(cell) => cell.fmt(f),
            _ => {
                f.write_str(WORDS.iter().find(|entry| entry.0 == *self).map_or("", |entry| entry.1))
            }
        }
    }
}

impl FromStr for Action {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Action, ParseCellError> {
        match WORDS.iter().find(|(_, word)| word.eq_ignore_ascii_case(text)) {
            Some(&(action, _)) => Ok(action),
            None => text.parse().map(Action::Place),
        }
    }
}

impl TryFrom<String> for Action {
    type Error = ParseCellError;

    fn try_from(text: String) -> Result<Action, ParseCellError> {
        text.parse()
    }
}

impl From<Action> for String {
    fn from(action: Action) -> String {
        action.to_string()
    }
}
