//! Setting puzzles, ruling on moves in them, and keeping each player's progress.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};
use std::time::SystemTime;

use axum::Json;
use axum::extract::State;
use hex_core::{Cell, Position};
use hex_engine::Solver;
use hex_engine::puzzle::{self, GRADES, Puzzle, Ruling};
use hex_play::PlayerId;
use hex_protocol::ErrorCode;
use hex_protocol::study::{
    self, PuzzleAttempt, PuzzleEntry, PuzzleHint, PuzzleList, PuzzleRuling, PuzzleState,
};
use hex_store::PuzzleProgress;

use super::state::Puzzles;
use crate::engine::Work;
use crate::platform::{Body, Error, Result, Segment, SignedIn};

/// The solver's nodes in one piece of work, about a tenth of a second.
const SLICE: u32 = 100;
/// The rulings are forgotten at this many, about 6 MB.
const MAX_RULINGS: usize = 30_000;

/// Neither the easiest nor the hardest, in the order of their ids, which mixes the grades.
static DAILIES: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let fit = puzzle::shipped().iter().filter(|puzzle| (2..GRADES).contains(&puzzle.grade));
    fit.map(|puzzle| puzzle.id).collect()
});

pub async fn list(feature: State<Arc<Puzzles>>, me: Option<SignedIn>) -> Result<Json<PuzzleList>> {
    let mut states = HashMap::new();
    if let Some(me) = me {
        let stored = feature.db.puzzle_progress(me.player.id).await?;
        states.extend(describe_progress(stored).iter().map(|e| (e.id, e.state)));
    }
    let entry = |&Puzzle { id, grade, .. }: &Puzzle| PuzzleEntry {
        id,
        grade,
        state: states.get(&id).copied().unwrap_or(PuzzleState::New),
    };
    let mut puzzles: Vec<_> = puzzle::shipped().iter().map(entry).collect();
    puzzles.sort_by_key(|puzzle| puzzle.grade);
    Ok(Json(PuzzleList { daily: daily(SystemTime::now()), puzzles }))
}

/// The puzzles that a player has tried.
pub fn describe_progress(stored: Vec<PuzzleProgress>) -> Vec<PuzzleEntry> {
    let entries = stored.into_iter().filter_map(|progress| {
        let state = match (progress.solved, progress.slipped) {
            (false, _) => PuzzleState::Tried,
            (true, true) => PuzzleState::Solved,
            (true, false) => PuzzleState::Perfect,
        };
        Some(PuzzleEntry { id: progress.puzzle, grade: numbered(progress.puzzle)?.grade, state })
    });
    entries.collect()
}

pub async fn show(Segment(id): Segment) -> Result<Json<study::Puzzle>> {
    let &Puzzle { id, grade, ref position, .. } = find(&id)?;
    Ok(Json(study::Puzzle { id, grade, moves: position.moves().to_vec() }))
}

pub async fn play(
    feature: State<Arc<Puzzles>>,
    SignedIn { player, .. }: SignedIn,
    Segment(id): Segment,
    Body(PuzzleAttempt { moves }): Body<PuzzleAttempt>,
) -> Result<Json<PuzzleRuling>> {
    let puzzle = find(&id)?;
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
    feature.db.note_attempt(player.id, puzzle.id, ruling == PuzzleRuling::Solved).await?;
    Ok(Json(ruling))
}

pub async fn hint(
    feature: State<Arc<Puzzles>>,
    SignedIn { player, .. }: SignedIn,
    Segment(id): Segment,
    Body(PuzzleAttempt { moves }): Body<PuzzleAttempt>,
) -> Result<Json<PuzzleHint>> {
    let puzzle = find(&id)?;
    let cell = feature.pool.task(player.id, async {
        let position = follow(&feature, player.id, puzzle, &moves).await?;
        feature.embargo.check(player.id, position.board())?;
        solve(&feature, position, puzzle::hint).await
    });
    let cell = cell.await?;
    feature.db.note_attempt(player.id, puzzle.id, false).await?;
    Ok(Json(PuzzleHint { cell }))
}

/// The position after the player's right moves and the replies to them.
async fn follow(
    feature: &Puzzles,
    player: PlayerId,
    puzzle: &Puzzle,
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
    if let Some(&ruling) = feature.rulings.lock().get(position.moves()) {
        return Ok(ruling);
    }
    let ruling = solve(feature, position.clone(), puzzle::judge).await?;
    let mut rulings = feature.rulings.lock();
    if rulings.len() >= MAX_RULINGS {
        rulings.clear();
    }
    rulings.insert(position.moves().to_vec(), ruling);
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

fn daily(now: SystemTime) -> u32 {
    let day = now.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs() / 86_400;
    DAILIES[day as usize % DAILIES.len()]
}

fn numbered(id: u32) -> Option<&'static Puzzle> {
    let puzzles = puzzle::shipped();
    puzzles.binary_search_by_key(&id, |puzzle| puzzle.id).ok().map(|index| &puzzles[index])
}

fn find(id: &str) -> Result<&'static Puzzle> {
    let puzzle = id.parse().ok().and_then(numbered);
    puzzle.ok_or_else(|| Error::new(ErrorCode::UnknownPuzzle, "There is no such puzzle."))
}

fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorCode::InvalidPosition, message)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_daily_puzzle_changes_at_midnight_and_does_not_repeat_for_half_a_year() {
        let at =
            |hours: u64| daily(SystemTime::UNIX_EPOCH + Duration::from_hours(24 * 20_000 + hours));
        assert_eq!(at(0), at(23));
        assert_eq!((0..183).map(|day| at(24 * day)).collect::<HashSet<_>>().len(), 183);
    }
}
