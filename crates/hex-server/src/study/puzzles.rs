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
use hex_protocol::study::{
    self, PuzzleAttempt, PuzzleEntry, PuzzleHint, PuzzleList, PuzzleRuling, PuzzleState,
};
use hex_protocol::{Error, ErrorCode};
use hex_store::StoreError;
use parking_lot::Mutex;

use super::engine_busy;
use crate::accounts::session::SignedIn;
use crate::app::App;
use crate::http::{Body, Failure, Segment};

/// The solver's nodes in one piece of work, about a tenth of a second.
const SLICE: u32 = 100;
/// The rulings are forgotten at this many, about 6 MB.
const MAX_RULINGS: usize = 30_000;

/// Neither the easiest nor the hardest, in the order of their ids, which mixes the grades.
static DAILIES: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let fit = puzzle::shipped().iter().filter(|puzzle| (2..GRADES).contains(&puzzle.grade));
    fit.map(|puzzle| puzzle.id).collect()
});

/// Rulings by the moves that led to them. An attempt repeats all but its last move.
#[derive(Default)]
pub struct Rulings(Mutex<HashMap<Vec<Cell>, Ruling>>);

/// `GET /api/v1/puzzles`
pub async fn list(
    State(app): State<Arc<App>>,
    me: Option<SignedIn>,
) -> Result<Json<PuzzleList>, Failure> {
    let mut states = HashMap::new();
    if let Some(me) = me {
        states.extend(progress_of(&app, me.player.id).await?.iter().map(|e| (e.id, e.state)));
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
pub async fn progress_of(app: &App, player: PlayerId) -> Result<Vec<PuzzleEntry>, StoreError> {
    let entries = app.store.puzzle_progress(player).await?.into_iter().filter_map(|progress| {
        let state = match (progress.solved, progress.slipped) {
            (false, _) => PuzzleState::Tried,
            (true, true) => PuzzleState::Solved,
            (true, false) => PuzzleState::Perfect,
        };
        Some(PuzzleEntry { id: progress.puzzle, grade: numbered(progress.puzzle)?.grade, state })
    });
    Ok(entries.collect())
}

/// `GET /api/v1/puzzles/{puzzle}`
pub async fn show(Segment(id): Segment) -> Result<Json<study::Puzzle>, Failure> {
    let &Puzzle { id, grade, ref position, .. } = find(&id)?;
    Ok(Json(study::Puzzle { id, grade, moves: position.moves().to_vec() }))
}

/// `POST /api/v1/puzzles/{puzzle}/moves`
pub async fn play(
    State(app): State<Arc<App>>,
    SignedIn { player, .. }: SignedIn,
    Segment(id): Segment,
    Body(PuzzleAttempt { moves }): Body<PuzzleAttempt>,
) -> Result<Json<PuzzleRuling>, Failure> {
    let puzzle = find(&id)?;
    let (&last, earlier) = moves.split_last().ok_or_else(|| invalid("An attempt needs a move."))?;
    let ruling = app.study.task(player.id, async {
        let mut position = follow(&app, player.id, puzzle, earlier).await?;
        rule(&app, player.id, &mut position, last).await
    });
    let ruling = match ruling.await? {
        Ruling::Resisted(reply) => return Ok(Json(PuzzleRuling::Right { reply })),
        Ruling::Refuted(reply) => PuzzleRuling::Wrong { reply },
        Ruling::Solved => PuzzleRuling::Solved,
    };
    app.store.note_attempt(player.id, puzzle.id, ruling == PuzzleRuling::Solved).await?;
    Ok(Json(ruling))
}

/// `POST /api/v1/puzzles/{puzzle}/hint`
pub async fn hint(
    State(app): State<Arc<App>>,
    SignedIn { player, .. }: SignedIn,
    Segment(id): Segment,
    Body(PuzzleAttempt { moves }): Body<PuzzleAttempt>,
) -> Result<Json<PuzzleHint>, Failure> {
    let puzzle = find(&id)?;
    let cell = app.study.task(player.id, async {
        let position = follow(&app, player.id, puzzle, &moves).await?;
        app.study.embargo.check(player.id, position.board())?;
        solve(&app, position, puzzle::hint).await
    });
    let cell = cell.await?;
    app.store.note_attempt(player.id, puzzle.id, false).await?;
    Ok(Json(PuzzleHint { cell }))
}

/// The position after the player's right moves and the replies to them.
async fn follow(
    app: &App,
    player: PlayerId,
    puzzle: &Puzzle,
    moves: &[Cell],
) -> Result<Position, Error> {
    let mut position = puzzle.position.clone();
    for &cell in moves {
        let Ruling::Resisted(reply) = rule(app, player, &mut position, cell).await? else {
            return Err(invalid(format!("The attempt ended with {cell}.")));
        };
        position.play(reply).expect("the solver's moves are legal");
    }
    Ok(position)
}

/// Plays `cell`, and rules on it.
async fn rule(
    app: &App,
    player: PlayerId,
    position: &mut Position,
    cell: Cell,
) -> Result<Ruling, Error> {
    position.play(cell).map_err(|cause| invalid(format!("In this attempt, {cause}.")))?;
    app.study.embargo.check(player, position.board())?;
    if let Some(&ruling) = app.study.rulings.0.lock().get(position.moves()) {
        return Ok(ruling);
    }
    let ruling = solve(app, position.clone(), puzzle::judge).await?;
    let mut rulings = app.study.rulings.0.lock();
    if rulings.len() >= MAX_RULINGS {
        rulings.clear();
    }
    rulings.insert(position.moves().to_vec(), ruling);
    Ok(ruling)
}

/// Asks a slice at a time until there is an answer, so that bots' moves come in between.
async fn solve<T: Send + 'static>(
    app: &App,
    position: Position,
    question: fn(&mut Solver, &Position, u32) -> Option<T>,
) -> Result<T, Error> {
    let mut state = (None, position);
    loop {
        let slice = app.bots.pool.in_spare_time(move |_| {
            (question(state.0.get_or_insert_default(), &state.1, SLICE), state)
        });
        match slice.await.ok_or_else(engine_busy)? {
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

fn find(id: &str) -> Result<&'static Puzzle, Error> {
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
