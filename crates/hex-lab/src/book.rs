//! Making the opening book.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use hex_core::{Position, PositionKey, Size};
use hex_engine::{Engine, book};

use crate::progress;

/// How many of the best moves are followed, after one stone and after two.
const FOLLOWED: [usize; 2] = [3, 1];
const LISTED: usize = 5;
/// A move that drew less of the search than this has no value worth showing.
const LEAST_WEIGHT: f32 = 0.01;

#[derive(clap::Args)]
pub struct Options {
    /// The file to write
    file: PathBuf,
    /// The search of each position
    #[arg(long, default_value_t = 10_000)]
    nodes: u32,
}

pub fn run(Options { file, nodes }: &Options) -> Result<()> {
    let (mut engine, empty) = (Engine::new(0), Position::new(Size::STANDARD));
    let (mut seen, mut lines, mut first_stones) = (HashSet::new(), Vec::new(), book::Moves::new());
    let bar = progress::bar("First stones", Size::STANDARD.area());
    for first in Size::STANDARD.cells() {
        let mut waiting = vec![Position::from_moves(Size::STANDARD, &[first])?];
        while let Some(position) = waiting.pop() {
            if !seen.insert(PositionKey::of(&position).number()) {
                continue;
            }
            let found = engine.assess((&position).into(), *nodes, Duration::MAX);
            let choices = found.choices.iter().filter(|choice| choice.weight >= LEAST_WEIGHT);
            let moves: book::Moves =
                choices.take(LISTED).map(|choice| (choice.cell, choice.black_chance)).collect();
            for &(cell, _) in moves.iter().take(*FOLLOWED.get(position.ply() - 1).unwrap_or(&0)) {
                let mut next = position.clone();
                next.play(cell)?;
                waiting.push(next);
            }
            first_stones.extend((position.ply() == 1).then_some((first, found.black_chance)));
            lines.push(book::write(&position, &moves));
        }
        bar.inc(1);
    }
    first_stones.sort_by(|a, b| b.1.total_cmp(&a.1));
    lines.insert(0, book::write(&empty, &first_stones));
    Ok(fs::write(file, lines.join("\n") + "\n")?)
}
