//! Estimating what the first move is worth from a site's own games.

use super::elo::black_expectation;

/// With fewer games than this, the interval is too wide to be of use.
pub const FEWEST_GAMES: u64 = 30;
const WIDEST: f64 = 4_000.0;

/// The games in which Black was rated `lead` above White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// Black's rating minus White's.
    pub lead: i32,
    /// How many games.
    pub games: u64,
    /// How many of them Black won.
    pub black_wins: u64,
}

/// An estimate in Elo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// The most likely value.
    pub advantage: f64,
    /// Half the width of its 95% interval.
    pub margin: f64,
}

/// Why there is no estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FitError {
    /// Too little has been played.
    #[error("a fit needs at least {FEWEST_GAMES} ranked games, and this site has {0}")]
    TooFew(u64),
    /// The most likely value is infinite.
    #[error("one colour has won every ranked game, so no finite advantage fits")]
    OneSided,
}

/// The maximum-likelihood advantage: the one under which Black was expected to win as often as it did.
pub fn fit(samples: &[Sample]) -> Result<Fit, FitError> {
    let games: u64 = samples.iter().map(|sample| sample.games).sum();
    let black_wins: u64 = samples.iter().map(|sample| sample.black_wins).sum();
    if games < FEWEST_GAMES {
        return Err(FitError::TooFew(games));
    }
    if black_wins == 0 || black_wins == games {
        return Err(FitError::OneSided);
    }
    let total = |advantage: f64, term: fn(f64) -> f64| -> f64 {
        let of = |sample: &Sample| term(black_expectation(sample.lead.into(), advantage));
        samples.iter().map(|sample| sample.games as f64 * of(sample)).sum()
    };
    let (mut low, mut high) = (-WIDEST, WIDEST);
    while high - low > 1e-3 {
        let middle = f64::midpoint(low, high);
        if total(middle, |score| score) < black_wins as f64 { low = middle } else { high = middle }
    }
    let information = total(low, |score| score * (1.0 - score));
    Ok(Fit { advantage: low, margin: 1.96 * 400.0 / std::f64::consts::LN_10 / information.sqrt() })
}
