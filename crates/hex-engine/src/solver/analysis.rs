//! What can be proven about a position without trying any move.

use hex_core::{ByColor, Color};

use super::connections::{Connections, MAX_EMPTY, Span};
use crate::grid::{Grid, Point, PointSet};

/// A proven result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Verdict {
    pub(crate) winner: Color,
    /// The move with which a mover who wins must start. With none, any move keeps the win.
    pub(super) key: Option<Point>,
    /// The winner would still win if every empty cell but these went to the loser.
    pub(crate) proof: PointSet,
    /// The positions in the proof's tree. It follows from the position alone.
    pub(super) size: u32,
    /// The positions that a search visits to find the proof, as if it remembered no others. It too
    /// follows from the position alone.
    pub(super) work: u64,
}

impl Verdict {
    /// If the mover wins, a move that keeps the win and wastes no time.
    pub(crate) fn winning_move(&self, grid: &Grid) -> Option<Point> {
        if self.winner != grid.mover {
            return None;
        }
        let needed_after = |&point: &Point| self.stones_needed(&grid.after(point));
        self.key.or_else(|| self.proof.iter().min_by_key(needed_after))
    }

    /// The length of the winner's shortest route through the proof, which the loser cannot cut.
    pub(crate) fn stones_needed(&self, grid: &Grid) -> Option<u8> {
        Grid { empty: grid.empty & self.proof, ..grid.clone() }.stones_needed(self.winner)
    }
}

/// The outcome of [`Analyst::analyse`].
pub(crate) enum Analysis {
    Decided(Verdict),
    Open(Box<Open>),
}

/// A position that needs a search.
pub(crate) struct Open {
    /// The position with its dead and captured cells filled, which has the same winner.
    pub(super) filled: Grid,
    pub(super) captured: ByColor<PointSet>,
    /// If the mover can win at all, one of these wins. Never empty.
    pub(crate) must_play: PointSet,
    /// The cells with which the opponent refutes the other moves.
    pub(crate) threats: PointSet,
}

/// Applies dead cells, captured cells and virtual connections.
#[derive(Default)]
pub(crate) struct Analyst(Connections);

impl Analyst {
    pub(crate) fn analyse(&mut self, grid: &Grid) -> Analysis {
        let mut filled = grid.clone();
        let captured = fill_in(&mut filled);
        let decided = |winner, key, carrier: PointSet| {
            let proof = carrier | captured[winner];
            Analysis::Decided(Verdict { winner, key, proof, size: 1, work: 1 })
        };
        if let Some(winner) = Color::ALL.into_iter().find(|&color| filled.has_won(color)) {
            return decided(winner, None, PointSet::default());
        }
        let (mut must_play, mut threats) = (filled.empty, PointSet::default());
        if filled.empty.iter().count() <= MAX_EMPTY {
            for color in [grid.mover.opponent(), grid.mover] {
                match self.0.span(&filled, color) {
                    Span::Joined { key, carrier } => return decided(color, key, carrier),
                    Span::Threats { in_all, in_any } if color != grid.mover => {
                        (must_play, threats) = (in_all, in_any);
                    }
                    Span::Threats { .. } => {}
                }
            }
        }
        Analysis::Open(Box::new(Open { filled, captured, must_play, threats }))
    }
}

/// Fills the dead cells and the captured pairs, and returns the cells that each side captured.
///
/// A side has captured two neighbouring cells if its stone on either would kill the other: it can
/// answer a move in one with the other, so both are as good as its own.
fn fill_in(grid: &mut Grid) -> ByColor<PointSet> {
    let mut captured = ByColor::<PointSet>::default();
    loop {
        let before = grid.empty;
        for point in before.iter() {
            if !grid.empty.contains(point) {
                continue;
            } else if grid.is_dead(point) {
                grid.place(grid.mover, point);
            } else if let Some((color, partner)) = captor(grid, point) {
                for point in [point, partner] {
                    grid.place(color, point);
                    captured[color].insert(point);
                }
            }
        }
        if grid.empty == before {
            return captured;
        }
    }
}

fn captor(grid: &Grid, point: Point) -> Option<(Color, Point)> {
    let pairs = Color::ALL.into_iter().flat_map(|color| (0..3).map(move |d| (color, d)));
    pairs.map(|(color, d)| (color, d, point.neighbour(d))).find_map(|(color, d, partner)| {
        let captures = grid.empty.contains(partner)
            && grid.would_die(point, color, d)
            && grid.would_die(partner, color, d + 3);
        captures.then_some((color, partner))
    })
}
