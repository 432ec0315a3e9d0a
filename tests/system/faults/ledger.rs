//! What the players were told, and when.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::time::{Duration, Instant};

use hex_core::{ByColor, Cell};
use hex_play::{GameId, Outcome};

use crate::harness::Damage;

#[derive(Default)]
pub struct Ledger {
    pub games: HashMap<GameId, Told>,
    /// When the site was certainly broken.
    pub outages: Vec<Range<Instant>>,
    /// Contradictions that the players saw for themselves.
    pub complaints: Vec<String>,
    /// For each player, how often the site has shown that it works for them.
    pub progress: Vec<u64>,
    /// What is to happen to the link of the next player whose clock starts, and for how long.
    pub mishap: Option<(Damage, Duration)>,
    /// Nobody starts another game.
    pub closing: bool,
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
    /// The move, and when anyone first heard of it.
    pub heard: Option<(Cell, Instant)>,
    /// The mover's clock afterwards.
    pub remaining_ms: Option<u64>,
    /// For how long the mover's own link let nothing out.
    pub own_cut: Option<Duration>,
    /// Whether the site said that the game was paused.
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
