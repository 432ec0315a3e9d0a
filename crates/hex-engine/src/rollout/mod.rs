//! Tree search by random playouts with RAVE: the network's first teacher, and a yardstick.

mod playout;

use std::ops::Range;

use hex_core::Color;
use rand::rngs::SmallRng;

use crate::grid::{Grid, Point};
use crate::limit::Limit;

/// The tree stops growing here, at 32 MB; playouts go on from its leaves.
const MAX_NODES: usize = 1 << 20;
/// The playouts through a leaf before it gets children.
const EXPAND_AFTER: f32 = 8.0;
/// Roughly the visits at which a move's own results count as much as its all-moves-as-first ones.
const RAVE_EQUIVALENCE: f32 = 500.0;

#[derive(Clone, Copy, Default)]
struct Tally {
    games: f32,
    wins: f32,
}

impl Tally {
    fn add(&mut self, won: bool) {
        self.games += 1.0;
        self.wins += f32::from(won);
    }
}

/// A move, with results for the side that makes it.
struct Node {
    point: Point,
    children: Range<u32>,
    direct: Tally,
    /// Playouts from the parent in which the same side took this point at any time.
    as_first: Tally,
}

impl Node {
    fn new(point: Point) -> Node {
        // The hopeful start makes the search try each move before it gives the move up.
        let as_first = Tally { games: 8.0, wins: 6.0 };
        Node { point, children: 0..0, direct: Tally::default(), as_first }
    }

    fn children(&self) -> Range<usize> {
        self.children.start as usize..self.children.end as usize
    }

    fn promise(&self) -> f32 {
        let weight = RAVE_EQUIVALENCE / (RAVE_EQUIVALENCE + self.as_first.games);
        (self.direct.wins + weight * self.as_first.wins)
            / (self.direct.games + weight * self.as_first.games)
    }
}

/// What a rollout search found.
pub(crate) struct Rollouts {
    nodes: Vec<Node>,
}

impl Rollouts {
    /// Searches an unfinished game. One node of the limit is one playout.
    pub(crate) fn search(root: &Grid, limit: Limit, rng: &mut SmallRng) -> Rollouts {
        let mut tree = Rollouts { nodes: vec![Node::new(Point::default())] };
        tree.expand(0, root);
        let (mut path, mut order) = (Vec::new(), Vec::new());
        // A few playouts take microseconds, and make even a hurried move better than a blind one.
        let least = limit.nodes.clamp(1, 32);
        for done in 0.. {
            if done >= least && limit.is_spent(done) {
                break;
            }
            let mut grid = root.clone();
            let last = tree.descend(&mut grid, &mut path);
            let winner = playout::play_out(&mut grid, Some(last), &mut order, rng);
            tree.record(&path, root.mover, &grid, winner);
        }
        tree
    }

    /// The move that was tried most.
    pub(crate) fn best(&self) -> Point {
        let tries = |node: &Node| node.direct.games + node.promise();
        let moves = self.nodes[self.nodes[0].children()].iter();
        moves.max_by(|a, b| tries(a).total_cmp(&tries(b))).expect("the game is unfinished").point
    }

    /// The mover's chances, from −1 to 1.
    pub(crate) fn value(&self) -> f32 {
        let Tally { games, wins } = self.nodes[0].direct;
        1.0 - 2.0 * wins / games
    }

    /// Each move's share of the playouts.
    pub(crate) fn shares(&self) -> Vec<(Point, f32)> {
        let root = &self.nodes[0];
        let moves = self.nodes[root.children()].iter();
        moves.map(|node| (node.point, node.direct.games / root.direct.games)).collect()
    }

    fn expand(&mut self, index: usize, grid: &Grid) {
        let first = self.nodes.len() as u32;
        self.nodes.extend(grid.sensible_moves().iter().map(Node::new));
        self.nodes[index].children = first..self.nodes.len() as u32;
    }

    /// Plays the most promising moves down to a leaf, and returns the last of them.
    fn descend(&mut self, grid: &mut Grid, path: &mut Vec<usize>) -> Point {
        path.clear();
        let mut index = 0;
        loop {
            path.push(index);
            let node = &self.nodes[index];
            if node.children.is_empty()
                && node.direct.games >= EXPAND_AFTER
                && self.nodes.len() < MAX_NODES
            {
                self.expand(index, grid);
            }
            // The bits of positive floats sort as the floats do, and compare faster.
            let children = self.nodes[index].children();
            match children.max_by_key(|&child| self.nodes[child].promise().to_bits()) {
                Some(child) => index = child,
                None => return self.nodes[index].point,
            }
            grid.play(self.nodes[index].point);
        }
    }

    fn record(&mut self, path: &[usize], mut mover: Color, full: &Grid, winner: Color) {
        for &index in path {
            self.nodes[index].direct.add(winner != mover);
            let children = self.nodes[index].children();
            for child in &mut self.nodes[children] {
                let taken = f32::from(full.stones[mover].contains(child.point));
                child.as_first.games += taken;
                child.as_first.wins += taken * f32::from(winner == mover);
            }
            mover = mover.opponent();
        }
    }
}
