//! What every level promises to a player.

use std::time::Duration;

use hex_core::{Cell, Color, Position, Size};
use hex_engine::{Engine, Level};

fn position(side: usize, moves: &str) -> Position {
    let moves: Vec<Cell> = moves.split_whitespace().map(|cell| cell.parse().unwrap()).collect();
    Position::from_moves(Size::new(side).unwrap(), &moves).unwrap()
}

fn assert_every_level_plays(position: &Position, expected: Option<&str>) {
    for level in Level::ALL {
        for budget in [Duration::ZERO, Duration::from_millis(20)] {
            let cell = Engine::new(1).choose(position, level, budget).map(String::from);
            assert_eq!(cell.as_deref(), expected, "{level:?} in {budget:?}");
        }
    }
}

#[test]
fn levels_run_from_one_to_eight() {
    let levels: Vec<Level> = (0..=u8::MAX).filter_map(Level::new).collect();
    assert_eq!(levels, Level::ALL);
    assert_eq!(Level::ALL.map(Level::get), [1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn a_win_in_one_is_taken() {
    assert_every_level_plays(&position(4, "a1 b1 a2 b2 a3 b3"), Some("a4"));
}

#[test]
fn a_loss_in_one_is_blocked() {
    assert_every_level_plays(&position(4, "a1 b1 a2 b2 a3"), Some("a4"));
}

#[test]
fn a_finished_game_has_no_move() {
    assert_every_level_plays(&position(2, "b1 a1 a2"), None);
}

#[test]
fn a_middle_level_beats_the_lowest_even_as_white() {
    let mut engine = Engine::new(2);
    let mut game = position(11, "");
    let level = |game: &Position| Level::ALL[if game.to_move() == Color::White { 5 } else { 0 }];
    while let Some(cell) = engine.choose(&game, level(&game), Duration::MAX) {
        game.play(cell).unwrap();
    }
    assert_eq!(game.winner(), Some(Color::White));
}
