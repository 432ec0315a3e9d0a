//! How far each cell is from a side's edges when bridges and edge templates count as joined.
//!
//! Overlaps between carriers are ignored, so these are hints for the network and never proofs.

use std::array;

use hex_core::Color;

use super::{Grid, PointSet, STEPS};

/// The cells that a stone on the third row needs for the ziggurat, the template that joins it to
/// the top edge, as steps from the stone. The template has two mirror images.
const ZIGGURATS: [[(i32, i32); 8]; 2] = [
    [(1, 0), (0, -1), (1, -1), (2, -1), (0, -2), (1, -2), (2, -2), (3, -2)],
    [(-1, 0), (-1, -1), (0, -1), (1, -1), (-1, -2), (0, -2), (1, -2), (2, -2)],
];

/// One side's bridges on one board.
pub(crate) struct Routes<'a> {
    grid: &'a Grid,
    color: Color,
    /// For each direction, the points whose neighbours in it and in the next are both empty.
    open: [PointSet; 6],
}

/// Expands `body` once for each direction, so that every shift is by a constant.
macro_rules! each_direction {
    (|$direction:ident| $body:expr) => {
        each_direction!($direction, $body, 0 1 2 3 4 5)
    };
    ($direction:ident, $body:expr, $($value:literal)*) => {
        [$({ let $direction: usize = $value; $body }),*]
    };
}

impl<'a> Routes<'a> {
    /// Distances are told apart below this.
    pub(crate) const HORIZON: usize = 8;

    pub(crate) fn new(grid: &'a Grid, color: Color) -> Routes<'a> {
        let beside = each_direction!(|d| grid.empty.shifted(STEPS[(d + 3) % 6]));
        Routes { grid, color, open: array::from_fn(|d| beside[d] & beside[(d + 1) % 6]) }
    }

    /// The empty cells inside the side's bridges, those to an edge included.
    pub(crate) fn carriers(&self) -> PointSet {
        let own = self.grid.stones[self.color];
        // Each bridge is found from both ends, and each end reports one of its two cells.
        union(each_direction!(|d| {
            (own & self.open[d] & own.shifted(bridge((d + 3) % 6))).shifted(STEPS[d])
        }))
    }

    /// For each `n`, the cells that join an edge with exactly `n` more stones, their own included.
    pub(crate) fn layers(&self, edge: usize) -> [PointSet; Routes::HORIZON] {
        let [near, far] = self.grid.edges(self.color);
        let own = self.grid.stones[self.color] - (near | far);
        let start = [near, far][edge];
        let mut reached = PointSet::default();
        let mut touched = self.step(start) | self.ziggurats(edge, start);
        array::from_fn(|distance| {
            let before = reached;
            let mut more = (touched & if distance == 0 { own } else { self.grid.empty }) - reached;
            while !more.is_empty() {
                reached |= more;
                touched |= self.step(more);
                more = (touched & own) - reached;
            }
            reached - before
        })
    }

    /// Whatever touches `from` or lies a bridge away.
    fn step(&self, from: PointSet) -> PointSet {
        from.grown() | union(each_direction!(|d| (from & self.open[d]).shifted(bridge(d))))
    }

    /// The third-row points that have room for a ziggurat to an edge.
    fn ziggurats(&self, edge: usize, line: PointSet) -> PointSet {
        // Turns a step given for the top edge into the opposite of that step for this edge.
        let back = |(across, down): (i32, i32)| {
            let sign = if edge == 0 { -1 } else { 1 };
            match self.color {
                Color::Black => (sign * across, sign * down),
                Color::White => (sign * down, sign * across),
            }
        };
        let free = self.grid.empty | self.grid.stones[self.color];
        let third_row = line.shifted(back((0, -3)));
        union(ZIGGURATS.map(|needs| {
            needs.into_iter().fold(third_row, |fits, step| fits & free.shifted(back(step)))
        }))
    }
}

/// The step across the bridge whose carrier lies in a direction and the next.
#[inline(always)]
const fn bridge(direction: usize) -> (i32, i32) {
    let (first, second) = (STEPS[direction], STEPS[(direction + 1) % 6]);
    (first.0 + second.0, first.1 + second.1)
}

#[inline(always)]
fn union<const N: usize>(sets: [PointSet; N]) -> PointSet {
    sets.into_iter().fold(PointSet::default(), |all, set| all | set)
}
