//! The board as the searches see it: sets of bits that are cheap to copy and to flood.

mod dead;
mod ladder;
mod point;
mod point_set;
mod routes;
#[cfg(test)]
pub(crate) mod tests;

use std::sync::LazyLock;

use hex_core::{Board, ByColor, Color, Size};

pub(crate) use point::{Point, STEPS};
pub(crate) use point_set::PointSet;
pub(crate) use routes::Routes;

/// For each size, the frame's lines along each side's two edges, top or left first.
static EDGES: LazyLock<Vec<ByColor<[PointSet; 2]>>> = LazyLock::new(|| {
    let edges = |side: usize| ByColor {
        black: [0, side + 1].map(|row| (1..=side).map(|at| Point::new(at, row)).collect()),
        white: [0, side + 1].map(|column| (1..=side).map(|at| Point::new(column, at)).collect()),
    };
    (0..=usize::from(Size::MAX.get())).map(edges).collect()
});

/// Stones and the side to move. The frame counts as stones of the side that owns each edge.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub(crate) size: Size,
    pub(crate) stones: ByColor<PointSet>,
    pub(crate) empty: PointSet,
    pub(crate) mover: Color,
}

impl Grid {
    pub(crate) fn new(board: &Board, mover: Color) -> Grid {
        let size = board.size();
        let holding = |stone| -> PointSet {
            size.cells().filter(|&cell| board.stone(cell) == stone).map(Point::from).collect()
        };
        let stones = ByColor::from_fn(|color| {
            let [near, far] = EDGES[usize::from(size.get())][color];
            near | far | holding(Some(color))
        });
        Grid { size, stones, empty: holding(None), mover }
    }

    pub(crate) fn side(&self) -> usize {
        usize::from(self.size.get())
    }

    pub(crate) fn edges(&self, color: Color) -> [PointSet; 2] {
        EDGES[self.side()][color]
    }

    pub(crate) fn place(&mut self, color: Color, point: Point) {
        debug_assert!(self.empty.contains(point));
        self.empty.remove(point);
        self.stones[color].insert(point);
    }

    /// Puts the mover's stone on an empty point and passes the turn.
    pub(crate) fn play(&mut self, point: Point) {
        self.place(self.mover, point);
        self.mover = self.mover.opponent();
    }

    pub(crate) fn has_won(&self, color: Color) -> bool {
        let [near, far] = self.edges(color);
        near.flood(self.stones[color]).meets(far)
    }

    /// The chains of `color`: those of its two edges, then the loose ones.
    pub(crate) fn groups(&self, color: Color) -> Vec<PointSet> {
        let mut groups = self.edges(color).map(|edge| edge.flood(self.stones[color])).to_vec();
        let mut loose = self.stones[color] - groups[0] - groups[1];
        while let Some(stone) = loose.iter().next() {
            let group = PointSet::from_iter([stone]).flood(loose);
            loose = loose - group;
            groups.push(group);
        }
        groups
    }

    /// The other cell of a bridge of the mover's into which `intrusion` was just played.
    pub(crate) fn bridge_reply(&self, intrusion: Point) -> Option<Point> {
        let own = self.stones[self.mover].ring(intrusion);
        let flanked = (own << 1 | own >> 5) & (own >> 1 | own << 5);
        let replies = flanked & self.empty.ring(intrusion);
        (replies != 0).then(|| intrusion.neighbour(replies.trailing_zeros() as usize))
    }

    /// The position after the mover's stone on an empty point.
    pub(crate) fn after(&self, point: Point) -> Grid {
        let mut after = self.clone();
        after.play(point);
        after
    }

    /// The empty points on which one stone would join `color`'s edges.
    pub(crate) fn winning_points(&self, color: Color) -> PointSet {
        let [near, far] = self.edges(color).map(|edge| edge.flood(self.stones[color]).grown());
        near & far & self.empty
    }

    /// The fewest further stones that would join `color`'s edges, unopposed.
    pub(crate) fn stones_needed(&self, color: Color) -> Option<u8> {
        let [mut reached, far] = self.edges(color);
        for needed in 0..=u8::MAX {
            reached = reached.flood(self.stones[color]);
            let next = (reached.grown() & self.empty) - reached;
            if reached.meets(far) {
                return Some(needed);
            } else if next.is_empty() {
                break;
            }
            reached |= next;
        }
        None
    }

    /// The wins in one if there are any, or else the blocks of a loss in one, or else every move.
    pub(crate) fn sensible_moves(&self) -> PointSet {
        [self.mover, self.mover.opponent()]
            .into_iter()
            .map(|color| self.winning_points(color))
            .find(|points| !points.is_empty())
            .unwrap_or(self.empty)
    }
}
