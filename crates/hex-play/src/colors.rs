//! Who gets which colour in a casual game.

use std::cmp::Ordering;

use hex_core::Color;
use rand::{Rng, RngExt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How many games in a row a player has had one colour: positive for Black, negative for White.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ColorRun(pub i32);

impl ColorRun {
    /// The colour that this player takes against `opponent`. If both are due the same colour, the
    /// one who has waited longer gets it.
    pub fn color_against(self, opponent: ColorRun, rng: &mut impl Rng) -> Color {
        ColorChoice::lower_gets_black(self, opponent).pick(rng)
    }
}

/// The colour that a player asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum ColorChoice {
    /// Move first.
    Black,
    /// Move second.
    White,
    /// Toss a coin.
    #[default]
    Random,
}

impl ColorChoice {
    pub(crate) fn lower_gets_black<T: Ord>(own: T, opponent: T) -> ColorChoice {
        match own.cmp(&opponent) {
            Ordering::Less => ColorChoice::Black,
            Ordering::Greater => ColorChoice::White,
            Ordering::Equal => ColorChoice::Random,
        }
    }

    /// Settles the choice.
    pub fn pick(self, rng: &mut impl Rng) -> Color {
        match self {
            ColorChoice::Black => Color::Black,
            ColorChoice::White => Color::White,
            ColorChoice::Random => Color::ALL[usize::from(rng.random::<bool>())],
        }
    }
}
