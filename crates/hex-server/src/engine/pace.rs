//! How long a bot may think, and how long it seems to.

use std::time::Duration;

use hex_engine::Level;
use rand::{Rng, RngExt};

pub const HINT_LEVEL: Level = Level::ALL[Level::ALL.len() - 1];
pub const HINT_BUDGET: Duration = Duration::from_millis(500);

/// However many questions wait for a thread, they share about this much time between them.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// The longest search while people are solving puzzles or studying, whose tasks cannot interrupt it.
pub const BESIDE_SHORT_TASKS: Duration = Duration::from_millis(500);
/// A bot spends at most this fraction of its clock on a move.
const MOVES_TO_GO: u32 = 25;

#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// The most that the search may take. Most levels stop long before.
    pub budget: Duration,
    /// The least that the reply takes, because an instant one is hard to follow.
    pub pause: Duration,
}

impl Pace {
    /// The pace for a bot with `remaining` on its clock.
    pub fn new(remaining: Option<Duration>, rng: &mut impl Rng) -> Pace {
        let budget = remaining.map_or(LONGEST_WAIT, |time| LONGEST_WAIT.min(time / MOVES_TO_GO));
        Pace { budget, pause: Duration::from_millis(rng.random_range(350..750)).min(budget) }
    }
}

/// What is left of `budget` for a question that has `waited`, with `queued` more for each thread
/// behind it. Under overload, bots think less instead of answering later.
pub fn share(budget: Duration, waited: Duration, queued: usize) -> Duration {
    let sharers = u32::try_from(queued).unwrap_or(u32::MAX).saturating_add(1);
    budget.min(LONGEST_WAIT.saturating_sub(waited) / sharers)
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: Duration = Duration::from_millis(1);

    #[test]
    fn a_bot_short_of_time_neither_thinks_nor_pauses_for_long() {
        let pace = Pace::new(Some(500 * MS), &mut rand::rng());
        assert_eq!((pace.budget, pace.pause), (20 * MS, 20 * MS));
    }

    #[test]
    fn a_burst_of_questions_is_answered_within_the_longest_wait() {
        for burst in [1, 2, 200, 10_000] {
            let shares = (0..burst).rev().scan(Duration::ZERO, |waited, queued| {
                let share = share(LONGEST_WAIT, *waited, queued);
                *waited += share;
                Some(share)
            });
            let shares: Vec<_> = shares.collect();
            assert_eq!(shares.iter().sum::<Duration>(), LONGEST_WAIT);
            assert_eq!(shares[0], LONGEST_WAIT / burst as u32);
        }
    }
}
