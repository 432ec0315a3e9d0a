//! Checks the answers of the client's course, which has a small solver of its own.

use std::collections::BTreeSet;

use hex_core::{Board, Cell, Color, Size};
use hex_engine::Solver;
use serde::Deserialize;

#[derive(Deserialize)]
struct Exercise {
    id: String,
    goal: String,
    size: usize,
    player: String,
    black: String,
    white: String,
    answers: String,
    #[serde(default)]
    marks: String,
    #[serde(default)]
    template: bool,
}

fn cells(list: &str) -> impl Iterator<Item = Cell> {
    list.split_whitespace().map(|cell| cell.parse().unwrap())
}

fn names(cells: impl Iterator<Item = Cell>) -> BTreeSet<String> {
    cells.map(|cell| cell.to_string()).collect()
}

fn with(board: &Board, stones: impl IntoIterator<Item = (Color, Cell)>) -> Board {
    let mut board = board.clone();
    for (color, cell) in stones {
        board.place(color, cell).unwrap();
    }
    board
}

fn winning_moves(board: &Board, player: Color) -> BTreeSet<String> {
    let mut solver = Solver::new();
    names(board.empty_cells().filter(|&cell| {
        let after = with(board, [(player, cell)]);
        solver.winner(&after, player.opponent(), 1_000_000).expect("a small board") == player
    }))
}

fn can_be_drawn(board: &Board) -> bool {
    let Some(cell) = board.empty_cells().next() else { return board.winner().is_none() };
    board.winner().is_none()
        && Color::ALL.into_iter().any(|color| can_be_drawn(&with(board, [(color, cell)])))
}

fn exercises() -> Vec<Exercise> {
    serde_json::from_str(include_str!("../../../web/src/pages/learn/exercises.json")).unwrap()
}

#[test]
fn each_template_holds_with_no_cell_but_its_own() {
    let templates: Vec<_> = exercises().into_iter().filter(|exercise| exercise.template).collect();
    assert_eq!(templates.len(), 2);
    for Exercise { id, size, black, marks, .. } in templates {
        let empty = Board::new(Size::new(size).unwrap());
        let own = with(&empty, cells(&black).map(|cell| (Color::Black, cell)));
        let outside = own.empty_cells().filter(|&cell| cells(&marks).all(|mark| mark != cell));
        let board = with(&own, outside.map(|cell| (Color::White, cell)));
        assert_eq!(board.winner(), None, "{id}");
        let winner = Solver::new().winner(&board, Color::White, 1_000_000);
        assert_eq!(winner, Some(Color::Black), "{id}");
    }
}

#[test]
fn each_exercise_lists_exactly_its_right_answers() {
    assert_eq!(exercises().len(), 13);
    for Exercise { id, goal, size, player, black, white, answers, .. } in exercises() {
        let size = Size::new(size).unwrap();
        let stones = (cells(&black).map(|cell| (Color::Black, cell)))
            .chain(cells(&white).map(|cell| (Color::White, cell)));
        let board = with(&Board::new(size), stones);
        let player = if player == "black" { Color::Black } else { Color::White };
        let right = match goal.as_str() {
            "win" | "pick" => winning_moves(&board, player),
            "touch" => names(cells(&black).flat_map(|stone| size.neighbours(stone))),
            _ => {
                assert!(!can_be_drawn(&board), "{id}");
                continue;
            }
        };
        assert!(!right.is_empty(), "{id}");
        assert_eq!(names(cells(&answers)), right, "{id}");
    }
}
