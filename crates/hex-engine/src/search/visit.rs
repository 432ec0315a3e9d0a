//! One step of a search: a walk down the tree, and the work that waits at its end.

use std::sync::Arc;

use super::backup::{Finding, Tactics};
use super::history::History;
use super::leaf::Leaves;
use super::node::Node;
use crate::Network;
use crate::grid::{Grid, Point};
use crate::solver::{Analysis, Analyst};

/// What one thread needs to visit a tree.
pub(crate) struct Worker {
    pub(crate) leaves: Leaves,
    pub(super) analyst: Analyst,
}

impl Worker {
    pub(crate) fn new(network: Arc<Network>) -> Worker {
        Worker { leaves: Leaves::new(network), analyst: Analyst::default() }
    }

    /// A move for an unfinished game with no search: a proven win, or the likeliest that matters.
    pub(crate) fn glance(&mut self, grid: &Grid) -> Point {
        let leaf = self.leaves.get(grid);
        let mut moves = leaf.moves.iter().map(|candidate| candidate.point);
        match (leaf.moves.len() > 1).then(|| self.analyse(grid)) {
            Some(Tactics::WinWith(point)) => point,
            Some(Tactics::LostWithin(points) | Tactics::MustPlay(points)) => {
                moves.find(|&point| points.contains(point)).unwrap_or(leaf.moves[0].point)
            }
            None => leaf.moves[0].point,
        }
    }

    pub(super) fn analyse(&mut self, grid: &Grid) -> Tactics {
        match self.analyst.analyse(grid) {
            Analysis::Decided(verdict) => verdict
                .winning_move(grid)
                .map_or(Tactics::LostWithin(verdict.proof), Tactics::WinWith),
            Analysis::Open(open) => Tactics::MustPlay(open.must_play),
        }
    }
}

pub(super) struct Visit {
    /// The index of each child on the way.
    pub(super) path: Vec<usize>,
    grid: Grid,
    task: Task,
}

enum Task {
    Evaluate,
    Analyse,
    Nothing,
}

impl Visit {
    /// Walks to a node that is new, proven, or due for analysis. `first` forces the first step.
    pub(super) fn begin(
        root: &mut Node,
        history: &History,
        grid: &Grid,
        mut first: Option<usize>,
        analyse_after: u32,
    ) -> Visit {
        let (mut node, mut grid, mut path) = (root, grid.clone(), Vec::new());
        let task = loop {
            node.pending += 1;
            if node.leaf.proof.is_some() {
                break Task::Nothing;
            } else if node.leaf.moves.is_empty() {
                break Task::Evaluate;
            } else if node.visits >= analyse_after && !node.analysed && first.is_none() {
                node.analysed = true;
                break Task::Analyse;
            }
            let index = first.take().unwrap_or_else(|| {
                node.reorder(history);
                node.most_urgent()
            });
            path.push(index);
            grid.play(node.leaf.moves[index].point);
            node = node.child(index);
        };
        Visit { path, grid, task }
    }

    /// The slow part of a visit, for which the tree need not be locked.
    pub(super) fn find(&self, worker: &mut Worker) -> Finding {
        match self.task {
            Task::Evaluate => Finding::Leaf(worker.leaves.get(&self.grid)),
            Task::Analyse => Finding::Tactics(worker.analyse(&self.grid)),
            Task::Nothing => Finding::Nothing,
        }
    }
}
