//! The speed of the network, the search and a review.

use std::io::{Write, stdout};
use std::time::{Duration, Instant};

use anyhow::Result;
use hex_core::{Position, Size};
use hex_engine::training::{Kernel, evaluate_all, search_all};
use hex_engine::{Effort, Engine, Level, review};

use crate::cpu;

const ROUNDS: usize = 150;
const NODES: u32 = 2_000;
const REVIEWED_GAMES: usize = 5;
const REVIEWED_MOVES: usize = 50;
const PLAYOUTS: u32 = 5_000;

pub fn run() -> Result<()> {
    let positions = positions()?;
    let mut portable = None;
    for kernel in Kernel::available() {
        let rate = per_second(|| {
            evaluate_all(&positions, kernel, ROUNDS);
            (ROUNDS * positions.len()) as u64
        });
        let ratio = rate / *portable.get_or_insert(rate);
        writeln!(stdout(), "{kernel:<14}{rate:>8.0} evaluations/s  {ratio:.1}× portable")?;
    }
    writeln!(
        stdout(),
        "{:<14}{:>8.0} nodes/s",
        "search",
        per_second(|| search_all(&positions, NODES))
    )?;
    let playouts = per_second(|| {
        for position in &positions {
            Engine::new(0).think(position.into(), Effort::Rollouts(PLAYOUTS), Duration::MAX);
        }
        u64::from(PLAYOUTS) * positions.len() as u64
    });
    writeln!(stdout(), "{:<14}{playouts:>8.0} playouts/s", "rollouts")?;
    let slowest =
        (0..).filter_map(close_game).take(REVIEWED_GAMES).map(review_time).fold(0.0, f64::max);
    writeln!(stdout(), "{:<14}{slowest:>8.1} s for {REVIEWED_MOVES} moves, at most", "review")?;
    Ok(())
}

/// The start of a game that lasts, in which few positions are settled early by a proof.
fn close_game(seed: u64) -> Option<Position> {
    let (mut engine, mut game) = (Engine::new(seed), Position::new(Size::STANDARD));
    game.play("a3".parse().ok()?).ok()?;
    while game.ply() < REVIEWED_MOVES {
        game.play(engine.choose(&game, Level::ALL[5], Duration::MAX)?).ok()?;
    }
    Some(game)
}

fn review_time(game: Position) -> f64 {
    let mut engine = Engine::new(0);
    1.0 / per_second(|| {
        review::whole_game(&mut engine, &game);
        1
    })
}

/// The first 30 positions of a game of the engine against itself.
fn positions() -> Result<Vec<Position>> {
    let (mut engine, mut position) = (Engine::new(0), Position::new(Size::STANDARD));
    position.play("a3".parse()?)?;
    let mut positions = Vec::new();
    while positions.len() < 30
        && let Some(cell) = engine.think((&position).into(), Effort::Nodes(50), Duration::MAX)
    {
        positions.push(position.clone());
        position.play(cell)?;
    }
    Ok(positions)
}

/// The rate of whatever `work` counts: by CPU time where it is known, or else by wall time.
fn per_second(work: impl FnOnce() -> u64) -> f64 {
    let (wall, before) = (Instant::now(), cpu::own_time());
    let count = work();
    let time = cpu::own_time().zip(before).map_or(wall.elapsed(), |(now, before)| now - before);
    count as f64 / time.as_secs_f64()
}
