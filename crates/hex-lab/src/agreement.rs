//! Whether agreement with the engine tells its users from players who pick good moves by sight.

use std::io::{Write, stdout};
use std::time::Duration;

use anyhow::Result;
use clap::value_parser;
use hex_core::{Color, Position, Size};
use hex_engine::{Effort, Engine, Level, agreement};

#[derive(clap::Args)]
pub struct Options {
    /// Simulated players of each kind
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    players: u32,
    /// Games of each, against level 6, with alternate colours
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    games: u32,
}

pub fn run(&Options { players, games }: &Options) -> Result<()> {
    let level = |number: usize| Effort::Level(Level::ALL[number - 1]);
    let kinds = [
        ("Plays as level 4", level(4)),
        ("Plays as level 6", level(6)),
        ("Copies a search of 600 nodes", Effort::Nodes(600)),
    ];
    for (name, effort) in kinds {
        let tallies: Vec<_> =
            (0..players).map(|player| tally(player, games, effort, level(6))).collect();
        let mut rates: Vec<_> =
            tallies.iter().map(|&(matches, choices)| 100 * matches / choices.max(1)).collect();
        rates.sort_unstable();
        let choices = tallies.iter().map(|tally| tally.1).sum::<u32>() / players;
        let (least, median, most) = (rates[0], rates[rates.len() / 2], rates[rates.len() - 1]);
        writeln!(
            stdout(),
            "{name}: {least}% to {most}%, median {median}%, in about {choices} choices each"
        )?;
    }
    Ok(())
}

/// One player's matches, and their real choices.
fn tally(seed: u32, games: u32, effort: Effort, opponent: Effort) -> (u32, u32) {
    let (mut engine, mut judge, mut verdicts) =
        (Engine::new(seed.into()), Engine::new(0), Vec::new());
    for color in Color::ALL.into_iter().cycle().take(games as usize) {
        let mut game = Position::new(Size::STANDARD);
        while let Some(cell) = engine.think(
            (&game).into(),
            if game.to_move() == color { effort } else { opponent },
            Duration::MAX,
        ) {
            if game.to_move() == color {
                verdicts.extend(agreement::agrees(&mut judge, &game, cell));
            }
            game.play(cell).expect("the engine's moves are legal");
        }
    }
    (verdicts.iter().map(|&agrees| u32::from(agrees)).sum(), verdicts.len() as u32)
}
