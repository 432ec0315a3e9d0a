//! What the ranked queue knows about a player.

use hex_core::Color;
use rand::Rng;

use crate::{ColorChoice, PlayerId};

/// A player's place in ranked play. Aborted games leave the rating and balance alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Their rating.
    pub rating: i32,
    /// Their games as Black, minus their games as White.
    pub color_balance: i32,
    /// Whether they aborted as White and have not played White since. Without this, aborting would
    /// buy another toss of the coin.
    pub owes_white: bool,
    /// Whom they were last paired with.
    pub last_opponent: Option<PlayerId>,
}

impl Standing {
    /// The colour that this player takes. Black goes to whoever has had it less.
    pub fn color_against(&self, opponent: &Standing, rng: &mut impl Rng) -> Color {
        let claim = |standing: &Standing| (standing.owes_white, standing.color_balance);
        ColorChoice::lower_gets_black(claim(self), claim(opponent)).pick(rng)
    }
}
