//! The positions from which matches start.

use std::collections::BTreeSet;
use std::io::{Write, stdout};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use hex_core::{Cell, Position, Size};
use hex_engine::Network;
use hex_engine::training::SelfPlay;

/// The arena's default openings. They are for reported results, and never for gates or tuning.
pub const MATCH: &str = include_str!("../openings/match.txt");

#[derive(clap::Args)]
pub struct Options {
    /// How many openings, up to 1,000
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u16).range(1..=1000))]
    count: u16,
    /// The stones in each, from 3 to 20
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(3..=20))]
    stones: u8,
    /// The same seed and network give the same openings
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let (count, stones) = (options.count.into(), options.stones.into());
    for opening in balanced(Network::shipped(), count, stones, options.seed) {
        writeln!(stdout(), "{}", format(&opening))?;
    }
    Ok(())
}

/// Distinct openings in which `network` sees neither side far ahead.
pub fn balanced(network: Arc<Network>, count: usize, stones: usize, seed: u64) -> Vec<Position> {
    let mut source = SelfPlay::new(Some(network), 1, seed);
    let mut seen = BTreeSet::new();
    std::iter::repeat_with(|| source.balanced_opening(stones))
        .filter(|moves| seen.insert(moves.clone()))
        .map(|moves| Position::from_moves(Size::STANDARD, &moves).expect("openings are legal"))
        .take(count)
        .collect()
}

/// The moves, Black's first, with spaces between them.
pub fn format(position: &Position) -> String {
    position.moves().iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

/// Reads one opening from each line that is neither blank nor a `#` comment.
pub fn parse(text: &str, size: Size) -> Result<Vec<Position>> {
    let parse_line = |line: &str| {
        let moves: Vec<Cell> = line.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        let position = Position::from_moves(size, &moves)?;
        ensure!(position.winner().is_none(), "the game is already over");
        Ok(position)
    };
    let openings: Vec<Position> = (text.lines().map(str::trim).zip(1..))
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        .map(|(line, number)| parse_line(line).with_context(|| format!("opening on line {number}")))
        .collect::<Result<_>>()?;
    ensure!(!openings.is_empty(), "there are no openings");
    Ok(openings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_match_openings_are_enough_for_two_hundred_different_games() {
        let openings = parse(MATCH, Size::STANDARD).unwrap();
        assert_eq!(openings.iter().map(format).collect::<BTreeSet<_>>().len(), 100);
        assert!(openings.iter().all(|opening| opening.ply() == 3));
    }

    #[test]
    fn a_bad_opening_is_named_by_its_line() {
        let error = parse("# two\na1 b1\n\nc3 c3\n", Size::STANDARD).unwrap_err();
        assert_eq!(format!("{error:#}"), "opening on line 4: c3 already holds a stone");
    }
}
