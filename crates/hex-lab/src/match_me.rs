//! Whether "Match me" gives players of each level about half their games.

use std::io::{Write, stdout};
use std::time::Duration;

use anyhow::{Context, Result};
use hex_core::{ByColor, Color, Position, Size};
use hex_engine::{Effort, Engine, Level, Strength};
use hex_play::adaptive::{self, PastGame};

const WARM_UP: usize = 10;

#[derive(clap::Args)]
pub struct Options {
    /// Games for each simulated player after their first ten, with alternate colours
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(2..))]
    games: u16,
    /// The levels that the players play as
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,5,6,7", value_parser = clap::value_parser!(u8).range(1..=8))]
    levels: Vec<u8>,
}

pub fn run(Options { games, levels }: &Options) -> Result<()> {
    for level in levels.iter().filter_map(|&level| Level::new(level)) {
        let ([mut player, mut bot], mut past) = ([0, 1].map(Engine::new), Vec::new());
        for color in Color::ALL.into_iter().cycle().take(WARM_UP + usize::from(*games)) {
            let (strength, mut game) =
                (adaptive::next_strength(&past, color), Position::new(Size::STANDARD));
            let effort = Effort::Strength(
                Strength::from_hundredths(strength).context("the strength is off the scale")?,
            );
            while let Some(cell) = match game.to_move() == color {
                true => player.choose(&game, level, Duration::MAX),
                false => bot.think((&game).into(), effort, Duration::MAX),
            } {
                game.play(cell)?;
            }
            past.insert(0, PastGame { strength, color, won: game.winner() == Some(color) });
        }
        let ByColor { black, white } = ByColor::from_fn(|color| {
            let own: Vec<_> =
                past[..usize::from(*games)].iter().filter(|game| game.color == color).collect();
            let strength = own.iter().map(|game| f64::from(game.strength)).sum::<f64>()
                / own.len() as f64
                / 100.0;
            format!(
                "{}% against {strength:.2}",
                100 * own.iter().filter(|game| game.won).count() / own.len()
            )
        });
        writeln!(stdout(), "Level {}: as Black {black}, as White {white}", level.get())?;
    }
    Ok(())
}
