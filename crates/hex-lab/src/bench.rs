//! The speed of the network and of the search.

use std::io::{Write, stdout};
use std::time::{Duration, Instant};

use anyhow::Result;
use hex_core::{Position, Size};
use hex_engine::training::{Kernel, evaluate_all, search_all};
use hex_engine::{Effort, Engine};

use crate::cpu;

const ROUNDS: usize = 150;
const NODES: u32 = 2_000;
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
    Ok(())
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
