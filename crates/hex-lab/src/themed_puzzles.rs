//! Collecting a file of small puzzles.

use std::collections::HashSet;
use std::fs::OpenOptions;
use std::io::{Read, Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result};
use hex_core::{Color, Position};
use hex_engine::puzzle::{ThemedPuzzle, mine_themed};

use crate::progress;

/// Above the ids of the puzzles on the standard board.
const FIRST_ID: u32 = 1_000_000;

#[derive(clap::Args)]
pub struct Options {
    /// The file to make or add to
    file: PathBuf,
    /// How many puzzles it is to hold
    #[arg(long, default_value_t = 1_200)]
    total: u16,
}

/// Games are numbered and seeded, and each gives at most one puzzle. Some themes are much rarer
/// than others, so no theme may have over 28% of the file, and no size over a third of that.
pub fn run(Options { file: path, total }: &Options) -> Result<()> {
    let mut file = (OpenOptions::new().read(true).append(true).create(true).open(path))
        .with_context(|| format!("could not open {}", path.display()))?;
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    let mut known = text
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(str::parse)
        .collect::<Result<Vec<ThemedPuzzle>, _>>()?;
    let mut boards: HashSet<_> = known.iter().map(|known| board(&known.puzzle.position)).collect();
    let (wanted, mut game) = (
        (usize::from(*total) * 28).div_ceil(100),
        known.last().map_or(FIRST_ID, |last| last.puzzle.id),
    );
    let count =
        |known: &[ThemedPuzzle], theme| known.iter().filter(|known| known.theme == theme).count();
    let bar = progress::bar("Puzzles", usize::from(*total).saturating_sub(known.len()));
    while known.len() < usize::from(*total) {
        game += 1;
        let has_room = |new: &ThemedPuzzle| {
            let size = |puzzle: &ThemedPuzzle| puzzle.puzzle.position.board().size();
            known.iter().filter(|old| old.theme == new.theme && size(old) == size(new)).count()
                < wanted.div_ceil(3)
        };
        let found = mine_themed(game, |theme| count(&known, theme) < wanted).into_iter();
        let found =
            found.filter(|new| has_room(new) && !boards.contains(&board(&new.puzzle.position)));
        if let Some(new) = found.min_by_key(|new| count(&known, new.theme)) {
            // One write, so that a stop never leaves half a line.
            file.write_all(format!("{new}\n").as_bytes())?;
            boards.insert(board(&new.puzzle.position));
            known.push(new);
            bar.inc(1);
        }
    }
    drop(bar);
    Ok(writeln!(stdout(), "{} holds {} puzzles", path.display(), known.len())?)
}

/// The same for a position and for its half turn.
fn board(position: &Position) -> Vec<Option<bool>> {
    let stones = position
        .board()
        .size()
        .cells()
        .map(|cell| position.board().stone(cell).map(|color| color == Color::Black));
    let stones: Vec<_> = stones.collect();
    stones.iter().rev().copied().collect::<Vec<_>>().min(stones)
}
