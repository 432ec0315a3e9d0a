//! What every level promises to a player.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use hex_core::{Cell, Color, Position, Size};
use hex_engine::{Effort, Engine, Level};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;

fn position(side: usize, moves: &str) -> Position {
    let moves: Vec<Cell> = moves.split_whitespace().map(|cell| cell.parse().unwrap()).collect();
    Position::from_moves(Size::new(side).unwrap(), &moves).unwrap()
}

fn level(number: u8) -> Effort {
    Effort::Level(Level::new(number).unwrap())
}

fn bot(effort: Effort, seed: u64) -> impl FnMut(&Position) -> Cell {
    let mut engine = Engine::new(seed);
    move |game| engine.think(game.into(), effort, Duration::MAX).unwrap()
}

/// Plays the game to its end.
fn finish(
    mut game: Position,
    black: &mut impl FnMut(&Position) -> Cell,
    white: &mut impl FnMut(&Position) -> Cell,
) -> Position {
    while game.winner().is_none() {
        let cell = if game.to_move() == Color::Black { black(&game) } else { white(&game) };
        game.play(cell).unwrap();
    }
    game
}

/// How many of `games` White wins.
fn white_wins(
    games: usize,
    mut black: impl FnMut(&Position) -> Cell,
    mut white: impl FnMut(&Position) -> Cell,
) -> usize {
    let games = (0..games).map(|_| finish(position(11, ""), &mut black, &mut white));
    games.filter(|game| game.winner() == Some(Color::White)).count()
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
fn the_lowest_level_beats_random_moves() {
    let mut rng = SmallRng::seed_from_u64(0);
    let random = |game: &Position| game.board().empty_cells().choose(&mut rng).unwrap();
    assert!(white_wins(40, random, bot(level(1), 0)) >= 35);
}

/// Someone who has just read the rules: they head straight down the board, step round what is in
/// the way, and never block.
fn beginner(game: &Position) -> Cell {
    let (board, size) = (game.board(), game.board().size());
    let mut routes: VecDeque<(Cell, Option<Cell>)> = VecDeque::new();
    let mut seen = HashSet::new();
    // Own stones cost nothing, so they go to the front. Each route carries its last empty cell.
    let mut reach = |routes: &mut VecDeque<_>, cell, gap| match board.stone(cell) {
        Some(Color::Black) if seen.insert(cell) => routes.push_front((cell, gap)),
        None if seen.insert(cell) => routes.push_back((cell, Some(cell))),
        _ => {}
    };
    size.cells()
        .skip(5)
        .take(6)
        .chain(size.cells().take(5))
        .for_each(|c| reach(&mut routes, c, None));
    while let Some((cell, gap)) = routes.pop_front() {
        if cell.row() == size.get() - 1 {
            return gap.unwrap();
        }
        size.neighbours(cell).for_each(|next| reach(&mut routes, next, gap));
    }
    unreachable!("Black has a route until White has won")
}

#[test]
fn the_lowest_level_mostly_loses_to_a_beginner_whom_the_fifth_beats() {
    assert!(white_wins(100, beginner, bot(level(1), 0)) <= 35);
    assert!(white_wins(100, beginner, bot(level(5), 0)) >= 70);
}

#[test]
fn two_levels_up_wins_most_games_even_as_white() {
    for lower in 1..=5 {
        assert!(white_wins(20, bot(level(lower), 1), bot(level(lower + 2), 2)) >= 14, "{lower}");
    }
}

#[test]
fn a_glance_at_the_network_beats_a_thousand_rollouts_even_as_white() {
    assert!(white_wins(4, bot(Effort::Rollouts(1_000), 1), bot(Effort::Nodes(1), 2)) >= 3);
}

#[test]
fn the_rollout_engine_beats_the_lowest_level_even_as_white() {
    assert_eq!(white_wins(3, bot(level(1), 1), bot(Effort::Rollouts(1_000), 2)), 3);
}

#[test]
fn games_against_the_same_replies_do_not_repeat() {
    for number in 1..=7 {
        let (mut black, mut white) = (bot(Effort::Nodes(1), 0), bot(level(number), 0));
        let games = (0..20).map(|_| finish(position(11, ""), &mut black, &mut white));
        let distinct: HashSet<_> = games.map(|game| game.moves().to_vec()).collect();
        assert!(distinct.len() >= 18, "level {number} played {} games", distinct.len());
    }
}

#[test]
fn a_long_search_lends_nothing_to_a_short_one() {
    let mut engine = Engine::new(0);
    let mut game = position(11, "a3");
    for _ in 0..12 {
        let cell = engine.think((&game).into(), Effort::Nodes(200), Duration::MAX).unwrap();
        let short = engine.think((&game).into(), Effort::Nodes(2), Duration::MAX);
        assert_eq!(short, Some(bot(Effort::Nodes(2), 0)(&game)));
        game.play(cell).unwrap();
    }
}

/// Black's five stones are bridged from edge to edge, and six more make them solid.
const BRIDGED: &str = "h2 a1 g4 a2 f6 a3 e8 a4 d10 a5";

#[test]
fn a_won_game_is_finished_by_the_shortest_route() {
    for number in 6..=8 {
        let game = finish(position(11, BRIDGED), &mut bot(level(number), 0), &mut bot(level(7), 0));
        assert_eq!((game.winner(), game.ply()), (Some(Color::Black), 21), "level {number}");
    }
}

#[test]
fn a_lost_game_is_fought_on_with_moves_that_need_an_answer() {
    let lost = position(11, &format!("{BRIDGED} h1"));
    for number in 6..=8 {
        let cell = bot(level(number), 0)(&lost).to_string();
        assert!("g3 h3 f5 g5 e7 f7 d9 e9 c11 d11".split(' ').any(|gap| gap == cell), "{cell}");
    }
}

#[test]
fn one_engine_plays_legal_games_on_every_size() {
    let mut engine = Engine::new(0);
    for (side, level) in (2..=19).zip(Level::ALL.into_iter().cycle()) {
        let mut game = position(side, "");
        while let Some(cell) = engine.choose(&game, level, Duration::from_micros(300)) {
            game.play(cell).unwrap();
        }
        assert!(game.winner().is_some());
    }
}
