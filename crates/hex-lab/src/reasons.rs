//! How many of a weak player's marked mistakes get a proven reason.

use std::collections::BTreeMap;
use std::io::{Write, stdout};
use std::time::{Duration, Instant};

use anyhow::Result;
use hex_core::{Color, Position, Size};
use hex_engine::{Engine, Level, Solver, review};

use crate::progress;

#[derive(clap::Args)]
pub struct Options {
    /// How many lost games. Levels 1 to 4 take turns, with each colour, against the level above
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
}

pub fn run(&Options { games }: &Options) -> Result<()> {
    let (bar, mut counts, mut slowest) =
        (progress::bar("Games", games as usize), BTreeMap::new(), Duration::ZERO);
    for number in 0..games as usize {
        let (mut engine, loser, level) =
            (Engine::new(number as u64), Color::ALL[number / 4 % 2], number % 4);
        let mut game = Position::new(Size::STANDARD);
        while game.winner() != Some(loser.opponent()) {
            game.truncate(0);
            while let Some(cell) = engine.choose(
                &game,
                Level::ALL[level + usize::from(game.to_move() != loser)],
                Duration::MAX,
            ) {
                game.play(cell)?;
            }
        }
        let steps = review::whole_game(&mut engine, &game);
        for point in review::turning_points(game.moves(), &steps, Some(loser))
            .iter()
            .filter(|point| Color::at_ply(point.ply) == loser)
        {
            let started = Instant::now();
            *counts
                .entry(
                    review::reason_at(&mut Solver::new(), &game, &steps, point.ply)
                        .map(|reason| reason.kind),
                )
                .or_insert(0) += 1;
            slowest = slowest.max(started.elapsed());
        }
        bar.inc(1);
    }
    drop(bar);
    let (all, unproven) = (counts.values().sum::<u32>(), counts.remove(&None).unwrap_or(0));
    for (kind, count) in counts.iter().filter_map(|(kind, count)| Some(((*kind)?, count))) {
        writeln!(stdout(), "{count:5} {kind:?}")?;
    }
    let share = 100 * (all - unproven) / all.max(1);
    Ok(writeln!(
        stdout(),
        "{} of the losers' {all} marked mistakes have a reason: {share}%. The slowest took {slowest:.1?}.",
        all - unproven
    )?)
}
