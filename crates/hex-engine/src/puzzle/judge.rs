//! Ruling on a move in a puzzle. Nothing is looked up, so any move that wins is accepted.

use hex_core::{Cell, Position};

use crate::Solver;
use crate::grid::Grid;
use crate::solver::is_plainly_joined;

/// What a move in a puzzle comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// It loses to this reply.
    Refuted(Cell),
    /// It wins, and this is the most stubborn reply.
    Resisted(Cell),
    /// It wins, and bridges and small templates now lead from edge to edge.
    Solved,
}

/// Rules on the last move of `position`, or gives `None` if that needs more than `nodes` new
/// positions. Asking the same solver again never changes the ruling, and gets further.
pub fn judge(solver: &mut Solver, position: &Position, nodes: u32) -> Option<Ruling> {
    let grid = Grid::new(position.board(), position.to_move());
    if is_plainly_joined(&grid, grid.mover.opponent()) {
        return Some(Ruling::Solved);
    }
    solver.allow(nodes);
    Some(match solver.winning_move(&grid)? {
        Some(refutation) => Ruling::Refuted(refutation.cell()),
        None => Ruling::Resisted(solver.stubborn_reply(&grid)?.cell()),
    })
}

/// A winning move in an unfinished game, or `None` if there is none or the nodes ran out.
pub fn hint(solver: &mut Solver, position: &Position, nodes: u32) -> Option<Cell> {
    solver.allow(nodes);
    Some(solver.winning_move(&Grid::new(position.board(), position.to_move()))??.cell())
}
