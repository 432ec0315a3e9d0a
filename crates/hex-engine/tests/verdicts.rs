//! The solver and the top level against the verdicts of another program.

use std::time::Duration;

use hex_core::{Cell, Color, Position, Size};
use hex_engine::{Engine, Level, Solver};

fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(|cell| cell.parse().unwrap()).collect()
}

/// Each position in which the mover wins, with all its winning moves.
fn won_positions() -> impl Iterator<Item = (Position, Vec<Cell>)> {
    include_str!("data/solved-11x11.tsv").lines().skip(1).map(|line| {
        let fields: Vec<&str> = line.split('\t').collect();
        (Position::from_moves(Size::STANDARD, &cells(fields[0])).unwrap(), cells(fields[2]))
    })
}

/// Checks each move that the solver can decide, and returns the share of moves that it could.
fn check_moves(position: &Position, winning: &[Cell], nodes: u32) -> f64 {
    let mut solver = Solver::new();
    let mut decided = 0;
    for cell in position.board().empty_cells() {
        let mut after = position.clone();
        after.play(cell).unwrap();
        if let Some(winner) = solver.winner(after.board(), after.to_move(), nodes) {
            assert_eq!(
                winner == position.to_move(),
                winning.contains(&cell),
                "{:?}",
                after.moves()
            );
            decided += 1;
        }
    }
    f64::from(decided) / position.board().empty_cells().count() as f64
}

#[test]
fn the_solver_finds_all_winning_openings_up_to_six_by_six_and_contradicts_none_beyond() {
    for line in include_str!("data/winning-openings.tsv").lines().skip(1) {
        let (side, winning) = line.split_once('\t').unwrap();
        let empty = Position::new(Size::new(side.parse().unwrap()).unwrap());
        if empty.board().size().get() <= 6 {
            assert_eq!(check_moves(&empty, &cells(winning), 200_000), 1.0, "size {side}");
        } else {
            check_moves(&empty, &cells(winning), 30);
        }
    }
}

#[test]
fn the_solver_decides_most_moves_of_the_solved_positions_and_contradicts_none() {
    let shares: Vec<f64> =
        won_positions().map(|(position, winning)| check_moves(&position, &winning, 8)).collect();
    assert!(shares.iter().sum::<f64>() > 0.75 * shares.len() as f64, "{shares:?}");
}

#[test]
fn the_solver_admits_what_it_cannot_prove() {
    for size in [Size::STANDARD, Size::MAX] {
        assert_eq!(Solver::new().winner(Position::new(size).board(), Color::Black, 20), None);
    }
}

#[test]
fn the_top_level_finds_a_winning_move_in_every_solved_position() {
    let mut engine = Engine::new(0);
    for (position, winning) in won_positions() {
        let cell = engine.choose(&position, Level::ALL[7], Duration::MAX).unwrap();
        assert!(winning.contains(&cell), "{cell} after {:?}", position.moves());
    }
}
