//! Of the moves that win, one that ends the game soon.

use super::node::Candidate;
use crate::grid::{Grid, Point};
use crate::limit::Limit;
use crate::solver::{Analysis, Analyst};

/// The most moves that are analysed besides the proven one.
const MAX_TRIES: usize = 10;

/// `proven`, or a move along the mover's shortest route that provably wins with fewer stones.
pub(super) fn quickest_win(
    grid: &Grid,
    proven: Point,
    moves: &[Candidate],
    analyst: &mut Analyst,
    limit: Limit,
) -> Point {
    let after = |point| grid.after(point);
    let needed = grid.stones_needed(grid.mover);
    let shortcuts = (moves.iter().map(|candidate| candidate.point))
        .filter(|&point| point != proven && after(point).stones_needed(grid.mover) < needed);
    let cost = |point| match analyst.analyse(&after(point)) {
        Analysis::Decided(verdict) if verdict.winner == grid.mover => {
            Some((verdict.stones_needed(&after(point))?, point))
        }
        _ => None,
    };
    let tries = [proven].into_iter().chain(shortcuts.take(MAX_TRIES));
    let costs = tries.take_while(|_| !limit.is_spent(0)).filter_map(cost);
    costs.min_by_key(|&(stones, _)| stones).map_or(proven, |(_, point)| point)
}
