use std::num::NonZeroU8;
use std::sync::Arc;
use std::time::Duration;

use hex_core::{Board, Cell, Color, Position};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::grid::{Grid, Point};
use crate::limit::Limit;
use crate::rollout::Rollouts;
use crate::search::{Node, Tree, Worker};
use crate::strength::Strength;
use crate::style::{self, Glance, Style};
use crate::{Assessment, Level, LevelStyles, Network};

/// How the engine looks for a move, and how hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// As one of the site's levels.
    Level(Level),
    /// Between two of them.
    Strength(Strength),
    /// At full strength, with a tree of at most this many nodes. Memory caps the tree at about
    /// 100,000 nodes on the standard board.
    Nodes(u32),
    /// With this many random playouts and no network.
    Rollouts(u32),
}

/// A turn to play, on a board whose stones may have come in any order.
#[derive(Clone, Copy, Debug)]
pub struct Turn<'a> {
    /// The stones.
    pub board: &'a Board,
    /// The side to move.
    pub mover: Color,
    /// The latest stone, near which the lower levels like to reply.
    pub last: Option<Cell>,
}

impl<'a> From<&'a Position> for Turn<'a> {
    fn from(position: &'a Position) -> Turn<'a> {
        let last = position.moves().last().copied();
        Turn { board: position.board(), mover: position.to_move(), last }
    }
}

/// Chooses moves. One engine can serve any number of games, at any levels, in any order.
pub struct Engine {
    rng: SmallRng,
    network: Option<Arc<Network>>,
    threads: NonZeroU8,
    /// One for each thread, made on first use.
    workers: Vec<Worker>,
    /// The last search and its limit in nodes. Only a search with the same limit goes on from it,
    /// so that no level gains from a stronger one's work.
    last: Option<(u32, Tree)>,
}

impl Engine {
    /// An engine whose random choices follow from `seed`, with the built-in network and one thread.
    pub fn new(seed: u64) -> Engine {
        let rng = SmallRng::seed_from_u64(seed);
        Engine { rng, network: None, threads: NonZeroU8::MIN, workers: Vec::new(), last: None }
    }

    /// Uses another network.
    #[must_use]
    pub fn with_network(self, network: Arc<Network>) -> Engine {
        Engine { network: Some(network), workers: Vec::new(), last: None, ..self }
    }

    /// Searches on several threads. Moves then no longer follow from the seed alone.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroU8) -> Engine {
        Engine { threads, ..self }
    }

    /// A move for the side to move, or `None` if the game is over.
    ///
    /// `budget` caps the wall time, on top of the level's own limit. With none at all, the move is
    /// still a sensible one. Every level takes a win in one and blocks a loss in one.
    pub fn choose(&mut self, position: &Position, level: Level, budget: Duration) -> Option<Cell> {
        self.think(position.into(), Effort::Level(level), budget)
    }

    /// Like [`Engine::choose`], for any turn and any effort.
    pub fn think(&mut self, turn: Turn<'_>, effort: Effort, budget: Duration) -> Option<Cell> {
        if turn.board.winner().is_some() {
            return None;
        }
        let grid = Grid::new(turn.board, turn.mover);
        let limit = |nodes| Limit::new(nodes, budget);
        let point = match effort {
            Effort::Rollouts(count) => Rollouts::search(&grid, limit(count), &mut self.rng).best(),
            Effort::Nodes(nodes) => self.search(&grid, limit(nodes), |_, root, _| root.best()),
            Effort::Strength(strength) => {
                let level = strength.level_for_a_move(&mut self.rng);
                return self.think(turn, Effort::Level(level), budget);
            }
            Effort::Level(level) => {
                return self.think_in_style(turn, LevelStyles::shipped()[level], budget);
            }
        };
        Some(point.cell())
    }

    /// Like [`Engine::think`], in a style that need not be a level's.
    pub fn think_in_style(
        &mut self,
        turn: Turn<'_>,
        style: Style,
        budget: Duration,
    ) -> Option<Cell> {
        if turn.board.winner().is_some() {
            return None;
        }
        let grid = Grid::new(turn.board, turn.mover);
        let point = match style {
            Style::Glance(glance) => self.glance(&grid, turn.last, glance),
            Style::Search { from_stones, .. } if style::stones(&grid) < from_stones => {
                self.glance(&grid, turn.last, Glance::OPENING)
            }
            Style::Search { nodes, .. } => self.varied_move(&grid, Limit::new(nodes, budget)),
        };
        Some(point.cell())
    }

    /// What a search of `nodes` nodes makes of a turn, cut short after `budget`.
    pub fn assess(&mut self, turn: Turn<'_>, nodes: u32, budget: Duration) -> Assessment {
        if let Some(winner) = turn.board.winner() {
            return Assessment::of_finished_game(winner);
        }
        self.hire_workers();
        let grid = Grid::new(turn.board, turn.mover);
        Assessment::search(&grid, Limit::new(nodes, budget), &mut self.workers)
    }

    pub(crate) fn workers(&mut self) -> &mut [Worker] {
        self.hire_workers();
        &mut self.workers
    }

    fn glance(&mut self, grid: &Grid, last: Option<Cell>, glance: Glance) -> Point {
        self.hire_workers();
        glance.choose(grid, last.map(Point::from), &mut self.workers[0].leaves, &mut self.rng)
    }

    /// A search's best move for an unfinished game, or one that is nearly as good.
    pub(crate) fn varied_move(&mut self, grid: &Grid, limit: Limit) -> Point {
        self.search(grid, limit, style::vary)
    }

    fn search(
        &mut self,
        grid: &Grid,
        limit: Limit,
        pick: fn(&Grid, &Node, &mut SmallRng) -> Point,
    ) -> Point {
        self.hire_workers();
        let kept = self.last.take().filter(|&(nodes, _)| nodes == limit.nodes);
        let mut tree =
            kept.and_then(|(_, tree)| tree.advance(grid)).unwrap_or_else(|| Tree::new(grid));
        tree.search(limit, &mut self.workers);
        let point = pick(grid, &tree.root, &mut self.rng);
        self.last = Some((limit.nodes, tree));
        point
    }

    fn hire_workers(&mut self) {
        let network = self.network.get_or_insert_with(Network::shipped);
        self.workers.resize_with(self.threads.get().into(), || Worker::new(Arc::clone(network)));
    }
}
