//! The search for the style that wins half its games.

use hex_engine::{Glance, Style};

/// The Elo that a style gains when its temperature falls, or its nodes grow, by a factor of e. They
/// come from the steps between the levels, and only set how fast the search closes in.
const ELO_OF_TEMPERATURE: f64 = 780.0;
const ELO_OF_NODES: f64 = 140.0;
/// The Elo that one more stone of a searchless opening costs.
const ELO_OF_A_STONE: f64 = 8.0;
/// The levels' breadths grow as this power of their temperatures.
const BREADTH_POWER: f64 = 0.6;
/// A search of one node would not analyse its position.
const FEWEST_NODES: f64 = 2.0;
/// Twice the Elo that one whole point of expected score is worth between equals. That wastes a
/// little precision, but still converges where the figures above are too high by half.
const GAIN: f64 = 1_400.0;
/// Counts as games already played, so that the first results do not throw the search far.
const DAMPING: f64 = 10.0;
/// Bounds the search, and so its time, against a reference that cannot be matched.
const ELO_RANGE: (f64, f64) = (-1_500.0, 300.0);

/// A Robbins–Monro search: each win weakens the style and each loss strengthens it, by ever less.
pub struct Tuning {
    start: Style,
    elo: f64,
    games: f64,
}

impl Tuning {
    pub fn new(start: Style) -> Tuning {
        Tuning { start, elo: 0.0, games: 0.0 }
    }

    /// The best estimate so far, which is also the style to play next.
    pub fn style(&self) -> Style {
        shifted(self.start, self.elo)
    }

    pub fn add(&mut self, won: bool) {
        let step = GAIN / (self.games + DAMPING) * (0.5 - f64::from(won));
        self.elo = (self.elo + step).clamp(ELO_RANGE.0, ELO_RANGE.1);
        self.games += 1.0;
    }
}

/// A style of the same kind that is roughly `elo` stronger.
fn shifted(style: Style, elo: f64) -> Style {
    match style {
        Style::Glance(Glance { temperature, breadth }) => {
            let factor = (-elo / ELO_OF_TEMPERATURE).exp();
            let hundredths = (100.0 * f64::from(temperature) * factor).round().max(1.0);
            Style::Glance(Glance {
                temperature: hundredths as f32 / 100.0,
                breadth: (breadth as f64 * factor.powf(BREADTH_POWER)).round().max(1.0) as usize,
            })
        }
        Style::Search { nodes, from_stones } => {
            let nodes = f64::from(nodes) * (elo / ELO_OF_NODES).exp();
            // What fewer nodes cannot take off, a longer opening with no search does.
            let rest = ELO_OF_NODES * (FEWEST_NODES / nodes).ln().max(0.0);
            Style::Search {
                nodes: nodes.max(FEWEST_NODES).round() as u32,
                from_stones: from_stones + (rest / ELO_OF_A_STONE) as usize,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::SmallRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_search_finds_an_equal_even_where_nodes_are_worth_more_or_less_than_it_assumes() {
        let mut rng = SmallRng::seed_from_u64(0);
        for (equal_nodes, worth) in [(100.0, 140.0), (200.0, 90.0), (300.0, 250.0), (3e3, 140.0)] {
            let lead = |style| match style {
                Style::Search { nodes, .. } => worth * (f64::from(nodes) / equal_nodes).ln(),
                Style::Glance(_) => panic!("a style keeps its kind"),
            };
            let mut tuning = Tuning::new(Style::Search { nodes: 1_600, from_stones: 4 });
            for _ in 0..400 {
                let chance = 1.0 / (1.0 + 10_f64.powf(-lead(tuning.style()) / 400.0));
                tuning.add(rng.random_bool(chance));
            }
            assert!(lead(tuning.style()).abs() < 60.0, "{}", tuning.style());
        }
    }

    #[test]
    fn a_search_that_is_too_strong_with_two_nodes_starts_later() {
        let weakened = shifted(Style::Search { nodes: 2, from_stones: 10 }, -84.0);
        assert_eq!(weakened, Style::Search { nodes: 2, from_stones: 20 });
    }
}
