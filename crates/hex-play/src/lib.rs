//! A live game of Hex as a pure state machine, with its clocks and the pairing of seeks.
//!
//! [`Game::decide`] turns a command into a [`Change`] or a [`Refusal`] and alters nothing. The
//! caller stores the change, and only then hands it to [`Game::apply`]. Time is always passed in.

mod attendance;
mod clock;
mod command;
mod deadlines;
mod game;
mod history;
mod id;
mod lag;
mod outcome;
mod pairing;
mod player;
mod record;

pub use attendance::Presence;
pub use clock::{Clock, ClockError};
pub use command::{Change, Command, Decision, Refusal};
pub use deadlines::{
    ABANDON_AFTER, ABANDON_BOT_GAME_AFTER, CLAIM_AFTER, FIRST_MOVE_WITHIN, OUTAGE_GRACE,
};
pub use game::{Game, Pause};
pub use history::{CorruptHistory, Entry, Event, History, Stamp};
pub use id::{GameId, InviteCode, ParseIdError, PlayerId};
pub use outcome::{Outcome, Reason};
pub use pairing::{ColorChoice, ColorRun, Queue, Seek};
pub use player::{Player, PlayerKind};
pub use record::{Origin, Record, Setup};
