//! A match's result, as a score and as an Elo difference.

use std::fmt;

/// The normal quantile for a 95% interval.
const Z: f64 = 1.96;

/// The games that the first player has won and lost.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
}

impl Score {
    pub fn add(&mut self, won: bool) {
        *(if won { &mut self.wins } else { &mut self.losses }) += 1;
    }

    pub fn games(self) -> u32 {
        self.wins + self.losses
    }

    /// The share of games won.
    pub fn share(self) -> f64 {
        f64::from(self.wins) / f64::from(self.games())
    }

    /// The 95% interval for the Elo difference.
    pub fn elo_interval(self) -> [f64; 2] {
        self.interval().map(elo)
    }

    /// Wilson's 95% interval for the share, which stays sound at 0% and 100%. It takes games as
    /// independent; pairing them by opening only makes the true interval narrower.
    fn interval(self) -> [f64; 2] {
        let (games, share) = (f64::from(self.games()), self.share());
        let spread = Z * (games * share * (1.0 - share) + Z * Z / 4.0).sqrt();
        let bound = |spread: f64| (games * share + Z * Z / 2.0 + spread) / (games + Z * Z);
        let low = if self.wins == 0 { 0.0 } else { bound(-spread) };
        [low, if self.losses == 0 { 1.0 } else { bound(spread) }]
    }
}

fn elo(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}–{}", self.wins, self.losses)?;
        if self.games() > 0 {
            let (share, [low, high]) = (self.share(), self.elo_interval());
            write!(f, " ({:.1}%), Elo {:+.0}", 100.0 * share, elo(share))?;
            write!(f, " (95% interval {low:+.0} to {high:+.0})")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_wins_in_four_are_worth_191_elo() {
        // Wilson's interval for 75 of 100 is 65.70% to 82.45%.
        let text = Score { wins: 75, losses: 25 }.to_string();
        assert_eq!(text, "75–25 (75.0%), Elo +191 (95% interval +113 to +269)");
    }

    #[test]
    fn a_clean_sweep_still_has_a_lower_bound() {
        let text = Score { wins: 20, losses: 0 }.to_string();
        assert_eq!(text, "20–0 (100.0%), Elo +inf (95% interval +287 to +inf)");
    }

    #[test]
    fn no_games_give_no_rating() {
        assert_eq!(Score::default().to_string(), "0–0");
    }
}
