//! The search of self-play, which improves on the policy with only a few dozen visits.
//!
//! It follows Danihelka and others, "Policy improvement by planning with Gumbel" (2022): sample
//! moves without replacement, then halve the field round by round.

use rand::RngExt;
use rand::rngs::SmallRng;

use super::leaf::softmax;
use super::node::{Finding, Leaf, Node};
use super::{NEVER, Visit, Worker};
use crate::grid::{Grid, Point};

/// The logits that one unit of value is worth.
const VALUE_WEIGHT: f32 = 16.0;

/// A search's move, and its targets for training.
pub(crate) struct Improvement {
    pub(crate) point: Point,
    pub(crate) value: f32,
    pub(crate) policy: Vec<(Point, f32)>,
}

/// Searches an unfinished game with about `visits` visits.
pub(crate) fn improve(
    grid: &Grid,
    visits: u32,
    worker: &mut Worker,
    rng: &mut SmallRng,
) -> Improvement {
    let leaf = worker.leaves.get(grid);
    let mut drawn: Vec<_> = (leaf.moves.iter())
        .map(|&candidate| (candidate, candidate.logit() - (-rng.random::<f32>().ln()).ln()))
        .collect();
    drawn.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
    let mut root = Node::default();
    root.pending += 1;
    root.ascend(
        &[],
        Finding::Leaf(Leaf { moves: drawn.iter().map(|entry| entry.0).collect(), ..leaf }),
    );

    let width = drawn.len().min(if visits < 64 { 8 } else { 16 });
    let mut field: Vec<usize> = (0..width).collect();
    let rounds = width.next_power_of_two().ilog2();
    while field.len() > 1 && root.leaf.proof.is_none() {
        for _ in 0..(visits / rounds / field.len() as u32).max(1) {
            for &index in &field {
                let visit = Visit::begin(&mut root, grid, Some(index), NEVER);
                root.ascend(&visit.path, visit.find(worker));
            }
        }
        let score = |index: usize| {
            let value = root.children.get(index).map_or(-1.0, |child| -child.value());
            drawn[index].1 + VALUE_WEIGHT * value
        };
        field.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
        field.truncate(field.len().div_ceil(2));
    }

    let point = if root.leaf.proof.is_some() { root.best() } else { drawn[field[0]].0.point };
    let (policy, value) = improved_policy(&root);
    let value = if root.leaf.proof.is_some() { root.value() } else { value };
    Improvement { point, value, policy }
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
