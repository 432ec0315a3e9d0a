//! Assessments, reviews and explanations.

use std::time::Duration;

use hex_core::{Board, Cell, Color, Position, Size};
use hex_engine::review::{self, Step, turning_points};
use hex_engine::{Engine, Explanation, Level, LinkKind, Solver, Turn, explain};

fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(|cell| cell.parse().unwrap()).collect()
}

fn board(side: usize, black: &str, white: &str) -> Board {
    let mut board = Board::new(Size::new(side).unwrap());
    cells(black).into_iter().for_each(|cell| board.place(Color::Black, cell).unwrap());
    cells(white).into_iter().for_each(|cell| board.place(Color::White, cell).unwrap());
    board
}

/// Every position of a game between two weak levels, the empty board first.
fn game(side: usize, seed: u64) -> Vec<Position> {
    let mut engine = Engine::new(seed);
    let next = |position: &Position| {
        let mut next = position.clone();
        next.play(engine.choose(position, Level::ALL[3], Duration::MAX)?).unwrap();
        Some(next)
    };
    std::iter::successors(Some(Position::new(Size::new(side).unwrap())), next).collect()
}

fn shapes(explanation: &Explanation) -> Vec<String> {
    let links = explanation.links.iter();
    links
        .map(|l| format!("{} {:?} {}-{} {}", l.color, l.kind, l.from, l.to, l.cells.len()))
        .collect()
}

#[test]
fn what_an_assessment_calls_proven_is_so_and_its_line_can_be_played() {
    let (mut engine, mut solver, mut proofs) = (Engine::new(0), Solver::new(), 0);
    for position in (0..4).flat_map(|seed| game(6, seed)) {
        let found = engine.assess((&position).into(), 100, Duration::MAX);
        let mut after = position.clone();
        found.line.iter().for_each(|&cell| after.play(cell).unwrap());
        assert_eq!(found.line.first(), found.choices.first().map(|best| &best.cell));
        assert_eq!(found.line.is_empty(), position.winner().is_some());
        assert_eq!(found.proven.is_some(), [0.0, 1.0].contains(&found.black_chance));
        if let Some(winner) = found.proven {
            assert_eq!(solver.winner(position.board(), position.to_move(), u32::MAX), Some(winner));
            after.truncate(position.ply() + 1);
            assert_eq!(solver.winner(after.board(), after.to_move(), u32::MAX), Some(winner));
            proofs += 1;
        }
    }
    assert!(proofs > 30, "{proofs}");
}

#[test]
fn every_size_is_assessed_and_explained_with_either_side_to_move() {
    let mut engine = Engine::new(0);
    for side in 2..=19 {
        let board = board(side, "b1", "");
        for mover in Color::ALL {
            let found = engine.assess(Turn { board: &board, mover, last: None }, 8, Duration::MAX);
            assert!(board.check(found.choices[0].cell).is_ok());
        }
        assert!(explain(&board, Color::White).links.iter().all(|link| link.color == Color::Black));
    }
}

#[test]
fn a_review_finds_the_bridge_that_was_not_saved() {
    // Black's bridges lead from top to bottom. White pokes one at d5, and Black plays elsewhere.
    let moves = cells("e2 b5 d4 f4 c6 a5 a1 c5 a2 d5");
    let game = Position::from_moves(Size::new(7).unwrap(), &moves).unwrap();
    let steps = review::whole_game(&mut Engine::new(0), &game);
    let points = turning_points(&moves, &steps, Some(Color::Black));
    let decisive: Vec<_> = points.iter().filter(|point| point.decisive).collect();
    assert_eq!((decisive.len(), decisive[0].ply), (1, 8));
    assert_eq!((steps[8].black_chance, steps[8].line[0]), (1.0, "d5".parse().unwrap()));
}

