//! Finding puzzles in the engine's own games, and grading them.

use std::time::Duration;

use hex_core::{Cell, Position, Size};

use super::{GRADES, Puzzle, Ruling, hint, judge};
use crate::grid::{Grid, Point};
use crate::training::SelfPlay;
use crate::{Engine, Level, Network, Solver};

/// Strong enough to make natural shapes, and weak enough to give each other chances.
const PLAYERS: [Level; 2] = [Level::ALL[5], Level::ALL[6]];
const OPENING_STONES: usize = 3;
const MOST_STONES: usize = 60;
const MOST_SOLUTIONS: usize = 2;
/// The player's moves in the main line.
const LONGEST_SOLUTION: usize = 7;
/// The nodes for the proof, and for each later question. They keep a ruling quick on the site.
const PROOF_NODES: u32 = 150;
const QUESTION_NODES: u32 = 600;
/// The difficulty at which each grade after the first begins.
const GRADE_STEPS: [f32; GRADES as usize - 1] = [3.0, 5.5, 8.5, 12.0];

/// Plays the game with this number, and returns the puzzles in it, the latest first.
pub fn mine(game: u32) -> Vec<Puzzle> {
    let (mut position, mut solver) = (play(game), Solver::new());
    let (mut puzzles, mut unsolved_in_a_row) = (Vec::new(), 0);
    position.truncate(MOST_STONES + 1);
    while unsolved_in_a_row < 2 && position.ply() > OPENING_STONES {
        position.truncate(position.ply() - 1);
        let grid = Grid::new(position.board(), position.to_move());
        solver.allow(PROOF_NODES);
        let proof = solver.prove(&grid);
        unsolved_in_a_row = if proof.is_some() { 0 } else { unsolved_in_a_row + 1 };
        if proof.is_some_and(|(winner, _)| winner == grid.mover)
            && let Some((grade, solutions)) = examine(&mut solver, &position, &grid)
        {
            puzzles.push(Puzzle { id: game, grade, solutions, position: position.clone() });
        }
    }
    puzzles
}

/// Every winning move in an unfinished game, or `None` if that needs more than `nodes` positions.
pub fn winning_moves(solver: &mut Solver, position: &Position, nodes: u32) -> Option<Vec<Cell>> {
    solver.allow(nodes);
    let grid = Grid::new(position.board(), position.to_move());
    Some(solver.winning_moves(&grid, usize::MAX)?.iter().map(Point::cell).collect())
}

fn play(game: u32) -> Position {
    let seed = u64::from(game);
    let opening = SelfPlay::new(Some(Network::shipped()), 1, seed).balanced_opening(OPENING_STONES);
    let mut position = Position::from_moves(Size::STANDARD, &opening).expect("openings are legal");
    let mut engine = Engine::new(seed);
    let level = |ply: usize| PLAYERS[(ply + game as usize) % 2];
    while let Some(cell) = engine.choose(&position, level(position.ply()), Duration::MAX) {
        position.play(cell).expect("the engine's moves are legal");
    }
    position
}

/// The grade and solutions of a won position, unless it makes a poor puzzle.
///
/// Difficulty adds up the length of the main line, the logarithm of the proof's size, and how much
/// the first move surprises the network, in bits.
fn examine(solver: &mut Solver, position: &Position, grid: &Grid) -> Option<(u8, Vec<Cell>)> {
    if grid.sensible_moves() != grid.empty {
        return None;
    }
    solver.allow(QUESTION_NODES);
    let (_, size) = solver.prove(grid)?;
    let winners = solver.winning_moves(grid, MOST_SOLUTIONS)?;
    let save = grid.bridge_reply((*position.moves().last()?).into());
    if winners.len() > MOST_SOLUTIONS || save.is_some_and(|save| winners.contains(save)) {
        return None;
    }
    let instincts = solver.instincts(grid).into_iter();
    let found: f32 = instincts.filter(|&(point, _)| winners.contains(point)).map(|(_, p)| p).sum();
    let difficulty = solution_length(solver, position)? as f32 + (size as f32).log2() - found.log2();
    let grade = 1 + GRADE_STEPS.iter().filter(|&&step| difficulty >= step).count() as u8;
    Some((grade, winners.iter().map(Point::cell).collect()))
}

fn solution_length(solver: &mut Solver, position: &Position) -> Option<usize> {
    let mut position = position.clone();
    for length in 1..=LONGEST_SOLUTION {
        position.play(hint(solver, &position, QUESTION_NODES)?).ok()?;
        match judge(solver, &position, QUESTION_NODES)? {
            Ruling::Resisted(reply) => position.play(reply).ok()?,
            Ruling::Solved => return Some(length),
            Ruling::Refuted(_) => unreachable!("a proven win has no refutation"),
        }
    }
    None
}
