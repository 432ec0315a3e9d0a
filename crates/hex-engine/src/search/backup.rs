//! How the result of a visit climbs the tree, and what the history learns on the way.

use super::history::{Evidence, History};
use super::node::{Leaf, Node, Proof};
use crate::grid::{Point, PointSet};

/// The visits that the network's own value of a position is worth.
const LEAF_WEIGHT: f32 = 1.4;
/// How fast a move's say in its parent's value fades, as its own falls below the average.
const POOR_MOVE_FADE: f32 = 3.9;
/// The error that a node has found counts in the history with this power of its visits.
const ERROR_WEIGHT_POWER: f32 = 0.7;

/// What virtual connections say of a position.
pub(super) enum Tactics {
    WinWith(Point),
    /// The opponent wins, and needs only these cells.
    LostWithin(PointSet),
    /// No other move is needed to win.
    MustPlay(PointSet),
}

/// What a visit learned about the node at which it ended.
pub(super) enum Finding {
    Leaf(Leaf),
    Tactics(Tactics),
    Nothing,
}

impl Node {
    /// Ends the visit that went down `path`.
    pub(super) fn ascend(&mut self, path: &[usize], finding: Finding, history: &mut History) {
        match (path, finding) {
            ([index, rest @ ..], finding) => {
                self.children[*index].ascend(rest, finding, history);
                if self.children[*index].leaf.proof.is_some() {
                    self.leaf.proof = self.leaf.proof.or_else(|| self.proof_from_children());
                }
            }
            // Another thread may have evaluated the node meanwhile, and gone on below it.
            ([], Finding::Leaf(leaf)) if self.leaf.moves.is_empty() => {
                self.leaf = Leaf { proof: self.leaf.proof.or(leaf.proof), ..leaf };
                self.context.favourite = self.leaf.moves[0].point;
            }
            ([], Finding::Tactics(tactics)) => self.apply(&tactics),
            ([], _) => {}
        }
        self.pending -= 1;
        self.visits += 1;
        self.update_mean(history);
        self.note_leads(history);
    }

    /// Averages the network's corrected value with the values of the moves that are still open.
    fn update_mean(&mut self, history: &mut History) {
        let (mean, visits) = self.mean_of_open_moves();
        if visits > 0.0 {
            let error = Evidence::new(mean - self.leaf.value, visits.powf(ERROR_WEIGHT_POWER));
            history.note_error(self.context, &mut self.error, error);
        }
        let own = history.corrected(self.context, self.leaf.value);
        self.mean = (own * LEAF_WEIGHT + mean * visits) / (LEAF_WEIGHT + visits);
    }

    /// Tells the history how each tried move compares with the others.
    fn note_leads(&mut self, history: &mut History) {
        let weight_of = |child: &Node| (child.visits as f32).sqrt();
        let weights: f32 = self.children.iter().map(weight_of).sum();
        let total: f32 = self.children.iter().map(|child| weight_of(child) * child.value()).sum();
        for (candidate, child) in self.leaf.moves.iter().zip(&mut self.children) {
            let (own, others) = (weight_of(child), weights - weight_of(child));
            if others > 0.0 {
                let lead = (total - own * child.value()) / others - child.value();
                let lead = Evidence::new(lead, own * others / weights);
                history.note_lead(self.context, candidate.point, &mut child.lead, lead);
            }
        }
    }

    /// Fades the subtree's evidence, to match [`History::fade`].
    pub(super) fn fade(&mut self) {
        self.error.fade();
        self.lead.fade();
        self.children.iter_mut().for_each(Node::fade);
    }

    /// The value of the moves that are still open, and their visits. A poor move was visited only to
    /// be ruled out, so it counts for less than its visits.
    fn mean_of_open_moves(&self) -> (f32, f32) {
        let open = self.children.iter().filter(|child| child.leaf.proof.is_none());
        let visits: f32 = open.clone().map(|child| child.visits as f32).sum();
        if visits == 0.0 {
            return (0.0, 0.0);
        }
        let mean_with = |share: &dyn Fn(f32) -> f32| {
            let (weights, total) = open.clone().fold((0.0, 0.0), |(weights, total), child| {
                let weight = child.visits as f32 * share(-child.mean);
                (weights + weight, total - weight * child.mean)
            });
            total / weights
        };
        let average = mean_with(&|_| 1.0);
        let mean = mean_with(&|value| (POOR_MOVE_FADE * (value - average).min(0.0)).exp());
        (mean, visits)
    }

    /// Takes in what analysis has proven about an evaluated node.
    pub(super) fn apply(&mut self, tactics: &Tactics) {
        self.analysed = true;
        let proof = match *tactics {
            Tactics::WinWith(point) => {
                self.key = Some(point);
                Some(Proof::Win)
            }
            Tactics::LostWithin(_) => Some(Proof::Loss),
            Tactics::MustPlay(_) if self.leaf.proof.is_some() => None,
            // The node keeps its moves, since a lost side must still play one.
            Tactics::MustPlay(points) if !self.has_move_in(points) => Some(Proof::Loss),
            Tactics::MustPlay(points) => {
                // Other threads may be below a child, so children are ruled out and not removed.
                let (tried, untried) = self.leaf.moves.split_at(self.children.len());
                for (candidate, child) in tried.iter().zip(&mut self.children) {
                    if !points.contains(candidate.point) {
                        child.leaf.proof.get_or_insert(Proof::Win);
                    }
                }
                let kept = untried.iter().filter(|candidate| points.contains(candidate.point));
                self.leaf.moves = tried.iter().chain(kept).copied().collect();
                self.proof_from_children()
            }
        };
        self.leaf.proof = self.leaf.proof.or(proof);
    }

    pub(super) fn has_move_in(&self, points: PointSet) -> bool {
        self.leaf.moves.iter().any(|candidate| points.contains(candidate.point))
    }

    fn proof_from_children(&self) -> Option<Proof> {
        let count = |proof| self.children.iter().filter(|c| c.leaf.proof == Some(proof)).count();
        if count(Proof::Loss) > 0 {
            Some(Proof::Win)
        } else {
            (count(Proof::Win) == self.leaf.moves.len()).then_some(Proof::Loss)
        }
    }
}