#[test]
fn a_loss_in_which_no_move_needs_an_answer_is_assessed_and_reviewed_whole() {
    // Black's win rests on captured cells alone, so its proof leaves White no cell to try.
    let moves = cells(
        "f6 e8 g7 f9 h8 g10 i9 h11 j10 j11 i11 j9 i10 j8 e4 d6 g5 f7 g6 f8 h7 g9 h9 \
         g11 f5 e7 h4 h5 f3 e5 e6 d8 g1 g2 i3 i4 h2 g4 f4",
    );
    let (game, mut engine) =
        (Position::from_moves(Size::STANDARD, &moves).unwrap(), Engine::new(0));
    let found = engine.assess((&game).into(), review::NODES, Duration::MAX);
    assert_eq!((found.proven, found.black_chance), (Some(Color::Black), 1.0));
    assert_eq!(game.check(found.choices[0].cell), Ok(()));

    let steps = review::whole_game(&mut engine, &game);
    assert_eq!((steps.len(), steps[moves.len()].black_chance), (moves.len() + 1, 1.0));
    assert!(steps.iter().all(|step| !step.line.is_empty()));
}

#[test]
fn the_decisive_move_is_the_losers_last_throw_or_else_their_worst() {
    let marked = |chances: &[f32], loser| -> Vec<_> {
        let step = |&black_chance| Step { black_chance, line: cells("k11") };
        let steps: Vec<_> = chances.iter().map(step).collect();
        let moves = vec!["a1".parse().unwrap(); chances.len() - 1];
        turning_points(&moves, &steps, loser).iter().map(|p| (p.ply, p.decisive)).collect()
    };
    let swings = [0.9, 0.1, 0.7, 0.4, 0.4, 0.0];
    assert_eq!(
        marked(&swings, Some(Color::Black)),
        [(0, false), (1, false), (2, true), (4, false)]
    );
    assert_eq!(marked(&[0.8, 0.8, 0.83, 0.83, 0.95], Some(Color::White)), [(3, true)]);
    assert_eq!(marked(&[0.9, 0.8], Some(Color::Black)), [], "Black resigned while ahead");
    assert_eq!(marked(&[0.9], None), []);
}

#[test]
fn bridges_and_edge_templates_are_named_on_small_and_large_boards() {
    let found = explain(&board(11, "f3 e5", "b8"), Color::White);
    let expected =
        ["black Bridge f3-e5 2", "black EdgeTemplate f3-g1 8", "white EdgeTemplate b8-a8 2"];
    assert_eq!(shapes(&found), expected);
    assert_eq!((&found.links[0].cells, found.decision), (&cells("e4 f4"), None));

    let large = explain(&board(19, "k8 j10 q18", ""), Color::White);
    let kinds: Vec<_> = large.links.iter().map(|link| link.kind).collect();
    assert!(kinds.len() == 2 && kinds.contains(&LinkKind::Bridge), "{:?}", shapes(&large));
}

#[test]
fn a_chain_of_bridges_decides_the_game_and_nothing_else_is_drawn() {
    let found = explain(&board(7, "e2 d4 c6 g3", "b3"), Color::White);
    let decision = found.decision.as_ref().unwrap();
    assert_eq!((decision.winner, decision.key, decision.cells.len()), (Color::Black, None, 8));
    assert_eq!(found.links.len(), 4, "{:?}", shapes(&found));
}

#[test]
fn a_decision_holds_when_the_loser_is_given_every_other_cell() {
    let (mut solver, mut decisions) = (Solver::new(), 0);
    for position in (0..6).flat_map(|seed| game(9, seed)) {
        let found = explain(position.board(), position.to_move());
        for color in Color::ALL {
            let own = found.links.iter().filter(|link| link.color == color);
            let mut filled = position.board().clone();
            for link in own {
                assert_eq!(position.board().stone(link.from), Some(color));
                // This fails if a cell is taken, or is in two links.
                link.cells.iter().for_each(|&cell| filled.place(color, cell).unwrap());
            }
        }
        let Some(decision) = found.decision else { continue };
        let mut cramped = position.board().clone();
        for cell in position.board().empty_cells().filter(|cell| !decision.cells.contains(cell)) {
            cramped.place(decision.winner.opponent(), cell).unwrap();
        }
        decision.key.inspect(|&key| cramped.place(decision.winner, key).unwrap());
        let winner = solver.winner(&cramped, decision.winner.opponent(), u32::MAX);
        assert_eq!(winner, Some(decision.winner), "{:?}", position.moves());
        decisions += 1;
    }
    assert!(decisions > 50, "{decisions}");
}
