//! Finding where a game was won and lost.
//!
//! A game is reviewed from its end, because what was found later corrects what is found earlier.

use std::time::Duration;

use hex_core::{Cell, Color, Position};

use crate::Engine;
use crate::reason::{self, Reason};
use crate::solver::Solver;

/// The search given to each position.
pub const NODES: u32 = 500;
/// A move that gives up this much of its player's chances is a turning point.
const MISTAKE: f32 = 0.2;
/// The loser's worst move is one too, unless it cost less than this.
const SLIP: f32 = 0.02;
const MAX_TURNING_POINTS: usize = 5;

/// The engine's view of one position of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// Black's winning chances, from 0 to 1. They are exactly 0 or 1 only with a proof.
    pub black_chance: f32,
    /// The best move and what follows it. Empty once a side has connected.
    pub line: Vec<Cell>,
}

/// A move that changed the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// The number of stones before the move.
    pub ply: usize,
    /// The winning chances that its player gave up.
    pub loss: f32,
    /// Whether this is where the loser lost the game. At most one is.
    pub decisive: bool,
}

/// Reviews a position. `next` is the move that was played in it and the step after that move.
pub fn step(engine: &mut Engine, position: &Position, next: Option<(Cell, &Step)>) -> Step {
    let found = engine.assess(position.into(), NODES, Duration::MAX);
    let mut step = Step { black_chance: found.black_chance, line: found.line };
    if let (Some((played, after)), None) = (next, found.proven) {
        let mover = position.to_move();
        let was_best = step.line.first() == Some(&played);
        if was_best || after.chance_of(mover) > step.chance_of(mover) {
            // A proof that this move loses says nothing certain about the others.
            let refuted = after.chance_of(mover) == 0.0;
            let unproven = after.black_chance.clamp(0.01, 0.99);
            step.black_chance = if refuted { unproven } else { after.black_chance };
            let line = [played].into_iter().chain(after.line.iter().copied());
            step.line = line.take(step.line.len().max(1)).collect();
        }
    }
    step
}

/// Reviews every position of a game. The steps start with the empty board's.
pub fn whole_game(engine: &mut Engine, game: &Position) -> Vec<Step> {
    let (mut position, mut steps) = (game.clone(), Vec::new());
    for ply in (0..=game.ply()).rev() {
        position.truncate(ply);
        let next = game.moves().get(ply).copied().zip(steps.last());
        steps.push(step(engine, &position, next));
    }
    steps.reverse();
    steps
}

/// The proven reason for the mistake at `ply`, if there is one.
pub fn reason_at(
    solver: &mut Solver,
    game: &Position,
    steps: &[Step],
    ply: usize,
) -> Option<Reason> {
    let mut position = game.clone();
    position.truncate(ply);
    reason::find(
        solver,
        &position,
        game.moves()[ply],
        *steps[ply].line.first()?,
        steps[ply + 1].line.first().copied(),
    )
}

/// The plies at which the mover had a proven win, and their move threw it away. The latest comes first.
pub fn missed_wins(steps: &[Step]) -> impl Iterator<Item = usize> {
    (0..steps.len().saturating_sub(1)).rev().filter(|&ply| {
        [ply, ply + 1].map(|at| steps[at].chance_of(Color::at_ply(ply))) == [1.0, 0.0]
    })
}

impl Step {
    fn chance_of(&self, color: Color) -> f32 {
        if color == Color::Black { self.black_chance } else { 1.0 - self.black_chance }
    }
}

/// The costliest moves, in the order of play. `steps` has one more entry than `moves`.
///
/// The decisive one is the loser's last mistake from a position that they were winning, or if they
/// never were, their costliest move.
pub fn turning_points(moves: &[Cell], steps: &[Step], loser: Option<Color>) -> Vec<TurningPoint> {
    let mut points: Vec<_> = (moves.iter().zip(steps.windows(2)).enumerate())
        .filter(|(_, (played, pair))| pair[0].line.first().is_some_and(|best| best != *played))
        .map(|(ply, (_, pair))| {
            let mover = Color::at_ply(ply);
            let loss = pair[0].chance_of(mover) - pair[1].chance_of(mover);
            TurningPoint { ply, loss, decisive: false }
        })
        .filter(|point| point.loss >= SLIP)
        .collect();

    // Someone who resigned or ran out of time while ahead did not lose by a move.
    let outplayed = loser.filter(|&c| steps.last().is_some_and(|last| last.chance_of(c) < 0.5));
    if let Some(loser) = outplayed {
        let rank = |point: &TurningPoint| {
            let threw = steps[point.ply].chance_of(loser) >= 0.5 && point.loss >= MISTAKE;
            (threw.then_some(point.ply), point.loss.to_bits())
        };
        let own = points.iter_mut().filter(|point| Color::at_ply(point.ply) == loser);
        if let Some(point) = own.max_by_key(|point| rank(point)) {
            point.decisive = true;
        }
    }
    points.retain(|point| point.decisive || point.loss >= MISTAKE);
    points.sort_by(|a, b| b.decisive.cmp(&a.decisive).then(b.loss.total_cmp(&a.loss)));
    points.truncate(MAX_TURNING_POINTS);
    points.sort_by_key(|point| point.ply);
    points
}
