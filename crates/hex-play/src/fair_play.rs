//! Who is to blame for wasting a stranger's time, and the pause from the queue that it earns.

use std::time::Duration;

use hex_core::Color;

use crate::{Game, Outcome, Reason};

/// How long an offence is remembered.
pub const OFFENCES_COUNT_FOR: Duration = Duration::from_hours(24);
/// Anyone can be called away now and then.
const FORGIVEN: u32 = 2;
const FIRST_PAUSE: Duration = Duration::from_mins(2);
const LONGEST_PAUSE: Duration = Duration::from_hours(4);

/// A way of spoiling a game from the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence {
    /// Aborting it, never making a first move, or leaving before both have.
    Abort,
    /// Leaving it without resigning.
    WalkOut,
}

/// The pause that follows the last of this many recent offences. It doubles with each.
pub fn queue_pause(offences: u32) -> Duration {
    let Some(doublings) = offences.checked_sub(FORGIVEN + 1) else { return Duration::ZERO };
    FIRST_PAUSE.saturating_mul(2u32.saturating_pow(doublings)).min(LONGEST_PAUSE)
}

impl Game {
    /// The offence in an ending. `asker` is who asked for it, unless time brought it.
    pub(crate) fn blame(&self, outcome: Outcome, asker: Option<Color>) -> Option<(Color, Offence)> {
        let blame = match outcome.reason {
            // An empty seat spoils the game, whoever then gives up on it.
            Reason::Aborted => {
                let actor = asker.unwrap_or(self.to_move());
                let stood_up = self.is_present(actor) && !self.is_present(actor.opponent());
                Some((if stood_up { actor.opponent() } else { actor }, Offence::Abort))
            }
            Reason::Abandonment | Reason::Timeout => {
                let loser = outcome.winner?.opponent();
                (!self.is_present(loser)).then_some((loser, Offence::WalkOut))
            }
            Reason::Connection | Reason::Resignation => None,
        };
        // Someone whom an outage of the site threw out did not choose to leave.
        blame.filter(|&(culprit, _)| self.rules.fair_play && self.attendance.is_back(culprit))
    }
}
