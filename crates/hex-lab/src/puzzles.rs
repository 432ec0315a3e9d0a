//! Collecting a file of puzzles, the same number in each grade.

use std::fs::OpenOptions;
use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::value_parser;
use hex_engine::puzzle::{self, GRADES};

use crate::progress;

#[derive(clap::Args)]
pub struct Options {
    /// The file to make or add to
    file: PathBuf,
    /// How many puzzles of each grade it is to hold, up to 10,000
    #[arg(long, default_value_t = 70, value_parser = value_parser!(u16).range(1..=10_000))]
    per_grade: u16,
    /// Stop after this many games, even if the file is not full
    #[arg(long, default_value_t = u32::MAX, hide_default_value = true)]
    games: u32,
}

/// Games are numbered and seeded, and each gives at most one puzzle, so no two are near copies.
pub fn run(options: &Options) -> Result<()> {
    let (path, wanted) = (options.file.display(), usize::from(options.per_grade));
    let mut file = (OpenOptions::new().read(true).append(true).create(true).open(&options.file))
        .with_context(|| format!("could not open {path}"))?;
    let mut text = String::new();
    file.read_to_string(&mut text).with_context(|| format!("could not read {path}"))?;
    let known = puzzle::parse(&text).with_context(|| format!("{path} is not a puzzle file"))?;
    if !text.is_empty() && !text.ends_with('\n') {
        writeln!(file)?;
    }

    let mut counts = [0; GRADES as usize];
    known.iter().for_each(|puzzle| counts[usize::from(puzzle.grade) - 1] += 1);
    let missing = |counts: &[usize]| counts.iter().map(|&n| wanted.saturating_sub(n)).sum();
    let bar = progress::bar("Puzzles", missing(&counts));
    let last = known.iter().map(|puzzle| puzzle.id).max().unwrap_or(0);
    for game in (last..u32::MAX).take(options.games as usize).map(|last| last + 1) {
        if missing(&counts) == 0 {
            break;
        }
        let count = |grade: u8| counts[usize::from(grade) - 1];
        let found = puzzle::mine(game).into_iter().filter(|puzzle| count(puzzle.grade) < wanted);
        if let Some(puzzle) = found.min_by_key(|puzzle| count(puzzle.grade)) {
            // One write, so that a stop never leaves half a line.
            file.write_all(format!("{puzzle}\n").as_bytes())?;
            counts[usize::from(puzzle.grade) - 1] += 1;
            bar.inc(1);
        }
    }
    drop(bar);
    writeln!(std::io::stdout(), "{path} holds {counts:?} puzzles, by grade")?;
    Ok(())
}
