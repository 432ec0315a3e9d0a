//! The ratings of puzzles and their solvers, and the puzzles that come from a player's own games.

mod own;
mod ratings;

pub use own::OwnPuzzleRow;
pub use ratings::SolverRow;
