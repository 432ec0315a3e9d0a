//! A live game of Hex as a pure state machine, with its clocks, ratings and pairing.
//!
//! [`Game::decide`] turns a command into a [`Change`] or a [`Refusal`] and alters nothing. The
//! caller stores the change, and only then hands it to [`Game::apply`]. Time is always passed in.

pub mod adaptive;
mod attendance;
mod clock;
mod colors;
mod command;
pub mod conditional;
mod courtesies;
mod deadlines;
mod fair_play;
mod game;
mod history;
mod id;
mod lag;
mod outcome;
mod player;
pub mod puzzle_rating;
mod queue;
mod ranked;
mod record;
mod rules;
mod start;

pub use attendance::Presence;
pub use clock::{Clock, ClockError};
pub use colors::{ColorChoice, ColorRun};
pub use command::{Change, Command, Decision, Refusal};
pub use deadlines::{ABANDON_AFTER, ABANDON_BOT_GAME_AFTER, CLAIM_AFTER, OUTAGE_GRACE};
pub use fair_play::{OFFENCES_COUNT_FOR, Offence, queue_pause};
pub use game::{Game, Pause};
pub use history::{CorruptHistory, Entry, Event, History, Stamp};
pub use id::{ClassId, GameId, InviteCode, ParseIdError, PlayerId, StudyId, TournamentId};
pub use outcome::{Outcome, Reason};
pub use player::{Player, PlayerKind};
pub use queue::{Queue, Seek, Terms};
pub use ranked::standing::Standing;
pub use ranked::{advantage, elo, matching};
pub use record::{Record, Setup};
pub use rules::{FIRST_MOVE_WITHIN, GameRules, Origin};
pub use start::{StartError, StartPosition, Stones};
