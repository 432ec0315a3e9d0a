//! A round is a matching of the greatest weight, among the meetings that the rules allow.

use std::cmp::Reverse;
use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

use crate::event::{Event, Meeting};
use crate::history::{History, seat};

/// A matching takes cubic time, so a large field is paired in blocks of this many, from the top.
/// A block that cannot be paired takes in its neighbours, so a round is found whenever one exists.
const BLOCK: usize = 64;

/// What each flaw of a meeting costs. Each outweighs any sum of those after it. There is no swap,
/// so the balance of colours comes before scores.
const UNEQUAL_COLORS: i128 = 1 << 80;
const SCORE_GAP_SQUARED: i128 = 1 << 50;
const SAME_COLOR_AGAIN: i128 = 1 << 36;
const FLAWLESS: i128 = 1 << 90;

struct Field<'a> {
    histories: &'a [History],
    /// By points and then seed. With an odd number, the last is `None`, and whoever meets it has the bye.
    ranked: Vec<Option<usize>>,
    /// In a double round each player has both colours.
    heeds_colors: bool,
}

impl Event {
    /// `None` if no round is possible.
    pub(crate) fn swiss_meetings(&self) -> Option<Vec<Meeting>> {
        let histories = &self.histories();
        let mut players: Vec<_> =
            (0..self.active.len()).filter(|&player| self.active[player]).collect();
        players.sort_by_key(|&player| Reverse(histories[player].points));
        let mut ranked: Vec<_> = players.iter().copied().map(Some).collect();
        ranked.resize(players.len().next_multiple_of(2), None);
        let field = Field { histories, ranked, heeds_colors: !self.double };
        let mut pairs = field.pair().filter(|_| players.len() >= 2)?;
        pairs.sort_by_key(|&(high, low)| (field.ranked[low].is_none(), high));
        let meeting = |(board, (high, low)): (usize, (usize, usize))| match field.ranked[low] {
            None => (players[high], None),
            // With equal claims, the higher player has Black on every other board.
            Some(other) if board % 2 == 0 => seat(histories, players[high], other),
            Some(other) => seat(histories, other, players[high]),
        };
        Some(pairs.into_iter().enumerate().map(meeting).collect())
    }
}

impl Field<'_> {
    /// Pairs of ranks, the higher first.
    fn pair(&self) -> Option<Vec<(usize, usize)>> {
        let (mut blocks, mut start, mut end) = (Vec::new(), 0, BLOCK.min(self.ranked.len()));
        while start < self.ranked.len() {
            match self.pair_block(start, end) {
                Some(pairs) => {
                    blocks.push((start, pairs));
                    (start, end) = (end, (end + BLOCK).min(self.ranked.len()));
                }
                None if end < self.ranked.len() => end = (end + BLOCK).min(self.ranked.len()),
                None => start = blocks.pop()?.0,
            }
        }
        Some(blocks.into_iter().flat_map(|(_, pairs)| pairs).collect())
    }

    fn pair_block(&self, start: usize, end: usize) -> Option<Vec<(usize, usize)>> {
        let mut graph = UnGraph::<(), i128>::default();
        let nodes: Vec<_> = (start..end).map(|_| graph.add_node(())).collect();
        let points = |rank: usize| self.ranked[rank].map(|player| self.histories[player].points);
        for high in start..end {
            // Within a score group, the top half meets the bottom half.
            let half_group = (start..end).filter(|&rank| points(rank) == points(high)).count() / 2;
            for low in high + 1..end {
                let ideal = if points(high) == points(low) { half_group } else { 0 };
                if let Some(cost) = self.cost(high, low) {
                    let misplaced = (low - high).abs_diff(ideal).pow(2) as i128;
                    graph.add_edge(
                        nodes[high - start],
                        nodes[low - start],
                        FLAWLESS - cost - misplaced,
                    );
                }
            }
        }
        let weight = |edge: rustworkx_core::petgraph::graph::EdgeReference<i128>| {
            Ok::<_, Infallible>(*edge.weight())
        };
        let Ok(matching) = max_weight_matching(&graph, true, weight, false);
        let ranks = |(one, other): (usize, usize)| (start + one.min(other), start + one.max(other));
        (2 * matching.len() == end - start).then(|| matching.into_iter().map(ranks).collect())
    }

    /// `None` if the rules forbid the meeting.
    fn cost(&self, high: usize, low: usize) -> Option<i128> {
        let one = &self.histories[self.ranked[high]?];
        let Some(opponent) = self.ranked[low] else {
            // Nothing matters more than that the bye goes to a lowest score.
            return (!one.had_bye).then(|| i128::from(one.points) * UNEQUAL_COLORS * 4);
        };
        let other = &self.histories[opponent];
        let forbidden = one.forbidden_color().filter(|_| self.heeds_colors);
        if one.has_met(opponent) || forbidden.is_some() && forbidden == other.forbidden_color() {
            return None;
        }
        let unequal = one.balance() * other.balance() > 0;
        let again = self.heeds_colors && one.colors.last() == other.colors.last();
        let gap = i128::from(one.points.abs_diff(other.points));
        Some(
            i128::from(unequal) * UNEQUAL_COLORS
                + gap * gap * SCORE_GAP_SQUARED
                + i128::from(again) * SAME_COLOR_AGAIN,
        )
    }
}
