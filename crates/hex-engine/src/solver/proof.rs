//! The search for a proof.
//!
//! It is depth-first, but in rounds: a move that takes long has to share the work with the next ones.
//! Otherwise one poor first move, which loses or only wins slowly, could cost any amount of time.
//!
//! The work is counted as if no position were remembered. So a verdict follows from its position alone,
//! whatever the solver was asked before and however often it was interrupted.

use std::sync::Arc;

use super::Solver;
use super::analysis::{Analysis, Open, Verdict};
use crate::grid::{Grid, Point};

/// The table of positions is emptied at this size, about 60 MB.
const MAX_KNOWN: usize = 100_000;
/// The work that the likeliest move may take in the first round. It doubles with each round.
const FIRST_ALLOWANCE: u64 = 32;
/// A move that stays unsolved leaves the next one its own share, divided by this.
const SHARE_DIVISOR: u64 = 4;

/// What the solver remembers of a position.
#[derive(Clone)]
pub(super) enum Known {
    Solved(Verdict),
    /// Its proof needs more work than `tried`.
    Unsolved {
        choice: Arc<Choice>,
        tried: u64,
    },
}

/// An open position, with the moves that matter in the network's order.
pub(super) struct Choice {
    open: Open,
    moves: Vec<Point>,
}

impl Solver {
    /// The verdict, or `None` if the nodes ran out.
    pub(super) fn solve(&mut self, grid: &Grid) -> Option<Verdict> {
        self.solve_within(grid, u64::MAX)?
    }

    /// The verdict, if its work is at most `limit`. The outer `None` means that the nodes ran out.
    pub(super) fn solve_within(&mut self, grid: &Grid, limit: u64) -> Option<Option<Verdict>> {
        let known = match self.known.get(grid) {
            _ if limit == 0 => return Some(None),
            Some(known) => known.clone(),
            None => self.examine(grid)?,
        };
        match known {
            Known::Solved(verdict) => Some((verdict.work <= limit).then_some(verdict)),
            Known::Unsolved { tried, .. } if tried >= limit => Some(None),
            Known::Unsolved { choice, .. } => {
                let verdict = self.try_moves(&choice, limit)?;
                self.remember(
                    grid,
                    verdict.map_or(Known::Unsolved { choice, tried: limit }, Known::Solved),
                );
                Some(verdict)
            }
        }
    }

    /// Spends a node on a new position.
    fn examine(&mut self, grid: &Grid) -> Option<Known> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let known = match self.analyst.analyse(grid) {
            Analysis::Decided(verdict) => Known::Solved(verdict),
            Analysis::Open(open) => {
                let opinion = self.evaluator.evaluate(&open.filled);
                let mut moves: Vec<_> = open.must_play.iter().collect();
                moves.sort_by(|&a, &b| opinion.logit(b).total_cmp(&opinion.logit(a)));
                Known::Unsolved { choice: Arc::new(Choice { open: *open, moves }), tried: 1 }
            }
        };
        self.remember(grid, known.clone());
        Some(known)
    }

    fn remember(&mut self, grid: &Grid, known: Known) {
        if self.known.len() == MAX_KNOWN {
            self.known.clear();
        }
        self.known.insert(grid.clone(), known);
    }

    fn try_moves(
        &mut self,
        Choice { open, moves }: &Choice,
        limit: u64,
    ) -> Option<Option<Verdict>> {
        let (mover, opponent) = (open.filled.mover, open.filled.mover.opponent());
        let (mut untested, mut refutation) = (open.must_play, open.threats);
        // A move that is tried again goes on from where it was, so only its latest work counts.
        let (mut spent, mut work, mut total) = (vec![0; moves.len()], 1, 1_u32);
        let mut allowance = FIRST_ALLOWANCE;
        while !untested.is_empty() {
            let mut share = allowance;
            for (&point, spent) in moves.iter().zip(&mut spent) {
                if !untested.contains(point) || share == 0 {
                    continue;
                }
                let elsewhere = work - *spent;
                let room = limit - elsewhere;
                let found = self.solve_within(&open.filled.after(point), share.min(room))?;
                if found.is_none() && room <= share {
                    return Some(None);
                }
                *spent = found.map_or(share, |verdict| verdict.work);
                work = elsewhere + *spent;
                let Some(Verdict { winner, mut proof, size, .. }) = found else {
                    share /= SHARE_DIVISOR;
                    continue;
                };
                if winner == mover {
                    proof.insert(point);
                    let (proof, size) = (proof | open.captured[mover], size.saturating_add(1));
                    return Some(Some(Verdict { winner, key: Some(point), proof, size, work }));
                }
                // The same reply refutes every move that lies outside its proof.
                untested = untested & proof;
                untested.remove(point);
                refutation |= proof;
                total = total.saturating_add(size);
            }
            allowance = allowance.saturating_mul(2);
        }
        let proof = refutation | open.captured[opponent];
        Some(Some(Verdict { winner: opponent, key: None, proof, size: total, work }))
    }
}

#[cfg(test)]
mod tests {
    use hex_core::{ByColor, Color};

    use super::*;
    use crate::grid::PointSet;
    use crate::grid::tests::{grid, points, random_games};

    #[test]
    fn a_first_move_that_is_too_hard_to_solve_does_not_hold_up_the_next() {
        // Black's column is walled in, so j19 wins at once, and otherwise most of the board is open.
        let column = |x: char| (1..19).map(|y| format!("{x}{y} ")).collect::<String>();
        let filled = grid(19, &column('j'), &(column('i') + &column('k') + "i19"));
        let [waste, win] = ["a1", "j19"].map(|cell| points(cell).iter().next().unwrap());
        assert!(Solver { nodes_left: 200, ..Solver::new() }.solve(&filled.after(waste)).is_none());

        let (captured, threats) = (ByColor::default(), PointSet::default());
        let open = Open { filled, captured, must_play: points("a1 j19"), threats };
        let mut solver = Solver { nodes_left: 200, ..Solver::new() };
        let verdict = solver.try_moves(&Choice { open, moves: vec![waste, win] }, u64::MAX);
        let verdict = verdict.flatten().unwrap();
        assert_eq!((verdict.winner, verdict.key), (Color::Black, Some(win)));
    }

    #[test]
    fn a_verdict_is_the_same_under_any_limit_that_covers_its_work() {
        let mut most_work = 0;
        for grid in random_games(8, 52).take(40) {
            let verdict = Solver { nodes_left: u32::MAX, ..Solver::new() }.solve(&grid).unwrap();
            let mut solver = Solver { nodes_left: u32::MAX, ..Solver::new() };
            for limit in [verdict.work / 3, verdict.work - 1] {
                assert_eq!(solver.solve_within(&grid, limit), Some(None), "{grid:?}");
            }
            assert_eq!(solver.solve_within(&grid, verdict.work), Some(Some(verdict)), "{grid:?}");
            most_work = most_work.max(verdict.work);
        }
        assert!(most_work > 4 * FIRST_ALLOWANCE, "{most_work}");
    }
}
