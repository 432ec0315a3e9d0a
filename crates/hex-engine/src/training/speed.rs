use std::hint::black_box;

use hex_core::Position;

use crate::grid::Grid;
use crate::limit::Limit;
use crate::network::{Evaluator, Kernel, Network};
use crate::search::{Tree, Worker};

/// Runs the built-in network once on each position, inputs included, for a benchmark to time.
pub fn evaluate_all(positions: &[Position], kernel: Kernel, rounds: usize) {
    let mut evaluator = Evaluator::new(Network::shipped(), kernel);
    let grids: Vec<Grid> = positions.iter().map(|p| Grid::new(p.board(), p.to_move())).collect();
    for grid in grids.iter().cycle().take(rounds * grids.len()) {
        black_box(evaluator.evaluate(grid).value);
    }
}

/// Searches each unfinished position afresh, and returns the nodes that were visited in all.
pub fn search_all(positions: &[Position], nodes: u32) -> u64 {
    let search = |position: &Position| {
        let mut tree = Tree::new(&Grid::new(position.board(), position.to_move()));
        tree.search(Limit::nodes(nodes), &mut [Worker::new(Network::shipped())]);
        u64::from(tree.root.visits)
    };
    positions.iter().filter(|position| position.winner().is_none()).map(search).sum()
}
