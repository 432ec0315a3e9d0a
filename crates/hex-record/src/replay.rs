//! Playing a record through, which checks every variation against the rules.

use hex_core::{Board, Cell, Color, PlaceError};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{Problem, RecordError};
use crate::limits::{MAX_NODES, MAX_PLACEMENTS};
use crate::record::{Action, Move, Node, Record};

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
        self.replay(&[])
    }

    /// `lines` has the line of the input on which each node began, if that is worth saying.
    pub(crate) fn replay(&self, lines: &[usize]) -> Result<Stones, RecordError> {
        self.check_shape()?;
        let children = self.children();
        let board = Board::new(self.size);
        let mut waiting = vec![(0, State { board, turn: Color::Black, moves: 0, given_up: false })];
        // The walk takes first children first, so the first end that it meets is the main line's.
        let mut end = None;
        while let Some((index, mut state)) = waiting.pop() {
            let node = &self.nodes[index];
            state.apply(node).map_err(|cause| {
                let step = match node.play {
                    Some(_) => format!("Move {}", state.moves + 1),
                    None => "The setup".to_owned(),
                };
                let branch = if end.is_some() { " of a variation" } else { "" };
                let line = lines.get(index).map_or(String::new(), |n| format!(", on line {n}"));
                Problem::Illegal.because(format!("{step}{branch}{line}: {cause}."))
            })?;
            if children[index].is_empty() {
                end.get_or_insert_with(|| state.stones());
            }
            waiting.extend(children[index].iter().rev().map(|&child| (child, state.clone())));
        }
        Ok(end.expect("a tree has a leaf"))
    }

    fn check_shape(&self) -> Result<(), RecordError> {
        check_count(self.nodes.len(), MAX_NODES, "moves")?;
        let placements = self.nodes.iter().map(|node| node.setup.len()).sum();
        check_count(placements, MAX_PLACEMENTS, "setup stones")?;
        let is_placed = |(index, node): (usize, &Node)| match node.parent {
            Some(parent) => parent < index,
            None => index == 0 && node.play.is_none(),
        };
        if self.nodes.is_empty() || !self.nodes.iter().enumerate().all(is_placed) {
            let cause =
                "The first node must have no parent or move, and the rest an earlier parent.";
            return Err(Problem::Unreadable.because(cause));
        }
        Ok(())
    }
}

pub(crate) fn check_count(count: usize, most: usize, what: &str) -> Result<(), RecordError> {
    let cause = || format!("A game can have at most {most} {what}, with all its variations.");
    if count > most { Err(Problem::TooLarge.because(cause())) } else { Ok(()) }
}

impl State {
    fn apply(&mut self, node: &Node) -> Result<(), String> {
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
        if let Some(play) = node.play {
            self.play(play)?;
            self.turn = play.next_turn(self.turn);
            self.moves += 1;
        }
        self.turn = node.turn.unwrap_or(self.turn);
        Ok(())
    }

    fn play(&mut self, Move { color, action }: Move) -> Result<(), String> {
        match (action, self.board.winner()) {
            _ if self.given_up => {
                return Err(format!("{action} comes after the game was given up"));
            }
            (Action::Resign | Action::Forfeit, _) => self.given_up = true,
            (Action::Pass, _) => {}
            (_, Some(winner)) => {
                return Err(format!("{action} comes after {winner} has connected"));
            }
            (Action::Place(cell), _) => self.place(color, cell)?,
            (Action::SwapPieces | Action::SwapSides, _) => {
                let Stones { black, white, .. } = self.stones();
                let (own, other) =
                    if color == Color::Black { (black, white) } else { (white, black) };
                let ([], &[first]) = (&own[..], &other[..]) else {
                    return Err("a swap can only answer the first stone".to_owned());
                };
                if self.moves > 1 {
                    return Err("a swap can only be the second move".to_owned());
                } else if action == Action::SwapPieces {
                    self.board = Board::new(self.board.size());
                    let mirror = Cell::new(first.row(), first.column()).expect("boards are square");
                    self.place(color, mirror)?;
                }
            }
        }
        Ok(())
    }

    fn place(&mut self, color: Color, cell: Cell) -> Result<(), String> {
        self.board.place(color, cell).map_err(|error| match error {
            PlaceError::OffBoard(cell) => self.off_board(cell),
            PlaceError::Occupied(_) => error.to_string(),
        })
    }

    fn off_board(&self, cell: Cell) -> String {
        format!("{cell} lies off the {} board", self.board.size())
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
