//! Ratings of puzzles and of their solvers. A first try at a puzzle is a game between the two.

use crate::elo::black_expectation;

/// Where a solver starts.
pub const NEW_SOLVER: i32 = 800;
/// The next puzzle is rated this far below its solver, who then gets about two in three.
pub const NEXT_BELOW: i32 = 120;
const PUZZLE_K: f64 = 16.0;
/// A solver's rating moves by up to the first of these at first, and later by up to the second.
const SOLVER_K: [f64; 2] = [160.0, 24.0];

/// Where a puzzle starts, by its grade and the side of its board.
pub fn of_new_puzzle(grade: u8, side: u8) -> i32 {
    100 * i32::from(side) + 160 * i32::from(grade) - 60
}

/// How a try changes the solver's rating and the puzzle's. `tries` is how many the solver has had before.
pub fn changes(solver: i32, tries: u32, puzzle: i32, solved: bool) -> (i32, i32) {
    let surprise = f64::from(solved) - black_expectation((solver - puzzle).into(), 0.0);
    let k = (SOLVER_K[0] / (1.0 + f64::from(tries) / 8.0)).max(SOLVER_K[1]);
    ((k * surprise).round() as i32, -(PUZZLE_K * surprise).round() as i32)
}

#[test]
fn a_new_solver_moves_fast_and_an_expected_result_moves_nothing() {
    assert_eq!(
        [changes(800, 0, 800, true), changes(800, 100, 800, false), changes(2_000, 100, 600, true)],
        [(80, -8), (-12, 8), (0, 0)]
    );
}
