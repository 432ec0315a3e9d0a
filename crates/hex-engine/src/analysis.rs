//! A long search that is made a little at a time, by whichever engine is free.

use std::time::Duration;

use hex_core::Color;

use crate::assessment::Assessment;
use crate::engine::{Engine, Turn};
use crate::grid::Grid;
use crate::limit::Limit;
use crate::search::Tree;

/// The search of one position so far.
pub struct Analysis {
    grid: Grid,
    tree: Tree,
    /// Set once the result is known.
    winner: Option<Color>,
    is_connected: bool,
    nodes: u32,
}

impl Analysis {
    /// One that has not begun.
    pub fn new(turn: Turn<'_>) -> Analysis {
        let (grid, winner) = (Grid::new(turn.board, turn.mover), turn.board.winner());
        Analysis {
            tree: Tree::thorough(&grid),
            grid,
            winner,
            is_connected: winner.is_some(),
            nodes: 0,
        }
    }

    /// Searches on for `budget`, and says what is known by then.
    pub fn deepen(&mut self, engine: &mut Engine, budget: Duration) -> Assessment {
        if let Some(winner) = self.winner.filter(|_| self.is_connected) {
            return Assessment::of_finished_game(winner);
        }
        let limit = Limit::new(self.tree.most_nodes(), budget);
        let found = Assessment::search_in(&mut self.tree, &self.grid, limit, engine.workers());
        // After the proof of a loss the tree starts again.
        (self.winner, self.nodes) = (found.proven, self.nodes.max(self.tree.root.visits));
        found
    }

    /// How many positions it has looked at.
    pub fn nodes(&self) -> u32 {
        self.nodes
    }

    /// Whether the result is proven, or the tree is full.
    pub fn is_done(&self) -> bool {
        self.winner.is_some() || self.nodes >= self.tree.most_nodes()
    }
}
