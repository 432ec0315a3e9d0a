//! Dead cells: those whose colour cannot change who wins, however the board fills.

use std::array;
use std::sync::LazyLock;

use hex_core::Color;

use super::{Grid, Point, PointSet};

/// Indexed by the ring of Black's neighbours, then by that of White's.
static DEAD: LazyLock<[[bool; 64]; 64]> = LazyLock::new(|| {
    array::from_fn(|black| {
        array::from_fn(|white| is_useless(black, white) || is_useless(white, black))
    })
});

/// Whether every way through a cell has a way round it, along the side's own stones.
fn is_useless(own: usize, other: usize) -> bool {
    let holds = |ring: usize, direction: usize| ring >> (direction % 6) & 1 == 1;
    let is_arc = |from: usize, to: usize| (from + 1..to).all(|between| holds(own, between));
    (0..6).all(|a| {
        (a + 1..6).all(|b| holds(other, a) || holds(other, b) || is_arc(a, b) || is_arc(b, a + 6))
    })
}

impl Grid {
    /// Whether the six neighbours alone show an empty point to be dead.
    pub(crate) fn is_dead(&self, point: Point) -> bool {
        let ring = |stones: &PointSet| usize::from(stones.ring(point));
        DEAD[ring(&self.stones.black)][ring(&self.stones.white)]
    }

    /// Whether an empty point would be dead if `color` took its empty neighbour in a direction.
    pub(crate) fn would_die(&self, point: Point, color: Color, direction: usize) -> bool {
        let ring = |color| usize::from(self.stones[color].ring(point));
        // The table treats the colours alike.
        DEAD[ring(color) | 1 << direction][ring(color.opponent())]
    }
}
