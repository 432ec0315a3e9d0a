//! Exact answers for endgames and small boards.

mod analysis;
mod connections;
mod explanation;
mod moves;
mod proof;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use hex_core::{Board, Color};

use analysis::Verdict;
pub(crate) use analysis::{Analysis, Analyst};
pub use explanation::{Decision, Explanation, Link, LinkKind, explain};
pub(crate) use explanation::{is_plainly_joined, pairwise};
use proof::Known;

use crate::Network;
use crate::grid::Grid;
use crate::network::{Evaluator, Kernel};

/// Proves who wins, by a search that virtual connections keep narrow.
///
/// The network only orders the moves: it affects how long a proof takes, never what is proven.
///
/// ```
/// use hex_core::{Board, Color, Size};
///
/// let mut board = Board::new(Size::new(4)?);
/// board.place(Color::Black, "b2".parse()?)?;
/// assert_eq!(hex_engine::Solver::new().winner(&board, Color::White, 1_000), Some(Color::White));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    analyst: Analyst,
    evaluator: Evaluator,
    known: HashMap<Grid, Known>,
    nodes_left: u32,
}

impl Solver {
    /// A solver that knows no positions yet.
    pub fn new() -> Solver {
        let evaluator = Evaluator::new(Network::shipped(), Kernel::fastest());
        Solver { analyst: Analyst::default(), evaluator, known: HashMap::new(), nodes_left: 0 }
    }

    /// Who wins with perfect play when `mover` is to move, or `None` if the proof needs more than
    /// `nodes` new positions. What was proven is remembered, so asking again gets further.
    pub fn winner(&mut self, board: &Board, mover: Color, nodes: u32) -> Option<Color> {
        self.nodes_left = nodes;
        board.winner().or_else(|| Some(self.solve(&Grid::new(board, mover))?.winner))
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}
