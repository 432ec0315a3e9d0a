//! How often a player's move is the engine's own, where there was a real choice.
//!
//! Everyone plays the forced moves, and any move will do in a game that is decided, so neither counts.

use std::ops::RangeInclusive;
use std::time::Duration;

use hex_core::{Cell, Position};

use crate::engine::Engine;

const NODES: u32 = 200;
/// Openings can be learned by heart.
const FIRST_PLY: usize = 4;
const UNDECIDED: RangeInclusive<f32> = 0.05..=0.95;
/// A rival to the best move has drawn at least this share of the best move's search.
const RIVAL_WEIGHT: f32 = 0.05;

/// Whether `played` is the engine's move, or `None` if the position had no real choice.
pub fn agrees(engine: &mut Engine, position: &Position, played: Cell) -> Option<bool> {
    if position.ply() < FIRST_PLY {
        return None;
    }
    let found = engine.assess(position.into(), NODES, Duration::MAX);
    let [best, rival, ..] = found.choices[..] else { return None };
    (UNDECIDED.contains(&found.black_chance) && rival.weight >= RIVAL_WEIGHT)
        .then_some(played == best.cell)
}
