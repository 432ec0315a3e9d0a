use std::time::Duration;

use crate::clock::Clock;
use crate::id::GameId;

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
    /// A tournament paired them.
    Event,
}

/// How long each of two people usually has for their first move, once both have arrived.
pub const FIRST_MOVE_WITHIN: Duration = Duration::from_secs(30);

/// What a game allows. Whoever starts the game decides this, and it is stored with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameRules {
    /// The result changes ratings.
    pub rated: bool,
    /// The players may grant each other takebacks and time.
    pub courtesies: bool,
    /// A player may call the game off before both have moved.
    pub abortable: bool,
    /// The players may start a rematch afterwards.
    pub rematch: bool,
    /// A guest who plays in it may write more in its chat than the preset messages.
    pub free_chat: bool,
    /// Aborting it or walking out of it counts toward a pause from the queue.
    pub fair_play: bool,
    /// The time for the first moves does not run until both players are looking.
    pub waits_for_players: bool,
    /// Against a built-in bot, there are hints and undo, and no limit on the first move.
    pub practice: bool,
    /// How long each player has for their first move in a live game.
    pub first_move_within: Duration,
    /// Against "Match me", the bot's strength in hundredths of a level.
    pub strength: Option<u16>,
}

impl GameRules {
    /// The usual rules for a game that begins in this way.
    pub fn usual(origin: Origin, clock: Option<Clock>, rated: bool) -> GameRules {
        let is_informal = origin != Origin::Event;
        GameRules {
            rated,
            courtesies: !rated && origin != Origin::Bot && is_informal,
            abortable: is_informal,
            rematch: is_informal,
            practice: is_informal,
            first_move_within: FIRST_MOVE_WITHIN,
            strength: None,
            free_chat: origin == Origin::Invite,
            fair_play: origin == Origin::Queue && clock.and_then(Clock::per_move).is_none(),
            waits_for_players: origin == Origin::Invite,
        }
    }

    /// The rules for the rematch of a game that had these. It is never rated.
    pub fn for_rematch(self) -> GameRules {
        let courtesies = self.courtesies || self.rated;
        GameRules { rated: false, courtesies, fair_play: false, waits_for_players: false, ..self }
    }
}
