//! The rules, checked against outside verdicts and against a second implementation.

use std::collections::HashSet;

use hex_core::{Board, Cell, Color, MoveError, ParseCellError, PlaceError, Position, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(|cell| cell.parse().unwrap()).collect()
}

fn line(color: Color, cell: Cell) -> u8 {
    if color == Color::Black { cell.row() } else { cell.column() }
}

/// Adjacency by cube coordinates, sharing nothing with `Size::neighbours`.
fn touch(a: Cell, b: Cell) -> bool {
    let across = i32::from(a.column()) - i32::from(b.column());
    let down = i32::from(a.row()) - i32::from(b.row());
    across.abs() + down.abs() + (across + down).abs() == 2
}

fn flood_fill_connects(board: &Board, color: Color) -> bool {
    let size = board.size();
    let (mut frontier, mut unreached): (Vec<_>, Vec<_>) = size
        .cells()
        .filter(|&cell| board.stone(cell) == Some(color))
        .partition(|&cell| line(color, cell) == 0);
    while let Some(cell) = frontier.pop() {
        if line(color, cell) == size.get() - 1 {
            return true;
        }
        frontier.extend(unreached.extract_if(.., |&mut other| touch(cell, other)));
    }
    false
}

fn assert_path_wins(board: &Board, color: Color) {
    let path = board.winning_path().unwrap();
    assert_eq!(line(color, path[0]), 0);
    assert_eq!(line(color, *path.last().unwrap()), board.size().get() - 1);
    assert!(path.iter().all(|&cell| board.stone(cell) == Some(color)));
    assert!(path.windows(2).all(|pair| touch(pair[0], pair[1])));
    assert_eq!(path.iter().collect::<HashSet<_>>().len(), path.len());
}

#[test]
fn finished_games_end_on_their_last_move_with_the_recorded_winner() {
    let rows: Vec<_> = include_str!("data/finished-11x11.tsv").lines().skip(1).collect();
    assert!(rows.len() > 40);
    for row in rows {
        let (moves, winner) = row.split_once('\t').unwrap();
        // A connection before the last move would make the next move illegal.
        let position = Position::from_moves(Size::STANDARD, &cells(moves)).unwrap();
        assert_eq!(position.winner().map(Color::name), Some(winner), "{moves}");
        assert_path_wins(position.board(), position.winner().unwrap());
    }
}

#[test]
fn illegal_moves_are_refused_and_change_nothing() {
    let mut position = Position::from_moves(Size::MIN, &cells("a1 b1")).unwrap();
    let [a1, c1, a2, b2] = cells("a1 c1 a2 b2")[..] else { unreachable!() };
    assert_eq!(position.play(a1), Err(PlaceError::Occupied(a1).into()));
    assert_eq!(position.play(c1), Err(PlaceError::OffBoard(c1).into()));
    assert_eq!((position.ply(), position.to_move()), (2, Color::Black));
    position.play(a2).unwrap();
    assert_eq!(position.play(b2), Err(MoveError::GameOver));
}

#[test]
fn only_the_short_diagonal_connects() {
    let winner = |moves| Position::from_moves(Size::MIN, &cells(moves)).unwrap().winner();
    assert_eq!(winner("b1 a1 a2"), Some(Color::Black));
    assert_eq!(winner("a1 b1 b2"), None);
}

#[test]
fn the_winning_path_leaves_out_detours() {
    let mut board = Board::new(Size::new(3).unwrap());
    for cell in cells("a1 a2 b2 c2 a3") {
        board.place(Color::Black, cell).unwrap();
    }
    assert_eq!(board.winning_path(), Some(cells("a1 a2 a3")));
}

#[test]
fn taking_back_the_winning_move_reopens_the_game() {
    let mut position = Position::from_moves(Size::MIN, &cells("b1 a1 a2")).unwrap();
    position.truncate(2);
    assert_eq!((position.winner(), position.moves()), (None, &cells("b1 a1")[..]));
}

#[test]
fn sizes_run_from_2_to_19() {
    let valid: Vec<_> = (0..300).filter(|&side| Size::new(side).is_ok()).collect();
    assert_eq!(valid, (2..=19).collect::<Vec<_>>());
}

#[test]
fn cell_names_round_trip_and_bad_ones_say_why() {
    for cell in Size::MAX.cells() {
        assert_eq!(cell.to_string().parse(), Ok(cell));
    }
    assert_eq!("I9".parse().ok(), Cell::new(8, 8));
    for text in ["", "f", "6", "6f", "ff6", "f-1", "f+6", "f6 ", "é6", "f６"] {
        assert_eq!(text.parse::<Cell>(), Err(ParseCellError::Malformed), "{text}");
    }
    for text in ["a0", "a20", "t1", "a99999999999"] {
        assert_eq!(text.parse::<Cell>(), Err(ParseCellError::OffBoard), "{text}");
    }
}

/// A size, and a colour for each of its cells in a random order.
fn fillings() -> impl Strategy<Value = (Size, Vec<(Cell, Color)>)> {
    (2..=19usize).prop_flat_map(|side| {
        let size = Size::new(side).unwrap();
        let order = Just(size.cells().collect::<Vec<_>>()).prop_shuffle();
        let colors = prop::collection::vec(prop::sample::select(&Color::ALL), size.area());
        (order, colors)
            .prop_map(move |(order, colors)| (size, order.into_iter().zip(colors).collect()))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_full_board_has_exactly_one_winner((size, stones) in fillings()) {
        let mut board = Board::new(size);
        for (cell, color) in stones {
            board.place(color, cell).unwrap();
        }
        let winner = board.winner().unwrap();
        prop_assert!(flood_fill_connects(&board, winner));
        prop_assert!(!flood_fill_connects(&board, winner.opponent()));
        assert_path_wins(&board, winner);
    }

    #[test]
    fn union_find_agrees_with_a_flood_fill_after_every_stone((size, stones) in fillings()) {
        let mut board = Board::new(size);
        for (cell, color) in stones {
            board.place(color, cell).unwrap();
            prop_assert_eq!(board.winner() == Some(color), flood_fill_connects(&board, color));
        }
    }
}
