use crate::cell::Cell;
use crate::color::Color;
use crate::position::Position;
use crate::size::Size;

/// Names a position, whatever the order of its moves and whichever way round the board lies.
///
/// ```
/// use hex_core::{Position, PositionKey, Size};
///
/// let key = |moves: [&str; 3]| {
///     let position = Position::from_moves(Size::STANDARD, &moves.map(|cell| cell.parse().unwrap()));
///     PositionKey::of(&position.unwrap()).number()
/// };
/// assert_eq!(key(["c2", "f6", "d7"]), key(["d7", "f6", "c2"]));
/// assert_eq!(key(["c2", "f6", "d7"]), key(["i10", "f6", "h5"]));
/// assert_ne!(key(["c2", "f6", "d7"]), key(["c2", "d7", "f6"]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PositionKey {
    size: Size,
    /// The hashes of the board as it is, and after a half turn.
    upright: u64,
    turned: u64,
}

impl PositionKey {
    /// A position's key.
    pub fn of(position: &Position) -> PositionKey {
        let (board, size) = (position.board(), position.board().size());
        let base = mix(1 << 16
            | u64::from(size.get()) << 1
            | u64::from(position.to_move() == Color::White));
        let mut key = PositionKey { size, upright: base, turned: base };
        for (cell, color) in size.cells().filter_map(|cell| Some((cell, board.stone(cell)?))) {
            key.upright ^= stone(cell, color);
            key.turned ^= stone(key.half_turn(cell), color);
        }
        key
    }

    /// A hash of 64 bits. Databases hold these, so the way that it is worked out must never change.
    pub fn number(self) -> u64 {
        self.upright.min(self.turned)
    }

    /// Takes a cell of the board to the orientation that all positions with this number share, or back.
    pub fn orient(self, cell: Cell) -> Cell {
        if self.turned < self.upright { self.half_turn(cell) } else { cell }
    }

    /// The other cell that is the same move as `cell`, if a half turn leaves the position as it is.
    pub fn twin(self, cell: Cell) -> Option<Cell> {
        Some(self.half_turn(cell)).filter(|&twin| self.turned == self.upright && twin != cell)
    }

    fn half_turn(self, cell: Cell) -> Cell {
        let last = self.size.get() - 1;
        Cell::new(last - cell.column(), last - cell.row()).expect("it is on the board")
    }
}

fn stone(cell: Cell, color: Color) -> u64 {
    mix(u64::from(cell.row()) << 6
        | u64::from(cell.column()) << 1
        | u64::from(color == Color::White))
}

/// SplitMix64. It is written out because no library promises the same numbers for ever.
fn mix(seed: u64) -> u64 {
    let mixed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_numbers_keep_their_meaning() {
        let moves = ["c2", "f6", "d7"].map(|cell| cell.parse().unwrap());
        let position = Position::from_moves(Size::STANDARD, &moves).unwrap();
        assert_eq!(PositionKey::of(&position).number(), 0x301f_8f04_2777_a7cc);
    }
}
