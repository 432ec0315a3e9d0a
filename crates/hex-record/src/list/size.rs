//! The board of a move list that states no size.

use hex_core::Size;

use crate::record::{Action, Move};

/// The sizes on which people mostly play.
const USUAL: [usize; 5] = [11, 13, 14, 15, 19];

/// The side of the smallest board that holds these moves, and is no smaller than the standard one.
pub(super) fn extent(moves: impl Iterator<Item = Move>) -> usize {
    let reach = moves.map(|play| match play.action {
        Action::Place(cell) => cell.column().max(cell.row()) + 1,
        _ => 0,
    });
    reach.fold(Size::STANDARD.get(), u8::max).into()
}

/// The smallest usual size whose side is at least `extent`.
pub(super) fn usual(extent: usize) -> Size {
    let side = USUAL.into_iter().find(|&side| side >= extent);
    side.and_then(|side| Size::new(side).ok()).unwrap_or(Size::MAX)
}
