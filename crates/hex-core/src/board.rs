use std::collections::{HashMap, VecDeque};

use crate::union_find::UnionFind;
use crate::{Cell, Color, Size};

/// Stones on a board, placed in any order of colours, and who has connected.
#[derive(Clone, Debug)]
pub struct Board {
    size: Size,
    stones: Box<[Option<Color>]>,
    /// One member for each cell, then one for each of the four edges.
    chains: UnionFind,
}

/// Why a stone cannot go on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlaceError {
    /// The board has no such cell.
    #[error("{0} lies off the board")]
    OffBoard(Cell),
    /// The cell is taken.
    #[error("{0} already holds a stone")]
    Occupied(Cell),
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Board {
        Board {
            size,
            stones: vec![None; size.area()].into(),
            chains: UnionFind::new(size.area() + 4),
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on `cell`; `None` if it is empty or off the board.
    pub fn stone(&self, cell: Cell) -> Option<Color> {
        self.stones[self.size.index_of(cell)?]
    }

    /// The empty cells, row by row.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.stone(cell).is_none())
    }

    /// Whether a stone could go on `cell`.
    pub fn check(&self, cell: Cell) -> Result<(), PlaceError> {
        self.empty_index(cell).map(drop)
    }

    /// Places a stone. A refusal leaves the board as it was.
    pub fn place(&mut self, color: Color, cell: Cell) -> Result<(), PlaceError> {
        let index = self.empty_index(cell)?;
        self.stones[index] = Some(color);
        for other in self.size.neighbours(cell).filter_map(|cell| self.size.index_of(cell)) {
            if self.stones[other] == Some(color) {
                self.chains.join(index, other);
            }
        }
        let [near, far] = self.edges(color);
        match progress(color, cell) {
            0 => self.chains.join(index, near),
            line if line == self.size.get() - 1 => self.chains.join(index, far),
            _ => {}
        }
        Ok(())
    }

    /// The side whose edges are joined. Both can never be.
    pub fn winner(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| {
            let [near, far] = self.edges(color);
            self.chains.joined(near, far)
        })
    }

    /// A shortest chain of the winner's stones, from the top or left edge to the opposite one.
    pub fn winning_path(&self) -> Option<Vec<Cell>> {
        let color = self.winner()?;
        let own = |cell: &Cell| self.stone(*cell) == Some(color);
        // The search runs from the far edge, so that following its links reads near to far.
        let far = self.size.get() - 1;
        let mut queue: VecDeque<Cell> =
            self.size.cells().filter(|&cell| progress(color, cell) == far).filter(own).collect();
        let mut next: HashMap<Cell, Option<Cell>> = queue.iter().map(|&c| (c, None)).collect();
        while let Some(cell) = queue.pop_front() {
            if progress(color, cell) == 0 {
                return Some(std::iter::successors(Some(cell), |cell| next[cell]).collect());
            }
            for neighbour in self.size.neighbours(cell).filter(own) {
                next.entry(neighbour).or_insert_with(|| {
                    queue.push_back(neighbour);
                    Some(cell)
                });
            }
        }
        None
    }

    fn empty_index(&self, cell: Cell) -> Result<usize, PlaceError> {
        let index = self.size.index_of(cell).ok_or(PlaceError::OffBoard(cell))?;
        if self.stones[index].is_some() { Err(PlaceError::Occupied(cell)) } else { Ok(index) }
    }

    fn edges(&self, color: Color) -> [usize; 2] {
        let first = self.size.area() + 2 * color as usize;
        [first, first + 1]
    }
}

/// How many lines `cell` lies from `color`'s top or left edge.
fn progress(color: Color, cell: Cell) -> u8 {
    match color {
        Color::Black => cell.row(),
        Color::White => cell.column(),
    }
}
