//! Playing a record through, which checks every variation against the rules.

use hex_core::{Board, Cell, Color, PlaceError};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::RecordError;
use crate::limits::{check_nodes, check_placements};
use crate::note::Note;
use crate::properties;
use crate::reason::Reason;
use crate::record::{Action, Move, Node, Record};
use crate::refusal::Refusal;

/// The stones on a board, row by row, and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Stones {
    /// Black's.
    pub black: Vec<Cell>,
    /// White's.
    pub white: Vec<Cell>,
    /// Who moves next, or would if the game were not over.
    pub to_move: Color,
}

/// What playing a record through has shown.
pub(crate) struct Replay {
    /// The end of the main line.
    pub(crate) end: Stones,
    /// Whether a side has connected there.
    pub(crate) is_connected: bool,
    pub(crate) played_after_win: Option<Note>,
}

#[derive(Clone)]
struct State {
    board: Board,
    turn: Color,
    /// The moves so far, swaps and passes included.
    moves: usize,
    given_up: bool,
}

impl Record {
    /// Checks the limits and every variation, and returns the position at the end of the main line.
    pub fn check(&self) -> Result<Stones, RecordError> {
        Ok(self.validate()?)
    }

    /// Like [`Record::check`], with an error that can be translated.
    pub fn validate(&self) -> Result<Stones, Refusal> {
        Ok(self.replay(&[])?.end)
    }

    /// `lines` has the line of the input on which each node began, if that is worth saying.
    pub(crate) fn replay(&self, lines: &[usize]) -> Result<Replay, Refusal> {
        self.check_shape()?;
        let children = self.children();
        let board = Board::new(self.size);
        let mut waiting = vec![(0, State { board, turn: Color::Black, moves: 0, given_up: false })];
        // The walk takes first children first, so the first end that it meets is the main line's.
        let (mut end, mut played_after_win) = (None, None);
        while let Some((index, mut state)) = waiting.pop() {
            let node = &self.nodes[index];
            let (move_number, in_variation) = (state.moves + 1, end.is_some());
            let refuse = |reason| Refusal {
                reason,
                line: lines.get(index).copied(),
                move_number: node.play.map(|_| move_number),
                in_setup: node.play.is_none(),
                in_variation,
            };
            state.set_up(node).map_err(refuse)?;
            if let Some(Move { action: Action::Place(_), .. }) = node.play
                && let Some(winner) = state.board.winner()
            {
                let note = Note::PlayedAfterWin { winner, move_number, in_variation };
                played_after_win.get_or_insert(note);
            }
            state.take_turn(node).map_err(refuse)?;
            if children[index].is_empty() {
                end.get_or_insert_with(|| (state.stones(), state.board.winner().is_some()));
            }
            waiting.extend(children[index].iter().rev().map(|&child| (child, state.clone())));
        }
        let (end, is_connected) = end.expect("a tree has a leaf");
        Ok(Replay { end, is_connected, played_after_win })
    }

    fn check_shape(&self) -> Result<(), Reason> {
        check_nodes(self.nodes.len())?;
        check_placements(self.nodes.iter().map(|node| node.setup.len()).sum())?;
        properties::check(self.nodes.iter().map(|node| &node.properties))?;
        let is_placed = |(index, node): (usize, &Node)| match node.parent {
            Some(parent) => parent < index,
            None => index == 0 && node.play.is_none(),
        };
        if self.nodes.is_empty() || !self.nodes.iter().enumerate().all(is_placed) {
            return Err(Reason::NotATree);
        }
        Ok(())
    }
}

impl State {
    fn set_up(&mut self, node: &Node) -> Result<(), Reason> {
        if !node.setup.is_empty() {
            // A board cannot lose a stone, so it is built again.
            let size = self.board.size();
            let mut stones: Vec<_> = size.cells().map(|cell| self.board.stone(cell)).collect();
            for placement in &node.setup {
                let index = size.index_of(placement.cell);
                stones[index.ok_or_else(|| self.off_board(placement.cell))?] = placement.stone;
            }
            self.board = Board::new(size);
            for (cell, stone) in size.cells().zip(stones) {
                stone.map_or(Ok(()), |color| self.place(color, cell))?;
            }
        }
        Ok(())
    }

    fn take_turn(&mut self, node: &Node) -> Result<(), Reason> {
        if let Some(play) = node.play {
            self.play(play)?;
            self.turn = play.next_turn(self.turn);
            self.moves += 1;
        }
        self.turn = node.turn.unwrap_or(self.turn);
        Ok(())
    }

    fn play(&mut self, Move { color, action }: Move) -> Result<(), Reason> {
        match action {
            _ if self.given_up => {
                return Err(Reason::AfterResignation { text: action.to_string() });
            }
            Action::Resign | Action::Forfeit => self.given_up = true,
            Action::Pass => {}
            Action::Place(cell) => self.place(color, cell)?,
            Action::SwapPieces | Action::SwapSides => {
                let Stones { black, white, .. } = self.stones();
                let (own, other) =
                    if color == Color::Black { (black, white) } else { (white, black) };
                let ([], &[first]) = (&own[..], &other[..]) else {
                    return Err(Reason::SwapWithoutFirstStone);
                };
                if self.moves > 1 {
                    return Err(Reason::LateSwap);
                } else if action == Action::SwapPieces {
                    self.board = Board::new(self.board.size());
                    let mirror = Cell::new(first.row(), first.column()).expect("boards are square");
                    self.place(color, mirror)?;
                }
            }
        }
        Ok(())
    }

    fn place(&mut self, color: Color, cell: Cell) -> Result<(), Reason> {
        self.board.place(color, cell).map_err(|error| match error {
            PlaceError::OffBoard(cell) => self.off_board(cell),
            PlaceError::Occupied(cell) => Reason::Occupied { cell },
        })
    }

    fn off_board(&self, cell: Cell) -> Reason {
        Reason::OffBoard { cell, size: self.board.size() }
    }

    fn stones(&self) -> Stones {
        let of = |color| {
            self.board
                .size()
                .cells()
                .filter(|&cell| self.board.stone(cell) == Some(color))
                .collect()
        };
        Stones { black: of(Color::Black), white: of(Color::White), to_move: self.turn }
    }
}
