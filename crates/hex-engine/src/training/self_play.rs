use std::sync::Arc;

use hex_core::{Board, Cell, Color};
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::game::{Game, SIZE};
use crate::grid::{Grid, Point};
use crate::limit::Limit;
use crate::network::Network;
use crate::rollout::Rollouts;
use crate::search::{Worker, gumbel};

/// A game is decided once the value has been beyond this for [`DECIDED_PLIES`] plies in a row.
const DECIDED_VALUE: f32 = 0.9;
const DECIDED_PLIES: u32 = 4;
/// The share of games that are searched to the end, so that the network knows endings too.
const PLAYED_OUT: f64 = 0.1;
/// The share of games whose opening may favour a side, as the site's games with no swap do.
const UNBALANCED: f64 = 0.15;

/// Plays games against itself.
pub struct SelfPlay {
    /// `None` for the rollout engine.
    worker: Option<Worker>,
    nodes: u32,
    rng: SmallRng,
}

impl SelfPlay {
    /// Searches `nodes` nodes a move with a network, or as many playouts without one.
    pub fn new(network: Option<Arc<Network>>, nodes: u32, seed: u64) -> SelfPlay {
        SelfPlay { worker: network.map(Worker::new), nodes, rng: SmallRng::seed_from_u64(seed) }
    }

    /// Plays one game from a random opening.
    pub fn play(&mut self) -> Game {
        // Most openings are level: Black's advantage would drown what a result says of the moves.
        let (stones, tolerance) =
            if self.rng.random_bool(UNBALANCED) { (0..=3, 1.0) } else { (1..=8, 0.25) };
        let stones = self.rng.random_range(stones);
        let (mut game, mut grid) = self.opening(stones, tolerance);
        let plays_out = self.rng.random_bool(PLAYED_OUT);
        let mut decided = 0;
        while !grid.has_won(grid.mover.opponent()) {
            let point = if decided >= DECIDED_PLIES && !plays_out {
                self.hasty_move(&grid)
            } else {
                let found = self.search(&grid);
                game.push_lesson(found.value, found.policy);
                decided = if found.value.abs() > DECIDED_VALUE { decided + 1 } else { 0 };
                found.point
            };
            game.push_move(point);
            grid.play(point);
        }
        game
    }

    /// An opening of at most 20 stones in which the network sees neither side far ahead.
    pub fn balanced_opening(&mut self, stones: usize) -> Vec<Cell> {
        let moves = self.opening(stones.min(20), 0.1).0.moves;
        moves.into_iter().filter_map(|index| SIZE.cell_at(index.into())).collect()
    }

    /// Random stones whose value is within `tolerance` of level, which widens with each try.
    fn opening(&mut self, stones: usize, mut tolerance: f32) -> (Game, Grid) {
        loop {
            let (mut game, mut grid) =
                (Game::default(), Grid::new(&Board::new(SIZE), Color::Black));
            for _ in 0..stones {
                let point = self.loose_move(&grid);
                game.push_move(point);
                grid.play(point);
            }
            let value = self.worker.as_mut().map_or(0.0, |worker| worker.leaves.get(&grid).value);
            if value.abs() <= tolerance {
                return (game, grid);
            }
            tolerance += 0.003;
        }
    }

    /// Any cell, or as often one that the policy does not rule out.
    fn loose_move(&mut self, grid: &Grid) -> Point {
        let point = match &mut self.worker {
            Some(worker) if self.rng.random() => {
                let moves = worker.leaves.get(grid).moves;
                moves.choose_weighted(&mut self.rng, |c| c.prior().sqrt()).ok().map(|c| c.point)
            }
            _ => grid.empty.iter().choose(&mut self.rng),
        };
        point.expect("an opening worker empty cells")
    }

    fn search(&mut self, grid: &Grid) -> gumbel::Improvement {
        if let Some(worker) = &mut self.worker {
            return gumbel::improve(grid, self.nodes, worker, &mut self.rng);
        }
        let tree = Rollouts::search(grid, Limit::nodes(self.nodes), &mut self.rng);
        gumbel::Improvement { point: tree.best(), value: tree.value(), policy: tree.shares() }
    }

    /// A decided game is finished cheaply, to learn its winning path.
    fn hasty_move(&mut self, grid: &Grid) -> Point {
        match &mut self.worker {
            Some(worker) => worker.leaves.get(grid).moves[0].point,
            None => Rollouts::search(grid, Limit::nodes(self.nodes / 10), &mut self.rng).best(),
        }
    }
}
