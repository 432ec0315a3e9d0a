use std::fmt;

use crate::Cell;

/// Steps to a cell's six neighbours as (column, row), clockwise from the right.
const NEIGHBOURS: [(i8, i8); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// The number of cells along a board's side, from 2 to 19, and the geometry that follows from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema, ts_rs::TS)
)]
#[cfg_attr(feature = "wire", serde(try_from = "usize"))]
pub struct Size(u8);

/// A board size outside 2 to 19.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board's size is from 2 to 19, not {0}")]
pub struct SizeError(pub usize);

impl Size {
    /// The smallest board.
    pub const MIN: Size = Size(2);
    /// The board on which every game on the site is played.
    pub const STANDARD: Size = Size(11);
    /// The largest board.
    pub const MAX: Size = Size(19);

    /// A board with `side` cells along each edge.
    pub const fn new(side: usize) -> Result<Size, SizeError> {
        if side >= Size::MIN.0 as usize && side <= Size::MAX.0 as usize {
            Ok(Size(side as u8))
        } else {
            Err(SizeError(side))
        }
    }

    /// The number of cells along an edge.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The number of cells on the board.
    pub const fn area(self) -> usize {
        self.0 as usize * self.0 as usize
    }

    /// Whether `cell` lies on this board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.0 && cell.row() < self.0
    }

    /// Where `cell` comes in [`Size::cells`], if it lies on this board.
    pub const fn index_of(self, cell: Cell) -> Option<usize> {
        if self.contains(cell) {
            Some(cell.row() as usize * self.0 as usize + cell.column() as usize)
        } else {
            None
        }
    }

    /// The inverse of [`Size::index_of`].
    pub const fn cell_at(self, index: usize) -> Option<Cell> {
        let side = self.0 as usize;
        if index < self.area() {
            Cell::new((index % side) as u8, (index / side) as u8)
        } else {
            None
        }
    }

    /// Every cell, row by row from `a1`.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).filter_map(move |index| self.cell_at(index))
    }

    /// The cells of this board that touch `cell`: six, or fewer along the rim.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        NEIGHBOURS
            .into_iter()
            .filter_map(move |(across, down)| {
                let column = cell.column().checked_add_signed(across)?;
                Cell::new(column, cell.row().checked_add_signed(down)?)
            })
            .filter(move |&neighbour| self.contains(neighbour))
    }
}

impl TryFrom<usize> for Size {
    type Error = SizeError;

    fn try_from(side: usize) -> Result<Size, SizeError> {
        Size::new(side)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}
