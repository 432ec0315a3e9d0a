//! The shape of a ladder: one side pushes along its own edge, and the other stays between it and that edge.

use hex_core::Color;

use super::{Grid, Point, PointSet};

impl Grid {
    /// How many lines lie between `point` and the nearer of `color`'s edges, plus one, and which edge that is.
    pub(crate) fn row_from_edge(&self, color: Color, point: Point) -> (usize, usize) {
        let line = if color == Color::Black { point.row() } else { point.column() };
        if 2 * line <= self.side() { (line, 0) } else { (self.side() + 1 - line, 1) }
    }

    /// The pusher's stones in the ladder that ends at `point`, if there is one of two stones or more.
    pub(crate) fn ladder_at(&self, color: Color, point: Point) -> Option<PointSet> {
        let (row, edge) = self.row_from_edge(color, point);
        let along = if color == Color::Black { [0, 3] } else { [1, 4] };
        let is_held_off = |stone: Point| {
            let around = PointSet::from_iter([stone]).grown().iter();
            around
                .filter(|&next| self.row_from_edge(color, next) == (row - 1, edge))
                .all(|next| !self.empty.contains(next) && !self.stones[color].contains(next))
        };
        let stones = along.into_iter().map(|direction| {
            let behind = std::iter::successors(Some(point.neighbour(direction)), |stone| {
                Some(stone.neighbour(direction)).filter(|_| self.stones[color].contains(*stone))
            });
            behind
                .take_while(|&stone| self.stones[color].contains(stone) && is_held_off(stone))
                .chain([point])
                .collect::<PointSet>()
        });
        (2..=4)
            .contains(&row)
            .then(|| stones.max_by_key(PointSet::len))
            .flatten()
            .filter(|stones| stones.len() >= 2)
    }
}
