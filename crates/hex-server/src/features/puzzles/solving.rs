//! Ruling on moves in puzzles, and noting how each try went.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_core::{Cell, Position};
use hex_engine::Solver;
use hex_engine::puzzle::{self, Ruling};
use hex_play::PlayerId;
use hex_protocol::ErrorCode;
use hex_protocol::study::{PuzzleAttempt, PuzzleHint, PuzzleRuling};

use super::catalogue::{self, SetPuzzle, Source, dailies, first_rating, today};
use super::state::Puzzles;
use crate::engine::Work;
use crate::platform::{Body, Error, Result, Segment, SignedIn};

/// The solver's nodes in one piece of work, about a tenth of a second.
const SLICE: u32 = 100;
/// The rulings are forgotten at this many, about 6 MB.
const MAX_RULINGS: usize = 30_000;

pub async fn play(
    feature: State<Arc<Puzzles>>,
    SignedIn { player, .. }: SignedIn,
    Segment(id): Segment,
    Body(PuzzleAttempt { moves }): Body<PuzzleAttempt>,
) -> Result<Json<PuzzleRuling>> {
    let puzzle = &catalogue::find(&feature, Some(player.id), &id).await?;
    let (&last, earlier) = moves.split_last().ok_or_else(|| invalid("An attempt needs a move."))?;
    let ruling = feature.pool.task(player.id, async {
        let mut position = follow(&feature, player.id, puzzle, earlier).await?;
        rule(&feature, player.id, &mut position, last).await
    });
    let ruling = match ruling.await? {
        Ruling::Resisted(reply) => return Ok(Json(PuzzleRuling::Right { reply })),
        Ruling::Refuted(reply) => PuzzleRuling::Wrong { reply },
        Ruling::Solved => PuzzleRuling::Solved,
    };
    note(&feature, player.id, puzzle, ruling == PuzzleRuling::Solved).await?;
    Ok(Json(ruling))
}

pub async fn hint(
    feature: State<Arc<Puzzles>>,
    SignedIn { player, .. }: SignedIn,
    Segment(id): Segment,
    Body(PuzzleAttempt { moves }): Body<PuzzleAttempt>,
) -> Result<Json<PuzzleHint>> {
    let puzzle = &catalogue::find(&feature, Some(player.id), &id).await?;
    let cell = feature.pool.task(player.id, async {
        let position = follow(&feature, player.id, puzzle, &moves).await?;
        feature.embargo.check(player.id, position.board())?;
        solve(&feature, position, puzzle::hint).await
    });
    let cell = cell.await?;
    note(&feature, player.id, puzzle, false).await?;
    Ok(Json(PuzzleHint { cell }))
}

async fn note(feature: &Puzzles, player: PlayerId, puzzle: &SetPuzzle, solved: bool) -> Result<()> {
    let noted = match puzzle.source {
        Source::Own(row) => feature.db.note_own_attempt(row.number, solved).await,
        Source::BuiltIn(built_in, _) => {
            let today = Some(today()).filter(|&day| dailies(day).contains(&built_in.id));
            feature
                .db
                .note_rated_attempt(player, built_in.id, solved, first_rating(built_in), today)
                .await
        }
    };
    Ok(noted?)
}

/// The position after the player's right moves and the replies to them.
async fn follow(
    feature: &Puzzles,
    player: PlayerId,
    puzzle: &SetPuzzle,
    moves: &[Cell],
) -> Result<Position> {
    let mut position = puzzle.position.clone();
    for &cell in moves {
        let Ruling::Resisted(reply) = rule(feature, player, &mut position, cell).await? else {
            return Err(invalid(format!("The attempt ended with {cell}.")));
        };
        position.play(reply).expect("the solver's moves are legal");
    }
    Ok(position)
}

/// Plays `cell`, and rules on it.
async fn rule(
    feature: &Puzzles,
    player: PlayerId,
    position: &mut Position,
    cell: Cell,
) -> Result<Ruling> {
    position.play(cell).map_err(|cause| invalid(format!("In this attempt, {cause}.")))?;
    feature.embargo.check(player, position.board())?;
    let key = (position.board().size(), position.stones().to_vec(), position.moves().to_vec());
    if let Some(&ruling) = feature.rulings.lock().get(&key) {
        return Ok(ruling);
    }
    let ruling = solve(feature, position.clone(), puzzle::judge).await?;
    let mut rulings = feature.rulings.lock();
    if rulings.len() >= MAX_RULINGS {
        rulings.clear();
    }
    rulings.insert(key, ruling);
    Ok(ruling)
}

/// Asks a slice at a time until there is an answer, so that bots' moves come in between.
async fn solve<T: Send + 'static>(
    feature: &Puzzles,
    position: Position,
    question: fn(&mut Solver, &Position, u32) -> Option<T>,
) -> Result<T> {
    let mut state = (None, position);
    loop {
        let slice = feature.pool.run(Work::Short, move |_| {
            (question(state.0.get_or_insert_default(), &state.1, SLICE), state)
        });
        match slice.await? {
            (Some(answer), _) => return Ok(answer),
            (None, kept) => state = kept,
        }
    }
}

fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorCode::InvalidPosition, message)
}
