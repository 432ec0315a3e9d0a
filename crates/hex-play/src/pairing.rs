//! Who plays whom, and with which colour.

use std::cmp::Ordering;

use hex_core::Color;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Clock, PlayerId};

/// A wish to play anyone at one clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seek<T> {
    /// Who seeks.
    pub player: PlayerId,
    /// At which clock.
    pub clock: Clock,
    /// The tab that asked, which the game is sent to.
    pub tab: T,
}

/// Casual seeks, oldest first. Any two players at one clock fit, so it stays very short.
#[derive(Debug)]
pub struct Queue<T> {
    seeks: Vec<Seek<T>>,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Queue { seeks: Vec::new() }
    }
}

impl<T: PartialEq> Queue<T> {
    /// Adds a seek, unless the same tab already has it.
    pub fn add(&mut self, seek: Seek<T>) {
        if !self.seeks.contains(&seek) {
            self.seeks.push(seek);
        }
    }

    /// The oldest seek at `clock` by someone other than `player`.
    pub fn partner(&self, player: PlayerId, clock: Clock) -> Option<&Seek<T>> {
        self.seeks.iter().find(|seek| seek.clock == clock && seek.player != player)
    }

    /// Ends the seeks that pass `test`, and returns them.
    pub fn remove(&mut self, mut test: impl FnMut(&Seek<T>) -> bool) -> Vec<Seek<T>> {
        self.seeks.extract_if(.., |seek| test(seek)).collect()
    }

    /// The clocks at which `tab` seeks.
    pub fn clocks_of(&self, tab: &T) -> Vec<Clock> {
        self.seeks.iter().filter(|seek| seek.tab == *tab).map(|seek| seek.clock).collect()
    }

    /// How many different players wait at `clock`, or at any clock.
    pub fn waiting(&self, clock: Option<Clock>) -> usize {
        let seeks = self.seeks.iter().filter(|seek| clock.is_none_or(|clock| seek.clock == clock));
        seeks.map(|seek| seek.player).collect::<std::collections::HashSet<_>>().len()
    }
}

/// How many games in a row a player has had one colour: positive for Black, negative for White.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ColorRun(pub i32);

impl ColorRun {
    /// The run after one more game as `color`.
    #[must_use]
    pub fn after(self, color: Color) -> ColorRun {
        match color {
            Color::Black => ColorRun(self.0.max(0).saturating_add(1)),
            Color::White => ColorRun(self.0.min(0).saturating_sub(1)),
        }
    }

    /// The colour that this player takes against `opponent`. If both are due the same colour, the
    /// one who has waited longer gets it.
    pub fn color_against(self, opponent: ColorRun, rng: &mut impl Rng) -> Color {
        match self.cmp(&opponent) {
            Ordering::Less => Color::Black,
            Ordering::Greater => Color::White,
            Ordering::Equal => ColorChoice::Random.pick(rng),
        }
    }
}

/// The colour that a player asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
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
    /// Settles the choice.
    pub fn pick(self, rng: &mut impl Rng) -> Color {
        match self {
            ColorChoice::Black => Color::Black,
            ColorChoice::White => Color::White,
            ColorChoice::Random => Color::ALL[usize::from(rng.random::<bool>())],
        }
    }
}
