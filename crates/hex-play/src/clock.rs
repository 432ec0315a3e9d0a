use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const DAY: Duration = Duration::from_hours(24);

/// How much time the players have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(untagged, expecting = "a clock is {initial, increment} in whole seconds, or {days}")]
pub enum Clock {
    /// Each side starts with `initial` and gains `increment` with every timed move.
    Fischer {
        /// Seconds.
        initial: u32,
        /// Seconds.
        increment: u32,
    },
    /// Each move has this long, and nobody needs to stay at the board.
    Correspondence {
        /// 1, 3 or 7.
        days: u32,
    },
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
    /// The days are not among those on offer.
    #[error("Correspondence is played at 1, 3 or 7 days a move, not {0}.")]
    Days(u32),
    /// It is for a game that cannot be played by correspondence.
    #[error("The computer does not play by correspondence.")]
    NotByCorrespondence,
    /// Quick match does not offer it.
    #[error("Quick match is played at 180+2, 300+5 or 600+10 seconds. An invite takes any clock.")]
    NotQuickMatch,
}

impl Clock {
    /// The clocks at which a player can seek: 3+2, 5+5 and 10+10.
    pub const QUICK_MATCH: [Clock; 3] = [
        Clock::Fischer { initial: 180, increment: 2 },
        Clock::Fischer { initial: 300, increment: 5 },
        Clock::Fischer { initial: 600, increment: 10 },
    ];
    /// The days a move that correspondence is played at.
    pub const DAYS: [u32; 3] = [1, 3, 7];

    const MAX_INITIAL: u32 = 24 * 60 * 60;
    const MAX_INCREMENT: u32 = 60 * 60;

    /// Whether an invite may use this clock.
    pub fn check(self) -> Result<(), ClockError> {
        match self {
            Clock::Fischer { initial, .. } if !(1..=Clock::MAX_INITIAL).contains(&initial) => {
                Err(ClockError::Initial(initial))
            }
            Clock::Fischer { increment, .. } if increment > Clock::MAX_INCREMENT => {
                Err(ClockError::Increment(increment))
            }
            Clock::Correspondence { days } if !Clock::DAYS.contains(&days) => {
                Err(ClockError::Days(days))
            }
            _ => Ok(()),
        }
    }

    /// Whether a seek in the live queue may use this clock.
    pub fn check_for_seek(self) -> Result<(), ClockError> {
        Clock::QUICK_MATCH.contains(&self).then_some(()).ok_or(ClockError::NotQuickMatch)
    }

    /// The time for each move, if this is correspondence.
    pub fn per_move(self) -> Option<Duration> {
        matches!(self, Clock::Correspondence { .. }).then(|| self.initial_time())
    }

    pub(crate) fn initial_time(self) -> Duration {
        match self {
            Clock::Fischer { initial, .. } => Duration::from_secs(initial.into()),
            Clock::Correspondence { days } => DAY * days,
        }
    }

    /// The mover's time after a move that was made with `left`.
    pub(crate) fn after_move(self, left: Duration) -> Duration {
        match self {
            Clock::Fischer { increment, .. } => left + Duration::from_secs(increment.into()),
            Clock::Correspondence { .. } => self.initial_time(),
        }
    }

    /// What a gift of time adds.
    pub(crate) fn gift(self) -> Duration {
        self.per_move().map_or(Duration::from_secs(15), |_| DAY)
    }
}
