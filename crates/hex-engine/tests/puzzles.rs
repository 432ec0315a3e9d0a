//! The built-in puzzles, and the rulings on moves in them.

use std::collections::HashSet;

use hex_core::{Cell, Position};
use hex_engine::puzzle::{self, GRADES, Puzzle, Ruling, hint, judge, shipped};
use hex_engine::{Solver, explain};

const NODES: u32 = 20_000;

fn after(position: &Position, cell: Cell) -> Position {
    let mut after = position.clone();
    after.play(cell).unwrap();
    after
}

/// Proves each solution, and plays the puzzle out against the stubborn defence.
fn assert_sound(puzzle: &Puzzle) {
    let (mut solver, mut position) = (Solver::new(), puzzle.position.clone());
    for &cell in &puzzle.solutions {
        let (player, tried) = (position.to_move(), after(&position, cell));
        assert_eq!(solver.winner(tried.board(), tried.to_move(), NODES), Some(player), "{puzzle}");
    }
    loop {
        position.play(hint(&mut solver, &position, NODES).unwrap()).unwrap();
        match judge(&mut solver, &position, NODES).unwrap() {
            Ruling::Resisted(reply) => position.play(reply).unwrap(),
            Ruling::Solved => break,
            Ruling::Refuted(_) => panic!("a hint was refuted in {puzzle}"),
        }
    }
    let decision = explain(position.board(), position.to_move()).decision.unwrap();
    assert_eq!((decision.winner, decision.key), (puzzle.position.to_move(), None), "{puzzle}");
}

#[test]
fn there_are_over_three_hundred_different_puzzles_in_all_grades() {
    assert!(shipped().is_sorted_by(|a, b| a.id < b.id));
    assert!(HashSet::<_>::from_iter(shipped().iter().map(|p| p.position.moves())).len() >= 300);
    for grade in 1..=GRADES {
        assert!(shipped().iter().filter(|puzzle| puzzle.grade == grade).count() >= 50);
    }
}

#[test]
fn small_puzzles_of_every_theme_and_size_bring_the_number_to_fifteen_hundred() {
    let small = puzzle::themed();
    assert!(small.len() + shipped().len() >= 1_500);
    assert!(
        shipped()
            .iter()
            .chain(small.iter().map(|small| &small.puzzle))
            .is_sorted_by(|a, b| a.id < b.id)
    );
    for theme in puzzle::Theme::ALL {
        assert!(small.iter().filter(|small| small.theme == theme).count() >= 40, "{theme:?}");
    }
    assert_eq!(
        HashSet::from_iter(small.iter().map(|small| small.puzzle.position.board().size().get())),
        HashSet::<u8>::from_iter(5..=9)
    );
}

#[test]
fn the_solver_proves_every_puzzle() {
    std::thread::scope(|scope| {
        for part in shipped().chunks(shipped().len().div_ceil(4)) {
            scope.spawn(|| part.iter().for_each(assert_sound));
        }
        scope.spawn(|| puzzle::themed().iter().for_each(|small| assert_sound(&small.puzzle)));
    });
}

#[test]
fn every_winning_move_is_accepted_and_every_other_is_truly_refuted() {
    for puzzle in shipped().iter().filter(|puzzle| puzzle.solutions.len() > 1).take(4) {
        let (mut solver, player) = (Solver::new(), puzzle.position.to_move());
        let all = puzzle::winning_moves(&mut solver, &puzzle.position, NODES);
        assert_eq!(all.as_ref(), Some(&puzzle.solutions));
        for cell in puzzle.position.board().empty_cells() {
            let tried = after(&puzzle.position, cell);
            let ruling = judge(&mut solver, &tried, NODES).unwrap();
            assert_eq!(matches!(ruling, Ruling::Refuted(_)), !puzzle.solutions.contains(&cell));
            if let Ruling::Refuted(reply) = ruling {
                let winner = solver.winner(after(&tried, reply).board(), player, NODES);
                assert_eq!(winner, Some(player.opponent()), "{cell} in {puzzle}");
            }
        }
    }
}

#[test]
fn a_ruling_is_the_same_however_often_it_is_interrupted() {
    for puzzle in shipped().iter().filter(|puzzle| puzzle.grade == GRADES).take(5) {
        let position = after(&puzzle.position, puzzle.solutions[0]);
        let mut hurried = Solver::new();
        let pieced = (0..200).find_map(|_| judge(&mut hurried, &position, 50));
        assert_eq!(pieced, judge(&mut Solver::new(), &position, NODES));
    }
}

#[test]
fn the_defence_does_not_give_in_while_it_can_still_ask_a_real_question() {
    let needs_search = |position: &Position| {
        Solver::new().winner(position.board(), position.to_move(), 1).is_none()
    };
    let mut resisted = 0;
    for puzzle in shipped().iter().filter(|puzzle| puzzle.grade == GRADES).take(10) {
        let position = after(&puzzle.position, puzzle.solutions[0]);
        let Some(Ruling::Resisted(reply)) = judge(&mut Solver::new(), &position, NODES) else {
            continue;
        };
        // After nearly any other move, one look at the connections shows the win.
        let easy = position.board().empty_cells().filter(|&c| !needs_search(&after(&position, c)));
        resisted += usize::from(easy.count() > 20 && needs_search(&after(&position, reply)));
    }
    assert!(resisted >= 3, "{resisted}");
}

#[test]
fn a_mined_puzzle_is_sound_and_mining_its_game_again_gives_it_again() {
    // Which games hold a puzzle depends on the network, so the first that does is taken.
    let found = (1..=50).find_map(|game| puzzle::mine(game).pop()).expect("no game has a puzzle");
    assert_sound(&found);
    let winners = puzzle::winning_moves(&mut Solver::new(), &found.position, NODES);
    assert_eq!(winners.as_ref(), Some(&found.solutions));
    assert_eq!(puzzle::mine(found.id).last().map(Puzzle::to_string), Some(found.to_string()));
}
