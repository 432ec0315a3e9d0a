//! Which moves win, and which defence holds out longest.
//!
//! Each method gives `None` when the nodes from [`Solver::allow`] run out. What was proven is kept,
//! so asking again gets further, and the answer is the same however often it was interrupted.

use hex_core::Color;

use super::{Solver, Verdict};
use crate::grid::{Grid, Point, PointSet};
use crate::search::softmax;

/// How much more work than its position's whole proof the refutation of one reply may take.
const EXTRA_REPLY_WORK: u64 = 50;

impl Solver {
    pub(crate) fn allow(&mut self, nodes: u32) {
        self.nodes_left = nodes;
    }

    /// Who wins, and the number of positions in the proof.
    pub(crate) fn prove(&mut self, grid: &Grid) -> Option<(Color, u32)> {
        self.solve(grid).map(|verdict| (verdict.winner, verdict.size))
    }

    /// The cells that `winner` needs, if it is they who win.
    pub(crate) fn proof_for(&mut self, winner: Color, grid: &Grid) -> Option<PointSet> {
        self.solve(grid)
            .filter(|verdict| verdict.winner == winner)
            .map(|verdict| verdict.proof & grid.empty)
    }

    /// A winning move in an unfinished game, if the mover has one.
    pub(crate) fn winning_move(&mut self, grid: &Grid) -> Option<Option<Point>> {
        if let Some(point) = grid.winning_points(grid.mover).iter().next() {
            return Some(Some(point));
        }
        let verdict = self.solve(grid)?;
        // A proof can need no cell, if the cells that it filled as dead already join the edges.
        let any = || grid.empty.iter().next().filter(|_| verdict.winner == grid.mover);
        Some(verdict.winning_move(grid).or_else(any))
    }

    /// Every move that wins, or if there are more than `most`, one more than that.
    pub(crate) fn winning_moves(&mut self, grid: &Grid, most: usize) -> Option<PointSet> {
        let (mut untested, mut winners) = (grid.empty, PointSet::default());
        for (point, _) in self.instincts(grid) {
            if untested.contains(point) && winners.len() <= most {
                match self.solve(&grid.after(point))? {
                    verdict if verdict.winner == grid.mover => winners.insert(point),
                    // The same reply refutes every move that lies outside its proof.
                    verdict => untested = untested & verdict.proof,
                }
            }
        }
        Some(winners)
    }

    /// For a mover who has lost an unfinished game, the move whose refutation is the largest.
    ///
    /// A poke into a bridge comes last if saving the bridge wins, since it only puts the question
    /// off. Ties go to the move that leaves the winner furthest from home, then to the network.
    ///
    /// The position's own proof covers every reply. So one that is much harder to refute from scratch
    /// only shows a poor order of moves, and is passed over.
    pub(crate) fn stubborn_reply(&mut self, grid: &Grid) -> Option<Point> {
        let (Verdict { proof, work, .. }, instincts) = (self.solve(grid)?, self.instincts(grid));
        let limit = work.saturating_add(EXTRA_REPLY_WORK);
        let (mut best, mut most) = (instincts[0].0, None);
        for (point, _) in instincts.into_iter().filter(|&(point, _)| proof.contains(point)) {
            let after = grid.after(point);
            let Some(verdict) = self.solve_within(&after, limit)? else { continue };
            let saved = match after.bridge_reply(point) {
                Some(save) => self.solve_within(&after.after(save), limit)?,
                None => None,
            };
            let is_poke = saved.is_some_and(|saved| saved.winner == after.mover);
            let is_alive = after.winning_points(after.mover).is_empty();
            let trouble = Some((is_alive, !is_poke, verdict.size, verdict.stones_needed(&after)));
            if trouble > most {
                (best, most) = (point, trouble);
            }
        }
        Some(best)
    }

    /// Every empty cell with the network's probability for it, the likeliest first.
    pub(crate) fn instincts(&mut self, grid: &Grid) -> Vec<(Point, f32)> {
        let opinion = self.evaluator.evaluate(grid);
        let mut odds: Vec<_> = grid.empty.iter().map(|p| (p, opinion.logit(p))).collect();
        softmax(&mut odds);
        odds.sort_by(|a, b| b.1.total_cmp(&a.1));
        odds
    }
}
