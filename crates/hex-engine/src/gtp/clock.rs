//! One side's time, and how much of it a move may take.

use std::time::Duration;

/// Held back from every move, for the pipe and for a busy machine.
const MARGIN: Duration = Duration::from_millis(50);
/// Main time is shared as if at least this many moves remained.
const LEAST_MOVES_LEFT: u32 = 12;

/// Main time, then Canadian overtime: a period for each so many stones.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    /// `None` in an untimed game.
    left: Option<Duration>,
    /// The stones to play within `left`; 0 in main time.
    stones: u32,
    overtime: Option<(Duration, u32)>,
}

impl Clock {
    /// The clock of `time_settings`, by which a period for no stones means no limit.
    pub fn new(main: Duration, period: Duration, stones: u32) -> Clock {
        if stones == 0 && !period.is_zero() {
            return Clock::default();
        }
        let overtime = (!period.is_zero()).then_some((period, stones));
        let mut clock = Clock { left: Some(main), stones: 0, overtime };
        clock.spend(Duration::ZERO);
        clock
    }

    pub fn left(&self) -> Option<Duration> {
        self.left
    }

    pub fn set_left(&mut self, left: Duration, stones: u32) {
        (self.left, self.stones) = (Some(left), stones);
    }

    /// The time for the next move. A game seldom fills more than half the board.
    pub fn allowance(&self, empty_cells: u32) -> Option<Duration> {
        let share = match self.stones {
            0 => {
                let overtime = self.overtime.map(|(period, stones)| period / stones);
                (self.left? / (empty_cells / 4).max(LEAST_MOVES_LEFT))
                    .max(overtime.unwrap_or_default())
            }
            stones => self.left? / stones,
        };
        Some(share.saturating_sub(MARGIN).max(share / 2))
    }

    /// Charges a move, for controllers that do not send `time_left`.
    pub fn spend(&mut self, time: Duration) {
        let Some(left) = self.left else { return };
        let (is_main_over, is_period_over) = (self.stones == 0 && time >= left, self.stones == 1);
        match self.overtime {
            Some((period, stones)) if is_period_over => self.set_left(period, stones),
            Some((period, stones)) if is_main_over => {
                self.set_left(period, stones);
                if time > left {
                    self.spend(time - left);
                }
            }
            _ => self.set_left(left.saturating_sub(time), self.stones.saturating_sub(1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn main_time_lasts_for_a_game_that_fills_the_board() {
        let mut clock = Clock::new(60 * SECOND, Duration::ZERO, 0);
        for empty_cells in (1..=121).rev().step_by(2) {
            clock.spend(clock.allowance(empty_cells).unwrap());
        }
        assert!(clock.left().unwrap() > SECOND / 2);
    }

    #[test]
    fn overtime_is_shared_among_its_stones_and_then_renewed() {
        let mut clock = Clock::new(Duration::ZERO, 10 * SECOND, 2);
        assert_eq!(clock.allowance(100), Some(5 * SECOND - MARGIN));
        clock.spend(SECOND);
        assert_eq!(clock.allowance(98), Some(9 * SECOND - MARGIN));
        clock.spend(SECOND);
        assert_eq!(clock.left(), Some(10 * SECOND));
    }

    #[test]
    fn a_move_that_outlasts_main_time_runs_into_overtime() {
        let mut clock = Clock::new(SECOND, 10 * SECOND, 3);
        clock.spend(3 * SECOND);
        assert_eq!(clock.allowance(100), Some(4 * SECOND - MARGIN));
    }

    #[test]
    fn a_period_for_no_stones_means_no_limit() {
        assert_eq!(Clock::new(Duration::ZERO, SECOND, 0).allowance(100), None);
    }
}
