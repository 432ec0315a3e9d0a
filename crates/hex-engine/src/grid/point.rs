use hex_core::Cell;

/// Steps to the six neighbours as (column, row), clockwise from the right.
pub(crate) const STEPS: [(i32, i32); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// A place on a board that has a frame one cell wide: `a1` is column 1, row 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Point(u16);

impl Point {
    const STRIDE: usize = 32;

    pub(crate) const fn new(column: usize, row: usize) -> Point {
        Point((row * Point::STRIDE + column) as u16)
    }

    pub(crate) const fn column(self) -> usize {
        self.index() % Point::STRIDE
    }

    pub(crate) const fn row(self) -> usize {
        self.index() / Point::STRIDE
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The neighbour in the direction `STEPS[direction]`. The point must not lie on the frame.
    pub(crate) const fn neighbour(self, direction: usize) -> Point {
        let (across, down) = STEPS[direction];
        Point((self.0 as i32 + down * Point::STRIDE as i32 + across) as u16)
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::new(self.column() as u8 - 1, self.row() as u8 - 1).expect("moves lie on the board")
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Point {
        Point::new(usize::from(cell.column()) + 1, usize::from(cell.row()) + 1)
    }
}
