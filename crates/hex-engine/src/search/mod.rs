//! Tree search guided by the network, with virtual connections at its busiest nodes.

mod backup;
mod finish;
mod history;
pub(crate) mod improvement;
mod leaf;
mod node;
#[cfg(test)]
mod tests;
mod visit;

use std::sync::Mutex;
use std::thread;

use backup::{Finding, Tactics};
use history::History;
pub(crate) use leaf::{Leaves, softmax};
pub(crate) use node::{Node, Proof};
use visit::Visit;
pub(crate) use visit::Worker;

use crate::grid::Grid;
use crate::limit::{Limit, Pace};

/// The tree holds at most this many candidate moves, which keeps it near 60 MB.
const MAX_CANDIDATES: usize = 12_000_000;
/// The visits after which a node is analysed. An analysis costs as much as several evaluations.
const ANALYSE_AFTER: u32 = 64;
const NEVER: u32 = u32::MAX;

/// A search tree that can follow a game from move to move.
pub(crate) struct Tree {
    grid: Grid,
    pub(crate) root: Node,
    history: History,
    /// Whether the value is wanted too, so that a settled move is no reason to stop.
    thorough: bool,
}

impl Tree {
    pub(crate) fn new(grid: &Grid) -> Tree {
        let (root, history) = (Node::root(grid.mover), History::default());
        Tree { grid: grid.clone(), root, history, thorough: false }
    }

    /// A tree whose search stops only at its limit or at a proof.
    pub(crate) fn thorough(grid: &Grid) -> Tree {
        Tree { thorough: true, ..Tree::new(grid) }
    }

    pub(crate) fn most_nodes(&self) -> u32 {
        (MAX_CANDIDATES / self.grid.size.area()) as u32
    }

    /// The part of the tree below `grid`, if the search reached it and it is still of use.
    pub(crate) fn advance(mut self, grid: &Grid) -> Option<Tree> {
        while self.grid != *grid {
            let played = grid.stones[self.grid.mover];
            let index = self.root.tried().position(|(c, _)| played.contains(c.point))?;
            self.grid.play(self.root.leaf.moves[index].point);
            self.root = self.root.children.swap_remove(index);
        }
        // A node that its parent's analysis decided does not know its move.
        let knows_move = self.root.children.iter().any(|c| c.leaf.proof == Some(Proof::Loss));
        if self.root.leaf.proof.is_some() && !knows_move {
            return None;
        }
        self.root.fade();
        self.history.fade();
        Some(self)
    }

    /// Searches on one thread for each of `workers`, until the limit is spent or the best move is
    /// settled. Visits from earlier searches count towards the limit. The root is always visited.
    /// Returns what was proven, which after a loss the root no longer shows.
    pub(crate) fn search(&mut self, limit: Limit, workers: &mut [Worker]) -> Option<Proof> {
        let limit = Limit { nodes: limit.nodes.min(self.most_nodes()), ..limit };
        self.grow(Limit::nodes(1), NEVER, &mut workers[..1]);
        let is_forced = self.root.leaf.moves.len() == 1;
        if is_forced && (!self.thorough || self.root.leaf.proof.is_some()) || limit.is_spent(1) {
            return self.root.leaf.proof;
        }
        let tactics = workers[0].analyse(&self.grid);
        self.root.apply(&tactics);
        self.grow(limit, ANALYSE_AFTER, workers);
        let proof = self.root.leaf.proof;
        match proof {
            Some(Proof::Win) => {
                let (best, analyst) = (self.root.best(), &mut workers[0].analyst);
                let moves = &self.root.leaf.moves;
                self.root.key = Some(finish::quickest_win(&self.grid, best, moves, analyst, limit));
            }
            Some(Proof::Loss) => self.resist(&tactics, limit, workers),
            None => {}
        }
        proof
    }

    /// To a proof all moves are equally lost. So search again without analysis, among the moves
    /// that need an answer, for the one that the network finds hardest to meet.
    fn resist(&mut self, tactics: &Tactics, limit: Limit, workers: &mut [Worker]) {
        (self.root, self.history) = (Node::root(self.grid.mover), History::default());
        self.grow(Limit::nodes(1), NEVER, &mut workers[..1]);
        // A win that rests on captured cells alone can leave no move that needs an answer.
        if let Tactics::LostWithin(points) | Tactics::MustPlay(points) = *tactics
            && self.root.has_move_in(points)
        {
            self.root.apply(&Tactics::MustPlay(points));
        }
        self.grow(Limit { nodes: limit.nodes / 8, ..limit }, NEVER, workers);
    }

    fn grow(&mut self, limit: Limit, analyse_after: u32, workers: &mut [Worker]) {
        let (grid, thorough, pace) = (&self.grid, self.thorough, Pace::since(self.root.visits));
        let is_over = |root: &Node| match thorough {
            true => root.leaf.proof.is_some() || limit.is_spent(root.visits),
            false => is_settled(root, limit, pace),
        };
        let shared = Mutex::new((&mut self.root, &mut self.history));
        let work = |worker: &mut Worker| {
            let mut done: Option<(Visit, Finding)> = None;
            loop {
                let visit = {
                    let (root, history) = &mut *shared.lock().expect("no worker panics");
                    if let Some((visit, finding)) = done {
                        root.ascend(&visit.path, finding, history);
                    }
                    if root.visits > 0 && is_over(root) {
                        return;
                    }
                    Visit::begin(root, history, grid, None, analyse_after)
                };
                let finding = visit.find(worker);
                done = Some((visit, finding));
            }
        };
        let (own, others) = workers.split_first_mut().expect("an engine has a thread");
        thread::scope(|scope| {
            for worker in others {
                scope.spawn(|| work(worker));
            }
            work(own);
        });
    }
}

/// Whether the search is over, or its most visited move leads by twice the visits that are left. A bare
/// lead is not enough, since the choice also goes by value.
fn is_settled(root: &Node, limit: Limit, pace: Pace) -> bool {
    let mut open = root.leaf.moves.len() - root.children.len();
    let (mut first, mut second) = (0, 0);
    for child in root.children.iter().filter(|child| child.leaf.proof.is_none()) {
        (first, second) = (first.max(child.visits), second.max(first.min(child.visits)));
        open += 1;
    }
    root.leaf.proof.is_some()
        || open == 1
        || limit.ends_within((first - second) / 2, root.visits, pace)
}
