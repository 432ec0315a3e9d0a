//! The match that a network must win to replace the best one.

use std::sync::Arc;
use std::time::Duration;

use hex_core::Color;
use hex_engine::{Effort, Engine, Network};

use crate::arena::Score;
use crate::{openings, progress};

/// The share of games that passes.
pub const PASS: f64 = 0.55;
const NODES: u32 = 64;
/// The arena's openings have three stones, so a gate never plays one of them.
const STONES: usize = 4;

/// The challenger's score over fresh openings, each played with both colours.
pub fn play(challenger: Arc<Network>, holder: Arc<Network>, games: usize) -> Score {
    let openings =
        openings::balanced(Arc::clone(&challenger), games.div_ceil(2), STONES, rand::random());
    let mut engines = [challenger, holder].map(|n| Engine::new(rand::random()).with_network(n));
    let bar = progress::bar("gate", 2 * openings.len());
    let mut score = Score::default();
    for (opening, color) in openings.iter().flat_map(|o| Color::ALL.map(|color| (o, color))) {
        let mut game = opening.clone();
        while let Some(cell) = engines[usize::from(game.to_move() != color)].think(
            (&game).into(),
            Effort::Nodes(NODES),
            Duration::MAX,
        ) {
            game.play(cell).expect("the engine plays legal moves");
        }
        score.add(game.winner() == Some(color));
        bar.set_message(score.to_string());
        bar.inc(1);
    }
    score
}
