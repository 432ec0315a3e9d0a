//! SGF, in the dialects of HexGui, the Computer Olympiad and Little Golem.
//!
//! The SGF libraries are written for Go: they stop at Little Golem's unescaped names, and their
//! errors name no line.

mod carry;
mod dialect;
mod meaning;
mod run_on;
mod swap;
mod syntax;
mod write;

use std::sync::LazyLock;

use regex::Regex;

use crate::draft::{Draft, choose};
use crate::refusal::Refusal;

/// A first node, or a move whose game has lost its opening bracket.
static MARK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\(\s*;\s*(?:[A-Za-z]+\s*\[|[;()])|;\s*[BWbw]\[").expect("the pattern is valid")
});

pub(crate) fn is_in(text: &str) -> bool {
    MARK.is_match(text)
}

pub(crate) fn read(text: &str, game: usize) -> Result<Draft, Refusal> {
    let trees = syntax::parse(text)?;
    let games = trees.len();
    Ok(Draft { games, ..meaning::interpret(&choose(game, trees)?)? })
}
