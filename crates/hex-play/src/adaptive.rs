//! "Match me": how strongly the bot plays, given a player's results against it.
//!
//! It is the likeliest strength at which they win half their games, worked out afresh from their latest ones.
//! Strengths are in hundredths of a level.

use hex_core::Color;

/// How many games count. Each counts for less than the one after it, so that a player can improve.
pub const GAMES_COUNTED: usize = 40;
const FADING: f64 = 0.94;
const FIRST: u16 = 150;
const WEAKEST: u16 = 100;
const STRONGEST: u16 = 800;
/// No game is more than a level from the last one with the same colour.
const LONGEST_STEP: u16 = 100;
/// A level is about 430 Elo.
const LOGITS_A_LEVEL: f64 = 2.5;
/// The first move is worth up to this many levels.
const MOST_ADVANTAGE: u16 = 160;
const GRID_STEP: usize = 5;

/// A finished game against "Match me".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastGame {
    /// The bot's.
    pub strength: u16,
    /// The player's.
    pub color: Color,
    /// Whether the player won.
    pub won: bool,
}

/// The strength for a player who is to have `color`. `past` has their latest game first.
pub fn next_strength(past: &[PastGame], color: Color) -> u16 {
    let Some(last) = past.iter().find(|game| game.color == color).or(past.first()) else {
        return FIRST;
    };
    let (mut sum, mut total) = (0.0, 0.0);
    // A player may be weaker than the scale's start, or stronger than its end.
    for skill in (0..=STRONGEST + LONGEST_STEP).step_by(GRID_STEP).map(f64::from) {
        for advantage in (0..=MOST_ADVANTAGE).step_by(2 * GRID_STEP).map(f64::from) {
            let skill_as =
                |color| if color == Color::Black { skill + advantage } else { skill - advantage };
            let log_likelihood =
                past.iter().take(GAMES_COUNTED).rev().fold(0.0, |earlier, game| {
                    let lead =
                        LOGITS_A_LEVEL * (skill_as(game.color) - f64::from(game.strength)) / 100.0;
                    earlier * FADING - (if game.won { -lead } else { lead }).exp().ln_1p()
                });
            // Before any evidence, the first move is worth little to a beginner and more to an expert.
            let surprise = (advantage - skill * skill / 5_000.0) / 25.0;
            let weight = (log_likelihood - surprise * surprise / 2.0).exp();
            (sum, total) = (sum + weight * skill_as(color), total + weight);
        }
    }
    ((sum / total).round() as u16)
        .clamp(last.strength.saturating_sub(LONGEST_STEP), last.strength + LONGEST_STEP)
        .clamp(WEAKEST, STRONGEST)
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_player_of_any_skill_wins_about_half_with_each_colour_after_ten_games() {
        let mut rng = StdRng::seed_from_u64(1);
        for (skill, advantage) in [(130.0, 5.0), (400.0, 20.0), (650.0, 90.0)] {
            let mut past = Vec::new();
            for color in Color::ALL.into_iter().cycle().take(210) {
                let (strength, own) = (
                    next_strength(&past, color),
                    if color == Color::Black { skill + advantage } else { skill - advantage },
                );
                let chance = crate::elo::black_expectation(4.3 * (own - f64::from(strength)), 0.0);
                past.insert(0, PastGame { strength, color, won: rng.random_bool(chance) });
            }
            for color in Color::ALL {
                let wins =
                    past[..200].iter().filter(|game| game.color == color && game.won).count();
                assert!((40..=60).contains(&wins), "{wins}% at {skill} as {color}");
            }
        }
    }

    #[test]
    fn it_starts_gently_moves_a_level_at_most_and_stays_on_the_scale() {
        let after = |strength, won| {
            next_strength(&[PastGame { strength, color: Color::Black, won }], Color::Black)
        };
        assert_eq!(
            [
                next_strength(&[], Color::White),
                after(150, true),
                after(100, false),
                after(800, true)
            ],
            [150, 250, 100, 800]
        );
    }
}
