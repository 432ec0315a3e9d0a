//! The policy and value network, run in 8-bit integers.

pub(crate) mod features;
mod kernel;
#[cfg(test)]
mod tests;
mod tower;
mod weights;

use std::sync::Arc;

use hex_core::ByColor;

pub use kernel::Kernel;
pub(crate) use kernel::WIDTH;
pub use weights::{Network, NetworkError};

use crate::grid::{Grid, Point};
use tower::Tower;

/// Runs a network on one thread.
pub(crate) struct Evaluator {
    network: Arc<Network>,
    kernel: Kernel,
    cells: Vec<[u8; WIDTH]>,
    tower: Option<Tower>,
}

/// What the network makes of a position.
pub(crate) struct Opinion<'a> {
    /// From −1 to 1, for the side to move.
    pub(crate) value: f32,
    /// The fewest stones with which each side could connect.
    pub(crate) stones_needed: ByColor<u8>,
    grid: &'a Grid,
    logits: &'a [f32],
}

impl Opinion<'_> {
    /// The logarithm of the move's probability, up to a constant.
    pub(crate) fn logit(&self, point: Point) -> f32 {
        self.logits[features::slot(self.grid, point)]
    }
}

impl Evaluator {
    pub(crate) fn new(network: Arc<Network>, kernel: Kernel) -> Evaluator {
        Evaluator { network, kernel, cells: Vec::new(), tower: None }
    }

    pub(crate) fn evaluate<'a>(&'a mut self, grid: &'a Grid) -> Opinion<'a> {
        let stones_needed = features::encode(grid, &mut self.cells);
        self.tower.take_if(|tower| tower.side() != grid.side());
        let tower = self.tower.get_or_insert_with(|| Tower::new(&self.network, grid.side()));
        let value = tower.run(self.kernel, &self.network, &self.cells);
        Opinion { value, stones_needed, grid, logits: &tower.logits }
    }
}
