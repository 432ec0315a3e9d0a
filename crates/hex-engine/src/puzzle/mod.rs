//! "Play and win" puzzles: the built-in ones, how a move in one is judged, and how they are found.

mod judge;
mod mine;
mod themed;

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use hex_core::{Cell, Position, Size};
pub use judge::{Ruling, hint, judge};
pub use mine::{is_playable, mine, winning_moves};
pub use themed::{Theme, ThemedPuzzle, mine_themed, themed};

/// Grades run from 1, the easiest, to this.
pub const GRADES: u8 = 5;

static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    parse(include_str!("../../puzzles/shipped.tsv")).expect("a test reads the built-in puzzles")
});

/// A position in which the side to move can force a win.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The number of the game that it was mined from. Players' progress is stored under it.
    pub id: u32,
    /// From 1 to [`GRADES`].
    pub grade: u8,
    /// Every first move that wins.
    pub solutions: Vec<Cell>,
    /// The game so far.
    pub position: Position,
}

/// A line that is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not an id, a grade, the solutions and a legal game, with tabs between them")]
pub struct ParsePuzzleError(String);

/// The built-in puzzles on the standard board, in the order of their ids.
pub fn shipped() -> &'static [Puzzle] {
    &SHIPPED
}

/// The built-in puzzle with this id, on any board, and its theme if it has one.
pub fn built_in(id: u32) -> Option<(&'static Puzzle, Option<Theme>)> {
    let standard = shipped()
        .binary_search_by_key(&id, |puzzle| puzzle.id)
        .map(|index| (&shipped()[index], None));
    let small = || {
        themed()
            .binary_search_by_key(&id, |small| small.puzzle.id)
            .map(|index| (&themed()[index].puzzle, Some(themed()[index].theme)))
    };
    standard.or_else(|_| small()).ok()
}

/// Reads one puzzle from each line that is neither blank nor a `#` comment.
pub fn parse(text: &str) -> Result<Vec<Puzzle>, ParsePuzzleError> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::parse).collect()
}

impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(line: &str) -> Result<Puzzle, ParsePuzzleError> {
        Puzzle::read(line, Size::STANDARD)
    }
}

impl Puzzle {
    fn read(line: &str, size: Size) -> Result<Puzzle, ParsePuzzleError> {
        let cells = |text: &str| -> Option<Vec<Cell>> {
            text.split(' ').map(|cell| cell.parse().ok()).collect()
        };
        let read = || {
            let [id, grade, solutions, moves] = *line.split('\t').collect::<Vec<_>>() else {
                return None;
            };
            Some(Puzzle {
                id: id.parse().ok()?,
                grade: grade.parse().ok().filter(|grade| (1..=GRADES).contains(grade))?,
                solutions: cells(solutions)?,
                position: Position::from_moves(size, &cells(moves)?).ok()?,
            })
        };
        read().ok_or_else(|| ParsePuzzleError(line.to_owned()))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words =
            |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
        let (solutions, moves) = (words(&self.solutions), words(self.position.moves()));
        write!(f, "{}\t{}\t{solutions}\t{moves}", self.id, self.grade)
    }
}
