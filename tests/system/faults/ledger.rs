//! What the players were told, and when.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::{Duration, Instant};

use hex_core::{ByColor, Cell};
use hex_play::{GameId, Outcome};
use tokio::sync::oneshot;

use crate::harness::{Damage, Link};

/// A player's link, and the game and ply at which it was damaged.
pub type Victim = (Arc<Link>, GameId, usize);

#[derive(Default)]
pub struct Ledger {
    pub games: HashMap<GameId, Told>,
    pub outages: Vec<Outage>,
    /// Contradictions that the players saw for themselves.
    pub complaints: Vec<String>,
    /// For each player, how often the site has shown that it works for them.
    pub progress: Vec<u64>,
    /// What is to happen to the link of the next player whose clock starts, and where they report it.
    pub mishap: Option<(Damage, oneshot::Sender<Victim>)>,
    /// Nobody starts another game.
    pub closing: bool,
}

/// When a part of the site was certainly broken.
pub struct Outage {
    pub part: Part,
    pub start: Instant,
    pub end: Instant,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Server,
    Database,
    Nats,
}

#[derive(Default)]
pub struct Told {
    pub turns: BTreeMap<usize, Turn>,
    pub result: Option<(Outcome, Option<ByColor<i32>>)>,
}

#[derive(Default)]
pub struct Turn {
    /// When the move was first sent, and how long its player had thought.
    pub sent: Option<(Instant, Duration)>,
    /// When the server showed that it had read the move, stored or not.
    pub read_by: Option<Instant>,
    /// The move, and when anyone first heard of it.
    pub heard: Option<(Cell, Instant)>,
    /// The mover's clock afterwards.
    pub remaining_ms: Option<u64>,
    /// For how long the mover's own link let nothing out.
    pub own_cut: Option<Duration>,
    /// Whether the site said that the game was paused, or started the turn afresh.
    pub paused: bool,
}

impl Ledger {
    pub fn turn(&mut self, game: GameId, ply: usize) -> &mut Turn {
        self.games.entry(game).or_default().turns.entry(ply).or_default()
    }

    pub fn hear_move(&mut self, game: GameId, ply: usize, cell: Cell) {
        let (earlier, _) = *self.turn(game, ply).heard.get_or_insert((cell, Instant::now()));
        if earlier != cell {
            self.complaints.push(format!(
                "{earlier} at ply {ply} of {game} was lost, and {cell} took its place"
            ));
        }
    }

    pub fn hear_result(&mut self, game: GameId, result: (Outcome, Option<ByColor<i32>>)) {
        let earlier = *self.games.entry(game).or_default().result.get_or_insert(result);
        if earlier != result {
            self.complaints.push(format!("{game} ended twice: {earlier:?} and {result:?}"));
        }
    }
}
