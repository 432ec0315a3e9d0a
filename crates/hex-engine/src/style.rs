//! How a level turns the network's opinion into a move that suits its strength.

use std::fmt;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::grid::{Grid, Point, PointSet};
use crate::search::{Leaves, Node, softmax};

/// What a level does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Plays at sight, with no search.
    Glance(Glance),
    /// Searches, except at the start of a game.
    Search {
        /// The limit of each search.
        nodes: u32,
        /// Until the board has this many stones it plays at sight, which varies its games more than
        /// a search would.
        from_stones: usize,
    },
}

/// A draw from the policy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glance {
    /// Above 1, unlikely moves are played more often than the policy would play them.
    pub temperature: f32,
    /// Only this many moves are considered, the likeliest after the pull of nearby stones.
    pub breadth: usize,
}

/// The logits that a move gains by touching a stone of its own, and by lying within two steps of
/// the opponent's last. They make a weak move look like a beginner's, and not like a stray one.
const PULL: f32 = 1.0;

/// How far a search may stray from its best move.
struct Variety {
    /// The most value that it may give up.
    value: f32,
    /// The least share of the best move's visits that another must have had.
    visits: f32,
}

/// Games part most cheaply in the opening, where many moves are about as good.
const OPENING_STONES: usize = 10;
const OPENING_VARIETY: Variety = Variety { value: 0.08, visits: 0.02 };
const LATER_VARIETY: Variety = Variety { value: 0.03, visits: 0.25 };

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Style::Glance(Glance { temperature, breadth }) => {
                write!(f, "temperature {temperature} breadth {breadth}")
            }
            Style::Search { nodes, from_stones } => {
                write!(f, "nodes {nodes} from_stones {from_stones}")
            }
        }
    }
}

impl Glance {
    pub(crate) const OPENING: Glance = Glance { temperature: 1.2, breadth: 12 };

    pub(crate) fn choose(
        self,
        grid: &Grid,
        last: Option<Point>,
        leaves: &mut Leaves,
        rng: &mut SmallRng,
    ) -> Point {
        let [near, far] = grid.edges(grid.mover);
        let pulls = [
            (grid.stones[grid.mover] - near - far).grown(),
            PointSet::from_iter(last).grown().grown(),
        ];
        // The hotter the draw, the more it needs the pull; at 1 and below it has none.
        let pull = PULL * (1.0 - 1.0 / self.temperature).max(0.0);
        let mut odds: Vec<_> = (leaves.get(grid).moves.iter())
            .map(|candidate| {
                let pulls = pulls.iter().filter(|cells| cells.contains(candidate.point)).count();
                (candidate.point, candidate.logit() / self.temperature + pull * pulls as f32)
            })
            .collect();
        odds.sort_by(|a, b| b.1.total_cmp(&a.1));
        odds.truncate(self.breadth);
        softmax(&mut odds);
        odds.choose_weighted(rng, |entry| entry.1).map_or(odds[0].0, |entry| entry.0)
    }
}

pub(crate) fn stones(grid: &Grid) -> usize {
    grid.size.area() - grid.empty.iter().count()
}

/// A search's best move or one nearly as good, so that a line that beat a level once is no recipe.
pub(crate) fn vary(grid: &Grid, root: &Node, rng: &mut SmallRng) -> Point {
    let variety = if stones(grid) < OPENING_STONES { OPENING_VARIETY } else { LATER_VARIETY };
    let best = root.best();
    let leader = root.tried().find(|(candidate, _)| candidate.point == best);
    let (Some((_, leader)), None) = (leader, root.leaf.proof) else { return best };
    let rivals: Vec<_> = (root.tried())
        .filter(|(_, child)| child.leaf.proof.is_none())
        .filter(|(_, child)| child.value() <= leader.value() + variety.value)
        .filter(|(_, child)| child.visits as f32 >= variety.visits * leader.visits as f32)
        .collect();
    rivals
        .choose_weighted(rng, |(_, child)| child.visits.isqrt())
        .map_or(best, |rival| rival.0.point)
}
