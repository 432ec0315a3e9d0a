use std::time::Duration;

use hex_core::{Cell, Position};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::Level;
use crate::grid::Grid;
use crate::limit::Limit;
use crate::rollout::Rollouts;

/// Chooses moves. One engine can serve any number of games, at any levels, in any order.
pub struct Engine {
    rng: SmallRng,
}

impl Engine {
    /// An engine whose random choices follow from `seed`.
    pub fn new(seed: u64) -> Engine {
        Engine { rng: SmallRng::seed_from_u64(seed) }
    }

    /// A move for the side to move, or `None` if the game is over.
    ///
    /// `budget` caps the wall time, on top of the level's own limit. With none at all, the move is
    /// still a sensible one. Every level takes a win in one and blocks a loss in one.
    pub fn choose(&mut self, position: &Position, level: Level, budget: Duration) -> Option<Cell> {
        if position.winner().is_some() {
            return None;
        }
        let grid = Grid::new(position.board(), position.to_move());
        let limit = Limit::nodes(level.playouts()).within(budget);
        Some(Rollouts::search(&grid, limit, &mut self.rng).best().cell())
    }
}
