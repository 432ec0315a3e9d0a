//! The Elo formula, with Black's advantage counted in.

use hex_core::{ByColor, Color};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{History, Outcome, Player};

/// Where every account starts.
pub const INITIAL_RATING: i32 = 1500;
/// A rating is provisional, and moves twice as fast, for this many games.
pub const PROVISIONAL_GAMES: u32 = 20;
const K_PROVISIONAL: f64 = 40.0;
const K_SETTLED: f64 = 20.0;

/// A game of at most this many stones is short. Two people who help each other need 21 or 22.
pub const SHORT_GAME: usize = 24;
/// How many short wins over one opponent earn points within [`SHORT_WIN_DAYS`].
pub const SHORT_WINS_PAID: u32 = 2;
/// How long a short win is remembered.
pub const SHORT_WIN_DAYS: i32 = 7;

/// The most that a player's rating can move in [`PAIR_CAP_DAYS`] against one opponent whom they chose, or
/// met in a tournament. Games from the queue neither count toward it nor are limited by it.
pub const PAIR_CAP: i32 = 60;
/// How long such a game counts.
pub const PAIR_CAP_DAYS: i32 = 7;

/// Black's expected score when rated `lead` above White, with the first move worth `advantage`.
///
/// ```
/// assert_eq!(hex_play::elo::black_expectation(-100.0, 100.0), 0.5);
/// ```
pub fn black_expectation(lead: f64, advantage: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-(lead + advantage) / 400.0))
}

/// What a player brings to a ranked game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// Their rating.
    pub rating: i32,
    /// Their rated games so far.
    pub games: u32,
    /// Their recent short wins over this opponent.
    pub short_wins: u32,
}

/// What a ranked game is worth to one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Stake {
    /// Their rating when the game began.
    pub rating: i32,
    /// Whether that rating was provisional.
    pub provisional: bool,
    /// The change for a win.
    pub win: i32,
    /// The change for a win in 24 stones or fewer: zero after repeated ones over this opponent.
    pub short_win: i32,
    /// The change for a loss. It is never positive.
    pub loss: i32,
}

impl Stake {
    /// The same within [`PAIR_CAP`], for a player whose rating has lately `moved` so far against this opponent.
    #[must_use]
    pub fn capped(self, moved: i32) -> Stake {
        let (up, down) = ((PAIR_CAP - moved).max(0), (-PAIR_CAP - moved).min(0));
        Stake {
            win: self.win.min(up),
            short_win: self.short_win.min(up),
            loss: self.loss.max(down),
            ..self
        }
    }

    /// Gives an account the rating that it played this game at. A deleted one shows none.
    pub fn show_on(self, player: &mut Player) {
        if player.rating.is_some() {
            (player.rating, player.provisional) = (Some(self.rating), Some(self.provisional));
        }
    }
}

/// What a ranked game is worth. It is settled at the start, so what is shown is what is paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Stakes {
    /// What the first move was taken to be worth, in Elo.
    pub black_advantage: i32,
    /// For Black.
    pub black: Stake,
    /// For White.
    pub white: Stake,
}

impl Stakes {
    /// The stakes between two players.
    pub fn new(entrants: ByColor<Entrant>, black_advantage: i32) -> Stakes {
        let lead = entrants.black.rating - entrants.white.rating;
        let black_score = black_expectation(lead.into(), black_advantage.into());
        let stake = |Entrant { rating, games, short_wins }, expected: f64| {
            let provisional = games < PROVISIONAL_GAMES;
            let k = if provisional { K_PROVISIONAL } else { K_SETTLED };
            let [win, loss] = [1.0, 0.0].map(|score| (k * (score - expected)).round() as i32);
            let short_win = if short_wins < SHORT_WINS_PAID { win } else { 0 };
            Stake { rating, provisional, win, short_win, loss }
        };
        Stakes {
            black_advantage,
            black: stake(entrants.black, black_score),
            white: stake(entrants.white, 1.0 - black_score),
        }
    }

    /// One side's stake.
    pub fn of(&self, color: Color) -> Stake {
        ByColor { black: self.black, white: self.white }[color]
    }

    /// How a win by `winner` with `stones` on the board moves both ratings.
    pub fn change(&self, winner: Color, stones: usize) -> ByColor<i32> {
        let Stake { win, short_win, .. } = self.of(winner);
        let gain = if stones <= SHORT_GAME { short_win } else { win };
        ByColor::from_side(winner, gain, self.of(winner.opponent()).loss)
    }

    /// The same for a whole game. `None` while it goes on, and if it was aborted.
    pub fn settle(&self, history: &History) -> Option<ByColor<i32>> {
        let Outcome { winner, .. } = history.outcome()?;
        Some(self.change(winner?, history.position().ply()))
    }
}
