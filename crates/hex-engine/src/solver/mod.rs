//! Exact answers for endgames and small boards.

mod analysis;
mod connections;
mod explanation;
mod moves;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use hex_core::{Board, Color};

pub(crate) use analysis::{Analysis, Analyst};
use analysis::{Open, Verdict};
pub use explanation::{Decision, Explanation, Link, LinkKind, explain};
pub(crate) use explanation::{is_plainly_joined, pairwise};

use crate::Network;
use crate::grid::Grid;
use crate::network::{Evaluator, Kernel};

/// The table of solved positions is emptied at this size, about 60 MB.
const MAX_SOLVED: usize = 100_000;

/// Proves who wins, by a depth-first search that virtual connections keep narrow.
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
    solved: HashMap<Grid, Verdict>,
    nodes_left: u32,
}

impl Solver {
    /// A solver that knows no positions yet.
    pub fn new() -> Solver {
        let evaluator = Evaluator::new(Network::shipped(), Kernel::fastest());
        Solver { analyst: Analyst::default(), evaluator, solved: HashMap::new(), nodes_left: 0 }
    }

    /// Who wins with perfect play when `mover` is to move, or `None` if the proof needs more than
    /// `nodes` new positions. What was proven is remembered, so asking again gets further.
    pub fn winner(&mut self, board: &Board, mover: Color, nodes: u32) -> Option<Color> {
        self.nodes_left = nodes;
        board.winner().or_else(|| Some(self.solve(&Grid::new(board, mover))?.winner))
    }

    fn solve(&mut self, grid: &Grid) -> Option<Verdict> {
        if let Some(&verdict) = self.solved.get(grid) {
            return Some(verdict);
        }
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let verdict = match self.analyst.analyse(grid) {
            Analysis::Decided(verdict) => verdict,
            Analysis::Open(open) => self.try_moves(&open)?,
        };
        if self.solved.len() == MAX_SOLVED {
            self.solved.clear();
        }
        self.solved.insert(grid.clone(), verdict);
        Some(verdict)
    }

    fn try_moves(&mut self, open: &Open) -> Option<Verdict> {
        let (mover, opponent) = (open.filled.mover, open.filled.mover.opponent());
        let opinion = self.evaluator.evaluate(&open.filled);
        let mut moves: Vec<_> = open.must_play.iter().collect();
        moves.sort_by(|&a, &b| opinion.logit(b).total_cmp(&opinion.logit(a)));

        let (mut untested, mut refutation) = (open.must_play, open.threats);
        let mut total = 1_u32;
        for point in moves {
            if !untested.contains(point) {
                continue;
            }
            let Verdict { winner, mut proof, size, .. } = self.solve(&open.filled.after(point))?;
            if winner == mover {
                proof.insert(point);
                let proof = proof | open.captured[mover];
                return Some(Verdict {
                    winner,
                    key: Some(point),
                    proof,
                    size: size.saturating_add(1),
                });
            }
            // The same reply refutes every move that lies outside its proof.
            untested = untested & proof;
            refutation |= proof;
            total = total.saturating_add(size);
        }
        let proof = refutation | open.captured[opponent];
        Some(Verdict { winner: opponent, key: None, proof, size: total })
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}
