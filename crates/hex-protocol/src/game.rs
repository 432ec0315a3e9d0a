use std::time::{Duration, Instant, SystemTime};

use hex_core::{ByColor, Cell, Color};
use hex_play::elo::Stakes;
use hex_play::{Clock, GameId, Origin, Outcome, Pause, Player, Setup, Stones};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A whole game at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Game {
    /// Its page is `/game/{id}`.
    pub id: GameId,
    /// Moves first, and joins top and bottom.
    pub black: Player,
    /// Joins left and right.
    pub white: Player,
    /// Whether it changes ratings.
    pub ranked: bool,
    /// What it is worth, if it is ranked.
    pub stakes: Option<Stakes>,
    /// How it moved the ratings, once a ranked game has a winner.
    pub rating_change: Option<ByColor<i32>>,
    /// Null for an untimed game.
    pub clock: Option<Clock>,
    /// Whether it is kept out of public lists and profiles.
    #[serde(default)]
    pub private: bool,
    /// Whether a tournament paired it. It then has no abort, takeback, gift, hint or rematch.
    #[serde(default)]
    pub in_tournament: bool,
    /// Against "Match me", the bot's strength in hundredths of a level. It plays under the name of the level below.
    #[serde(default)]
    pub strength: Option<u16>,
    /// For a rematch, how many of the games before it each of its players has won.
    pub score: Option<ByColor<u32>>,
    /// Who is waiting for an answer to their request for a takeback.
    pub takeback_asked_by: Option<Color>,
    /// Milliseconds since 1970.
    pub started_at_ms: u64,
    /// The number of stored events.
    pub seq: u32,
    /// Those that were on the board before the first move of a teaching game.
    #[serde(default)]
    pub stones: Option<Stones>,
    /// Black's move first.
    pub moves: Vec<Cell>,
    /// Null while the game goes on.
    pub result: Option<Outcome>,
    /// A shortest chain between the winner's edges, after a win by connection.
    pub winning_path: Option<Vec<Cell>>,
    /// What changes without an event.
    #[serde(flatten)]
    pub status: Status,
}

/// The part of a game that changes without an event. Times count from when it was sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Status {
    /// Null for an untimed game.
    pub remaining_ms: Option<ByColor<u64>>,
    /// Whose clock is ticking.
    pub running: Option<Color>,
    /// Why time stands still.
    pub paused: Option<Pause>,
    /// Which players have the game open.
    pub present: ByColor<bool>,
    /// The time until the game is aborted for want of a first move.
    pub abort_in_ms: Option<u64>,
    /// The time until each player may claim the win from an opponent who has left.
    pub claim_in_ms: ByColor<Option<u64>>,
    /// The number of spectators.
    pub watchers: u32,
    /// Who has offered a rematch.
    pub rematch_offer: Option<Color>,
    /// The rematch, once it has started.
    pub rematch: Option<GameId>,
}

/// Games to watch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct GameList {
    /// Games under way, the most interesting first.
    pub live: Vec<Game>,
    /// The latest games that were won.
    pub finished: Vec<Game>,
}

/// A time as it goes on the wire.
pub fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

impl Game {
    /// Describes a game.
    pub fn new(setup: &Setup, history: &hex_play::History, status: Status) -> Game {
        let since_1970 = setup.started_at.duration_since(SystemTime::UNIX_EPOCH);
        Game {
            id: setup.id,
            black: setup.players.black.clone(),
            white: setup.players.white.clone(),
            ranked: setup.stakes.is_some(),
            stakes: setup.stakes,
            rating_change: setup.stakes.and_then(|stakes| stakes.settle(history)),
            clock: setup.clock,
            private: setup.private,
            in_tournament: setup.origin == Origin::Event,
            strength: setup.rules(history).strength,
            score: matches!(setup.origin, Origin::Rematch(_)).then_some(setup.score),
            takeback_asked_by: history.takeback_asked_by(),
            started_at_ms: millis(since_1970.unwrap_or_default()),
            seq: history.seq(),
            stones: Stones::of(history.position()),
            moves: history.position().moves().to_vec(),
            result: history.outcome(),
            winning_path: history.position().board().winning_path(),
            status,
        }
    }
}

impl Status {
    /// Describes a game at `now`, with no audience and no rematch.
    pub fn new(game: &hex_play::Game, now: Instant) -> Status {
        let until = |at: Instant| millis(at.saturating_duration_since(now));
        let paused = game.pause(now);
        Status {
            remaining_ms: game.remaining(now).map(|remaining| remaining.map(millis)),
            running: game.running(now),
            paused,
            present: ByColor::from_fn(|color| game.is_present(color)),
            abort_in_ms: game.abort_at().filter(|_| paused.is_none()).map(until),
            claim_in_ms: ByColor::from_fn(|color| game.claim_at(color).map(until)),
            watchers: 0,
            rematch_offer: None,
            rematch: None,
        }
    }
}
