use std::time::{Duration, SystemTime};

use hex_core::{ByColor, Color};

use crate::elo::Stakes;
use crate::{Clock, GameId, History, Player, PlayerId, PlayerKind};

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
    /// When it was created.
    pub started_at: SystemTime,
}

/// How a game came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Two seeks were paired.
    Queue,
    /// An invite was accepted, perhaps while the inviter was away.
    Invite,
    /// A player chose a bot.
    Bot,
    /// The players of this earlier game exchanged colours.
    Rematch(GameId),
}

impl Setup {
    /// The side that `player` has, unless they are a spectator.
    pub fn color_of(&self, player: PlayerId) -> Option<Color> {
        self.players.find(|seated| seated.id == player)
    }

    /// The side that a bot has.
    pub fn bot(&self) -> Option<Color> {
        self.players.find(|player| player.kind == PlayerKind::Bot)
    }
}

/// All that is stored about a game.
#[derive(Clone, Debug)]
pub struct Record {
    /// Its players and clock.
    pub setup: Setup,
    /// Its moves and result.
    pub history: History,
    /// The time since its last event, when it was read.
    pub idle: Duration,
    /// The rematch that followed it.
    pub rematch: Option<GameId>,
}
