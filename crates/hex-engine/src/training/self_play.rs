use std::sync::Arc;

use hex_core::{Board, Cell, Color, Size};
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::game::{Game, SIDES};
use crate::grid::{Grid, Point};
use crate::limit::Limit;
use crate::network::Network;
use crate::rollout::Rollouts;
use crate::search::Worker;
use crate::search::improvement::{Improvement, improve};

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
    size: Size,
    rng: SmallRng,
}

impl SelfPlay {
    /// Searches `nodes` nodes a move with a network, or as many playouts without one.
    pub fn new(network: Option<Arc<Network>>, nodes: u32, seed: u64) -> SelfPlay {
        let rng = SmallRng::seed_from_u64(seed);
        SelfPlay { worker: network.map(Worker::new), nodes, size: Size::STANDARD, rng }
    }

    /// Uses this board from now on, in place of the standard one.
    ///
    /// # Panics
    /// If its side is not among [`SIDES`].
    pub fn on(&mut self, size: Size) -> &mut SelfPlay {
        assert!(SIDES.contains(&size.get()), "self-play cannot use a side of {}", size.get());
        self.size = size;
        self
    }

    /// Plays one game from a random opening.
    pub fn play(&mut self) -> Game {
        // Most openings are level: Black's advantage would drown what a result says of the moves.
        let most = usize::from(self.size.get()) - 3;
        let (stones, tolerance) =
            if self.rng.random_bool(UNBALANCED) { (0..=3, 1.0) } else { (1..=most, 0.25) };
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

    /// An opening in which the network sees neither side far ahead. It has too few stones for a
    /// connection, whatever number is asked for.
    pub fn balanced_opening(&mut self, stones: usize) -> Vec<Cell> {
        let moves = self.opening(stones.min(2 * usize::from(self.size.get()) - 2), 0.1).0.moves;
        moves.into_iter().filter_map(|index| self.size.cell_at(index.into())).collect()
    }

    /// Random stones whose value is within `tolerance` of level, which widens with each try.
    fn opening(&mut self, stones: usize, mut tolerance: f32) -> (Game, Grid) {
        loop {
            let (mut game, mut grid) =
                (Game::new(self.size), Grid::new(&Board::new(self.size), Color::Black));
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
                moves
                    .choose_weighted(&mut self.rng, |c| (c.logit() / 2.0).exp())
                    .ok()
                    .map(|c| c.point)
            }
            _ => grid.empty.iter().choose(&mut self.rng),
        };
        point.expect("an opening leaves empty cells")
    }

    fn search(&mut self, grid: &Grid) -> Improvement {
        if let Some(worker) = &mut self.worker {
            return improve(grid, self.nodes, worker, &mut self.rng);
        }
        let tree = Rollouts::search(grid, Limit::nodes(self.nodes), &mut self.rng);
        Improvement { point: tree.best(), value: tree.value(), policy: tree.shares() }
    }

    /// A decided game is finished cheaply, to learn its winning path.
    fn hasty_move(&mut self, grid: &Grid) -> Point {
        match &mut self.worker {
            Some(worker) => worker.leaves.get(grid).moves[0].point,
            None => Rollouts::search(grid, Limit::nodes(self.nodes / 10), &mut self.rng).best(),
        }
    }
}
