use std::str::FromStr;

use rand::RngExt;
use rand::rngs::SmallRng;

use crate::level::Level;

/// A point on the scale that runs through the levels, from 1.0 to 8.0. A whole number is that level.
///
/// Between two levels, each move is played as one or the other, so the scale needs no calibration of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u16);

/// A text that is no strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a strength is a number from 1.0 to 8.0")]
pub struct ParseStrengthError;

impl Strength {
    /// The strength of this many hundredths of a level, if that is from 100 to 800.
    pub const fn from_hundredths(hundredths: u16) -> Option<Strength> {
        if matches!(hundredths, 100..=800) { Some(Strength(hundredths)) } else { None }
    }

    /// The strongest level that is no stronger.
    pub fn floor(self) -> Level {
        Level::ALL[usize::from(self.0 / 100 - 1)]
    }

    pub(crate) fn level_for_a_move(self, rng: &mut SmallRng) -> Level {
        let rest = self.0 % 100;
        Level::ALL
            [self.floor().index() + usize::from(rest > 0 && rng.random_range(..100_u16) < rest)]
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Strength {
        Strength(u16::from(level.get()) * 100)
    }
}

impl FromStr for Strength {
    type Err = ParseStrengthError;

    fn from_str(text: &str) -> Result<Strength, ParseStrengthError> {
        let number = text.parse().ok().filter(|number: &f32| (1.0..=8.0).contains(number));
        number.map(|number| Strength((number * 100.0).round() as u16)).ok_or(ParseStrengthError)
    }
}
