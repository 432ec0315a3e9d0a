use std::time::{Duration, SystemTime};

use hex_core::{ByColor, Color};

use crate::elo::Stakes;
use crate::{Clock, GameId, GameRules, History, Origin, Player, PlayerId};

/// What is settled when a game is created.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The game's id.
    pub id: GameId,
    /// Who plays.
    pub players: ByColor<Player>,
    /// `None` for an untimed game.
    pub clock: Option<Clock>,
    /// How the players came together.
    pub origin: Origin,
    /// What it is worth, if it is ranked.
    pub stakes: Option<Stakes>,
    /// Whether it is kept out of public lists and profiles.
    pub private: bool,
    /// How many of the games before it, in a run of rematches, each of its players has won.
    pub score: ByColor<u32>,
    /// When it was created.
    pub started_at: SystemTime,
}

impl Setup {
    /// The side that `player` has, unless they are a spectator.
    pub fn color_of(&self, player: PlayerId) -> Option<Color> {
        self.players.find(|seated| seated.id == player)
    }

    /// The side that a built-in bot has. An outside bot plays as a person does.
    pub fn bot(&self) -> Option<Color> {
        self.players.find(|player| player.level.is_some())
    }

    /// What a game with this history allows.
    pub fn rules(&self, history: &History) -> GameRules {
        let usual = || GameRules::usual(self.origin, self.clock, self.stakes.is_some());
        history.rules().unwrap_or_else(usual)
    }

    /// Whether it is played at days a move.
    pub fn is_correspondence(&self) -> bool {
        self.clock.and_then(Clock::per_move).is_some()
    }
}

/// All that is stored about a game.
#[derive(Clone, Debug)]
pub struct Record {
    /// Its players and clock.
    pub setup: Setup,
    /// Its moves and result.
    pub history: History,
    /// How long its turn had lasted when it was read. In correspondence, outages are left out.
    pub idle: Duration,
    /// The rematch that followed it.
    pub rematch: Option<GameId>,
}

impl Record {
    /// What the game allows.
    pub fn rules(&self) -> GameRules {
        self.setup.rules(&self.history)
    }
}
