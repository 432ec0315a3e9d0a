//! The scale that runs through the levels.

use std::time::Duration;

use hex_core::{ByColor, Color, Position, Size};
use hex_engine::{Effort, Engine, Level, Strength};

fn play(seed: u64, efforts: ByColor<Effort>) -> Position {
    let (mut engine, mut game) = (Engine::new(seed), Position::new(Size::STANDARD));
    while let Some(cell) = engine.think((&game).into(), efforts[game.to_move()], Duration::MAX) {
        game.play(cell).unwrap();
    }
    game
}

fn strength(text: &str) -> Effort {
    Effort::Strength(text.parse().unwrap())
}

#[test]
fn a_whole_number_plays_exactly_as_its_level() {
    let game = |effort| play(1, ByColor::from_fn(|_| effort));
    assert_eq!(game(strength("3.0")).moves(), game(Effort::Level(Level::ALL[2])).moves());
}

#[test]
fn half_a_level_lies_between_its_neighbours() {
    for (stronger, weaker) in [("3.5", "3"), ("4", "3.5")] {
        let games = (0..200).zip(Color::ALL.into_iter().cycle());
        let wins = games.filter(|&(seed, color)| {
            play(seed, ByColor::from_side(color, strength(stronger), strength(weaker))).winner()
                == Some(color)
        });
        let wins = wins.count();
        assert!((120..180).contains(&wins), "{stronger} won {wins} of 200 against {weaker}");
    }
}

#[test]
fn nothing_off_the_scale_is_a_strength() {
    assert!(
        ["0.99", "8.01", "NaN", "", "two"].iter().all(|text| text.parse::<Strength>().is_err())
    );
}
