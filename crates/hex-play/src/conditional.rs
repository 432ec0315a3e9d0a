//! Answers that a correspondence player has given in advance.
//!
//! The lines are never changed as they are played. What is due follows from them and the game, so an
//! answer cannot be played twice, and one that a crash has delayed is still due afterwards.

use hex_core::{Cell, MoveError, Position};

use crate::history::History;

/// The most lines that a player can have in one game.
pub const MOST_LINES: usize = 100;
/// The most moves in a line.
pub const LONGEST_LINE: usize = 40;

/// Lines of play from one position, in which the opponent is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines {
    /// The moves that had been made.
    pub after: Vec<Cell>,
    /// Each has the opponent's move, the answer to it, and so on.
    pub lines: Vec<Vec<Cell>>,
}

/// Why lines are refused. They are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinesError {
    /// There are more than [`MOST_LINES`].
    #[error("There can be at most {MOST_LINES} lines.")]
    TooMany,
    /// One has more than [`LONGEST_LINE`] moves.
    #[error("Line {0} has more than {LONGEST_LINE} moves.")]
    TooLong(usize),
    /// One is empty.
    #[error("Line {0} has no moves.")]
    Empty(usize),
    /// One cannot be played.
    #[error("In line {0}, {1}.")]
    Illegal(usize, MoveError),
    /// Two answer the same moves differently.
    #[error("Lines {0} and {1} give different answers to the same moves.")]
    Conflict(usize, usize),
}

impl Lines {
    /// Checks `lines` from `position`.
    pub fn new(position: &Position, lines: Vec<Vec<Cell>>) -> Result<Lines, LinesError> {
        if lines.len() > MOST_LINES {
            return Err(LinesError::TooMany);
        }
        for (number, line) in (1..).zip(&lines) {
            match line.len() {
                0 => return Err(LinesError::Empty(number)),
                length if length > LONGEST_LINE => return Err(LinesError::TooLong(number)),
                _ => {}
            }
            let mut played = position.clone();
            line.iter()
                .try_for_each(|&cell| played.play(cell))
                .map_err(|cause| LinesError::Illegal(number, cause))?;
            let conflicts = |other: &Vec<Cell>| {
                other.iter().zip(line).position(|(a, b)| a != b).is_some_and(|index| index % 2 == 1)
            };
            if let Some(earlier) = lines[..number - 1].iter().position(conflicts) {
                return Err(LinesError::Conflict(earlier + 1, number));
            }
        }
        Ok(Lines { after: position.moves().to_vec(), lines })
    }

    /// What is left of the lines, once the game has had `moves` and the opponent is to move again.
    pub fn left_after(&self, moves: &[Cell]) -> Vec<Vec<Cell>> {
        self.continuations(moves, 0).map(<[Cell]>::to_vec).collect()
    }

    /// The answer that is due. It is due only straight after the opponent's move, so an answer that has
    /// been taken back is not played again.
    pub fn answer(&self, history: &History) -> Option<Cell> {
        history.stamps().last().filter(|stamp| stamp.seq == history.seq())?;
        Some(self.continuations(history.position().moves(), 1).next()?[0])
    }

    fn continuations<'a>(
        &'a self,
        moves: &'a [Cell],
        parity: usize,
    ) -> impl Iterator<Item = &'a [Cell]> {
        let since = moves.strip_prefix(&*self.after).filter(|since| since.len() % 2 == parity);
        self.lines
            .iter()
            .filter_map(move |line| line.strip_prefix(since?))
            .filter(|rest| !rest.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use hex_core::Size;

    use super::*;
    use crate::history::{Entry, Event};

    fn cells(text: &str) -> Vec<Cell> {
        text.split_whitespace().map(|cell| cell.parse().unwrap()).collect()
    }

    fn lines(texts: &[&str]) -> Result<Lines, LinesError> {
        let position = Position::from_moves(Size::STANDARD, &cells("f6")).unwrap();
        Lines::new(&position, texts.iter().map(|text| cells(text)).collect())
    }

    fn history(moves: &str) -> History {
        let mut history = History::new(None);
        for (seq, cell) in (1..).zip(cells(moves)) {
            history.push(Entry { seq, event: Event::Moved { cell, remaining: None } }).unwrap();
        }
        history
    }

    #[test]
    fn the_game_is_answered_for_as_long_as_it_follows_a_line() {
        let tree = lines(&["a1 b1 a2 b2", "a1 b1 a3 b3", "c1 c2 c3"]).unwrap();
        for (moves, answer) in [
            ("f6", ""),
            ("f6 a1", "b1"),
            ("f6 a1 b1", ""),
            ("f6 a1 b1 a3", "b3"),
            ("f6 a1 b1 a4", ""),
            ("f6 c1 c2 c3", ""),
            ("f6 d1 d2 a1", ""),
            ("f7 a1", ""),
        ] {
            assert_eq!(Vec::from_iter(tree.answer(&history(moves))), cells(answer), "{moves}");
        }
        assert_eq!(tree.left_after(&cells("f6 a1 b1")), [cells("a2 b2"), cells("a3 b3")]);
        assert!(tree.left_after(&cells("f6 a1")).is_empty());
    }

    #[test]
    fn an_answer_that_was_taken_back_is_not_due_again() {
        let mut history = history("f6 a1 b1");
        history.push(Entry { seq: 4, event: Event::TookBack { ply: 2 } }).unwrap();
        assert_eq!(lines(&["a1 b1"]).unwrap().answer(&history), None);
    }

    #[test]
    fn a_refusal_names_the_line() {
        assert_eq!(lines(&["a1 b1", "c1 c2", "a1 b2"]), Err(LinesError::Conflict(1, 3)));
        assert_eq!(lines(&["a1 b1", ""]), Err(LinesError::Empty(2)));
        assert!(matches!(lines(&["a1 f6"]), Err(LinesError::Illegal(1, _))));
        assert_eq!(lines(&["a1 b1"; MOST_LINES + 1]), Err(LinesError::TooMany));
    }
}
