use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A Fischer clock: each side starts with `initial` and gains `increment` with every timed move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Clock {
    /// Seconds.
    pub initial: u32,
    /// Seconds.
    pub increment: u32,
}

/// Why a game cannot have a clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClockError {
    /// The initial time is out of range.
    #[error("A clock starts with 1 to {max} seconds, not {0}.", max = Clock::MAX_INITIAL)]
    Initial(u32),
    /// The increment is out of range.
    #[error("A clock adds at most {max} seconds a move, not {0}.", max = Clock::MAX_INCREMENT)]
    Increment(u32),
    /// Quick match does not offer it.
    #[error("Quick match is played at 180+2, 300+5 or 600+10 seconds. An invite takes any clock.")]
    NotQuickMatch,
}

impl Clock {
    /// The clocks at which a player can seek: 3+2, 5+5 and 10+10.
    pub const QUICK_MATCH: [Clock; 3] = [
        Clock { initial: 180, increment: 2 },
        Clock { initial: 300, increment: 5 },
        Clock { initial: 600, increment: 10 },
    ];
    const MAX_INITIAL: u32 = 24 * 60 * 60;
    const MAX_INCREMENT: u32 = 60 * 60;

    /// Whether an invite or a bot game may use this clock.
    pub fn check(self) -> Result<(), ClockError> {
        if !(1..=Clock::MAX_INITIAL).contains(&self.initial) {
            Err(ClockError::Initial(self.initial))
        } else if self.increment > Clock::MAX_INCREMENT {
            Err(ClockError::Increment(self.increment))
        } else {
            Ok(())
        }
    }

    /// Whether a seek may use this clock.
    pub fn check_for_seek(self) -> Result<(), ClockError> {
        Clock::QUICK_MATCH.contains(&self).then_some(()).ok_or(ClockError::NotQuickMatch)
    }

    pub(crate) fn initial_time(self) -> Duration {
        Duration::from_secs(self.initial.into())
    }

    pub(crate) fn increment_time(self) -> Duration {
        Duration::from_secs(self.increment.into())
    }
}
