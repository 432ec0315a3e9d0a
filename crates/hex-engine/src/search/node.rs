//! The search tree, and the choice among a node's moves.

use std::sync::Arc;

use arrayvec::ArrayVec;
use hex_core::Color;

use super::history::{Context, Evidence, History};
use crate::grid::Point;

/// How much the policy counts against the values found so far.
const EXPLORATION: f32 = 0.41;
/// Exploration grows with this power of a node's visits.
const EXPLORATION_POWER: f32 = 0.57;
/// How much worse than its parent an untried move is assumed to be, once all others are tried.
const UNTRIED_PENALTY: f32 = 0.045;
/// In the choice of a move, one unit of value is worth this much of the logarithm of its visits.
const VALUE_AGAINST_VISITS: f32 = 18.0;
/// The history changes the order of this many of a node's likeliest moves.
const REORDERED_MOVES: usize = 10;

/// A move and its probability. Candidates sort by probability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate {
    /// The upper half of the `f32`, which halves the tree's memory.
    prior: u16,
    pub(crate) point: Point,
}

impl Candidate {
    pub(super) fn new(point: Point, prior: f32) -> Candidate {
        Candidate { prior: (prior.max(1e-15).to_bits() >> 16) as u16, point }
    }

    pub(crate) fn prior(self) -> f32 {
        f32::from_bits(u32::from(self.prior) << 16)
    }

    /// The logarithm of its probability.
    pub(crate) fn logit(self) -> f32 {
        self.prior().ln()
    }
}

/// A certain result for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    Win,
    Loss,
}

/// What is known of a position before any search.
#[derive(Clone, Debug, Default)]
pub(crate) struct Leaf {
    /// The moves worth a look, likeliest first. Empty only while the leaf is being evaluated.
    pub(crate) moves: Arc<[Candidate]>,
    /// From −1 to 1, for the side to move.
    pub(crate) value: f32,
    pub(crate) proof: Option<Proof>,
}

/// A position in the tree. Values are for the side to move in it.
#[derive(Debug, Default)]
pub(crate) struct Node {
    pub(crate) leaf: Leaf,
    /// The positions after the first few of the leaf's moves; the rest are untried.
    pub(crate) children: Vec<Node>,
    pub(crate) visits: u32,
    /// Visits that other threads have begun. They count as losses for the parent until they end.
    pub(super) pending: u32,
    pub(super) analysed: bool,
    /// A move that analysis has proven to win.
    pub(super) key: Option<Point>,
    pub(super) mean: f32,
    pub(super) context: Context,
    /// What the history holds of the network's error here, and of the move that led here.
    pub(super) error: Evidence,
    pub(super) lead: Evidence,
}

impl Node {
    pub(super) fn root(mover: Color) -> Node {
        Node { context: Context::new(mover), ..Node::default() }
    }

    pub(crate) fn value(&self) -> f32 {
        match self.leaf.proof {
            Some(Proof::Win) => 1.0,
            Some(Proof::Loss) => -1.0,
            None => self.mean,
        }
    }

    /// The moves that have been tried, with the positions after them.
    pub(crate) fn tried(&self) -> impl Iterator<Item = (Candidate, &Node)> {
        self.leaf.moves.iter().copied().zip(&self.children)
    }

    /// A proven win, or else the open move that is best by visits and value together, or else the
    /// move that took longest to refute.
    pub(crate) fn best(&self) -> Point {
        // Floats that are not negative sort as their bits do.
        let rank = |child: &Node| match (child.leaf.proof, child.visits as f32) {
            (Some(Proof::Loss), visits) => (2, visits.to_bits()),
            (None, visits) => (1, (visits * (-VALUE_AGAINST_VISITS * child.mean).exp()).to_bits()),
            (Some(Proof::Win), visits) => (0, visits.to_bits()),
        };
        let untried = self.leaf.moves.get(self.children.len()).map(|&next| ((1, 0), next));
        let tried = self.tried().map(|(candidate, child)| (rank(child), candidate));
        let best = tried.chain(untried).max().map(|(_, candidate)| candidate.point);
        self.key.or(best).expect("an evaluated position has a move")
    }

    /// The child at `index`, which is made if it is the first untried move.
    pub(super) fn child(&mut self, index: usize) -> &mut Node {
        if index == self.children.len() {
            // Most nodes never get a second child, so the usual room for four would be waste.
            self.children.reserve_exact(usize::from(index == 0));
            let context = self.context.after(self.leaf.moves[index].point);
            self.children.push(Node { context, ..Node::default() });
        }
        &mut self.children[index]
    }

    /// Before any move is tried, promotes those that did well elsewhere in the tree.
    pub(super) fn reorder(&mut self, history: &History) {
        if !self.children.is_empty() {
            return;
        }
        let moves = Arc::make_mut(&mut self.leaf.moves);
        let count = moves.len().min(REORDERED_MOVES);
        let likeliest = &mut moves[..count];
        let odds = |c: &Candidate| c.prior() * history.promise(self.context, c.point);
        let odds: ArrayVec<f32, REORDERED_MOVES> = likeliest.iter().map(odds).collect();
        let scale = likeliest.iter().map(|c| c.prior()).sum::<f32>() / odds.iter().sum::<f32>();
        for (candidate, odds) in likeliest.iter_mut().zip(odds) {
            *candidate = Candidate::new(candidate.point, odds * scale);
        }
        likeliest.sort_unstable_by(|a, b| b.cmp(a));
    }

    /// The PUCT rule. Untried moves share one value, so only the likeliest of them competes.
    pub(super) fn most_urgent(&self) -> usize {
        let urge = EXPLORATION * ((self.visits + self.pending) as f32).powf(EXPLORATION_POWER);
        // A one-sided position is searched more widely, for the move that would upset it.
        let urge = urge / (1.1 - self.mean * self.mean).sqrt();
        let (mut best, mut tried) = ((f32::NEG_INFINITY, 0), 0.0);
        for (index, (candidate, child)) in self.tried().enumerate() {
            tried += candidate.prior();
            let (visits, pending) = (child.visits as f32, child.pending as f32);
            let value = -(child.mean * visits + pending) / (visits + pending);
            let score = value + urge * candidate.prior() / (1.0 + visits + pending);
            if score > best.0 && child.leaf.proof.is_none() {
                best = (score, index);
            }
        }
        match self.leaf.moves.get(self.children.len()) {
            Some(next)
                if self.mean - UNTRIED_PENALTY * tried.sqrt() + urge * next.prior() > best.0 =>
            {
                self.children.len()
            }
            _ => best.1,
        }
    }
}
