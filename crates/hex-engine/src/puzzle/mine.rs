//! Finding puzzles in the engine's own games, and grading them.

use hex_core::{Cell, Position, Size};

use super::{GRADES, Puzzle, Ruling, hint, judge};
use crate::grid::{Grid, Point, PointSet};
use crate::limit::Limit;
use crate::training::SelfPlay;
use crate::{Engine, Network, Solver};

/// A search this short makes natural shapes, and close games against itself.
const PLAYER_NODES: u32 = 64;
const OPENING_STONES: usize = 3;
const MOST_STONES: usize = 60;
const MOST_SOLUTIONS: usize = 3;
/// A mistake is one of the network's favourite moves, so that it looks like a real one.
const TEMPTING_MOVES: usize = 4;
/// The player's moves in the main line.
const LONGEST_SOLUTION: usize = 8;
/// The nodes for a proof, and for each later question. They keep a ruling quick on the site.
const PROOF_NODES: u32 = 120;
const QUESTION_NODES: u32 = 700;
/// The difficulty at which each grade after the first begins.
const GRADE_STEPS: [f32; GRADES as usize - 1] = [2.0, 4.0, 6.5, 10.5];

/// Plays the game with this number, and returns the puzzles in it, the latest first.
///
/// A win that needs precise play is rare while a game's winner makes no mistake. So each puzzle is
/// a position of the game and one more move: the most tempting one that throws the win away.
pub fn mine(game: u32) -> Vec<Puzzle> {
    let (mut position, mut solver) = (play(game), Solver::new());
    let (mut puzzles, winner) = (Vec::new(), position.winner());
    position.truncate(MOST_STONES);
    while position.ply() > OPENING_STONES {
        position.truncate(position.ply() - 1);
        if Some(position.to_move()) != winner {
            continue;
        }
        let grid = Grid::new(position.board(), position.to_move());
        solver.allow(PROOF_NODES);
        let Some((proven, _)) = solver.prove(&grid) else { break };
        let mut start = position.clone();
        if proven == grid.mover
            && let Some(mistake) = mistake(&mut solver, &grid)
            && start.play(mistake.cell()).is_ok()
            && let Some((grade, solutions)) = examine(&mut solver, &start, mistake)
        {
            puzzles.push(Puzzle { id: game, grade, solutions, position: start });
        }
    }
    puzzles
}

fn mistake(solver: &mut Solver, grid: &Grid) -> Option<Point> {
    solver.allow(PROOF_NODES);
    for (point, _) in solver.instincts(grid).into_iter().take(TEMPTING_MOVES) {
        if solver.prove(&grid.after(point))?.0 != grid.mover {
            return Some(point);
        }
    }
    None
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
    while position.winner().is_none() {
        let grid = Grid::new(position.board(), position.to_move());
        let point = engine.varied_move(&grid, Limit::nodes(PLAYER_NODES));
        position.play(point.cell()).expect("the engine's moves are legal");
    }
    position
}

/// The grade and solutions of a won position, unless it makes a poor puzzle.
fn examine(solver: &mut Solver, position: &Position, last: Point) -> Option<(u8, Vec<Cell>)> {
    let grid = &Grid::new(position.board(), position.to_move());
    if grid.sensible_moves() != grid.empty {
        return None;
    }
    solver.allow(QUESTION_NODES);
    let (_, size) = solver.prove(grid)?;
    let winners = solver.winning_moves(grid, MOST_SOLUTIONS)?;
    let save = grid.bridge_reply(last);
    if winners.len() > MOST_SOLUTIONS || save.is_some_and(|save| winners.contains(save)) {
        return None;
    }
    let length = main_line(solver, position, QUESTION_NODES)?.len().div_ceil(2);
    Some((grade(solver, grid, winners, size, length), winners.iter().map(Point::cell).collect()))
}

/// Difficulty adds up the length of the main line, the logarithm of the proof's size, and how much
/// the first move surprises the network, in bits.
pub(super) fn grade(
    solver: &mut Solver,
    grid: &Grid,
    winners: PointSet,
    proof_size: u32,
    length: usize,
) -> u8 {
    let instincts = solver.instincts(grid).into_iter();
    let found: f32 = instincts.filter(|&(point, _)| winners.contains(point)).map(|(_, p)| p).sum();
    let difficulty = length as f32 + (proof_size as f32).log2() - found.log2();
    1 + GRADE_STEPS.iter().filter(|&&step| difficulty >= step).count() as u8
}

/// Whether the side to move has a win that is short enough, and quick enough to rule on, to be set as a puzzle.
pub fn is_playable(solver: &mut Solver, position: &Position) -> bool {
    main_line(solver, position, PROOF_NODES).is_some()
}

/// Both sides' moves up to the solution, unless that is too long or a question needs more than `nodes`.
pub(super) fn main_line(solver: &mut Solver, start: &Position, nodes: u32) -> Option<Vec<Cell>> {
    let mut position = start.clone();
    for _ in 0..LONGEST_SOLUTION {
        position.play(hint(solver, &position, nodes)?).ok()?;
        match judge(solver, &position, nodes)? {
            Ruling::Resisted(reply) => position.play(reply).ok()?,
            Ruling::Solved => return Some(position.moves()[start.ply()..].to_vec()),
            Ruling::Refuted(_) => unreachable!("a proven win has no refutation"),
        }
    }
    None
}
