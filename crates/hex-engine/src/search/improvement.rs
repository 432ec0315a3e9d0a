//! The search of self-play, which improves on the policy with only a few dozen visits.
//!
//! Its target is that of Danihelka and others, "Policy improvement by planning with Gumbel" (2022):
//! the policy, shifted by each move's value. It shares its visits in proportion to a softened form
//! of that target, which wastes fewer of them than the paper's sequential halving does.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use super::history::History;
use super::leaf::softmax;
use super::node::Node;
use super::{NEVER, Visit, Worker};
use crate::grid::{Grid, Point};

/// The logits that one unit of value is worth.
const VALUE_WEIGHT: f32 = 16.0;
/// Visits are spread more widely than the target is.
const TEMPERATURE: f32 = 1.5;
/// The value that an untried move is given on trust. It fades as the move is visited.
const OPTIMISM: f32 = 0.1;

/// A search's move, and its targets for training.
pub(crate) struct Improvement {
    pub(crate) point: Point,
    pub(crate) value: f32,
    pub(crate) policy: Vec<(Point, f32)>,
}

/// Searches an unfinished game with `visits` visits, and draws a move from the improved policy.
pub(crate) fn improve(
    grid: &Grid,
    visits: u32,
    worker: &mut Worker,
    rng: &mut SmallRng,
) -> Improvement {
    let (mut root, mut history) = (Node::root(grid.mover), History::default());
    while root.visits <= visits && root.leaf.proof.is_none() {
        let first = most_wanted(&root);
        let visit = Visit::begin(&mut root, &history, grid, first, NEVER);
        root.ascend(&visit.path, visit.find(worker), &mut history);
    }
    let (policy, value) = improved_policy(&root);
    if root.leaf.proof.is_some() {
        return Improvement { point: root.best(), value: root.value(), policy };
    }
    let drawn = policy.choose_weighted(rng, |entry| entry.1).expect("the shares add up to 1");
    Improvement { point: drawn.0, value, policy }
}

/// The open move whose visits lag furthest behind its share. Untried moves share one value, so only
/// the likeliest of them competes. A root that has not been evaluated has none.
pub(super) fn most_wanted(root: &Node) -> Option<usize> {
    let moves = root.leaf.moves.iter().take(root.children.len() + 1).enumerate();
    let wants = moves.filter_map(|(index, candidate)| {
        let (value, visits) = match root.children.get(index) {
            Some(child) if child.leaf.proof.is_some() => return None,
            Some(child) => (-child.value(), 1.0 + child.visits as f32),
            None => (root.value(), 1.0),
        };
        let hope = candidate.logit() + VALUE_WEIGHT * (value + OPTIMISM / visits.sqrt());
        Some((index, hope / TEMPERATURE - visits.ln()))
    });
    wants.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

/// The policy shifted by each move's value, and the position's value under that policy.
fn improved_policy(root: &Node) -> (Vec<(Point, f32)>, f32) {
    let (weight, total) = root.tried().fold((0.0, 0.0), |(weight, total), (candidate, child)| {
        let odds = candidate.logit().exp();
        (weight + odds, total - odds * child.value())
    });
    // An untried move is taken to be as good as the policy's average.
    let untried = if root.children.is_empty() { root.value() } else { total / weight };
    let value_of = |index: usize| root.children.get(index).map_or(untried, |child| -child.value());
    let mut policy: Vec<_> = (root.leaf.moves.iter().enumerate())
        .map(|(index, c)| (c.point, c.logit() + VALUE_WEIGHT * value_of(index)))
        .collect();
    softmax(&mut policy);
    let value = policy.iter().enumerate().map(|(index, entry)| entry.1 * value_of(index)).sum();
    (policy, value)
}
