//! Finding a puzzle, be it built in or a player's own, and which are today's.

use std::sync::{Arc, LazyLock};
use std::time::SystemTime;

use axum::Json;
use axum::extract::State;
use hex_core::Position;
use hex_engine::puzzle::{self, GRADES, Puzzle, Theme};
use hex_play::{PlayerId, Stones, puzzle_rating};
use hex_protocol::ErrorCode;
use hex_protocol::study::{self, PuzzleTheme};
use hex_store::puzzles::OwnPuzzleRow;

use super::state::Puzzles;
use crate::platform::{Error, Result, Segment, SignedIn};
use crate::players::own_puzzles;

/// A player's own puzzles have no grade of their own.
const MIDDLE_GRADE: u8 = 3;

/// The ids of the daily puzzles, which are neither the easiest nor the hardest, and of their easy siblings.
/// The order of ids mixes the grades and the themes.
static DAILIES: LazyLock<[Vec<u32>; 2]> = LazyLock::new(|| {
    let standard = puzzle::shipped().iter().filter(|puzzle| (2..GRADES).contains(&puzzle.grade));
    let small =
        puzzle::themed().iter().map(|small| &small.puzzle).filter(|puzzle| puzzle.grade == 1);
    [standard.map(|puzzle| puzzle.id).collect(), small.map(|puzzle| puzzle.id).collect()]
});

pub struct SetPuzzle {
    pub position: Position,
    pub source: Source,
}

#[derive(Clone, Copy)]
pub enum Source {
    BuiltIn(&'static Puzzle, Option<Theme>),
    Own(OwnPuzzleRow),
}

pub async fn find(feature: &Puzzles, player: Option<PlayerId>, id: &str) -> Result<SetPuzzle> {
    let unknown = || Error::new(ErrorCode::UnknownPuzzle, "There is no such puzzle.");
    let id = id.parse().map_err(|_| unknown())?;
    if let Some((puzzle, theme)) = puzzle::built_in(id) {
        return Ok(SetPuzzle {
            position: puzzle.position.clone(),
            source: Source::BuiltIn(puzzle, theme),
        });
    }
    let row = own_puzzles::find(&feature.db, player.ok_or_else(unknown)?, id)
        .await?
        .ok_or_else(unknown)?;
    let mut position =
        feature.db.game(row.game).await?.ok_or_else(unknown)?.history.position().clone();
    position.truncate(row.ply);
    Ok(SetPuzzle { position, source: Source::Own(row) })
}

pub async fn show(
    feature: State<Arc<Puzzles>>,
    me: Option<SignedIn>,
    Segment(id): Segment,
) -> Result<Json<study::Puzzle>> {
    let SetPuzzle { position, source } = find(&feature, me.map(|me| me.player.id), &id).await?;
    let (id, grade, theme, rating, game) = match source {
        Source::Own(row) => {
            (own_puzzles::describe(row).id, MIDDLE_GRADE, None, None, Some(row.game))
        }
        Source::BuiltIn(puzzle, theme) => {
            let rating =
                feature.db.puzzle_ratings([puzzle.id].into_iter()).await?.remove(&puzzle.id);
            (
                puzzle.id,
                puzzle.grade,
                theme.map(describe_theme),
                rating.or(Some(first_rating(puzzle))),
                None,
            )
        }
    };
    let (moves, size, stones) =
        (position.moves().to_vec(), position.board().size(), Stones::of(&position));
    Ok(Json(study::Puzzle { id, grade, moves, size, stones, theme, rating, game }))
}

pub fn first_rating(puzzle: &Puzzle) -> i32 {
    puzzle_rating::of_new_puzzle(puzzle.grade, puzzle.position.board().size().get())
}

pub fn describe_theme(theme: Theme) -> PuzzleTheme {
    match theme {
        Theme::Bridge => PuzzleTheme::Bridge,
        Theme::Edge => PuzzleTheme::Edge,
        Theme::Ladder => PuzzleTheme::Ladder,
        Theme::DoubleThreat => PuzzleTheme::DoubleThreat,
        Theme::Block => PuzzleTheme::Block,
    }
}

/// The days since 1970, by UTC.
pub fn today() -> i32 {
    (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / 86_400) as i32
}

/// A day's puzzle, and its easy sibling.
pub fn dailies(day: i32) -> [u32; 2] {
    DAILIES.each_ref().map(|ids| ids[day as usize % ids.len()])
}

#[test]
fn neither_daily_puzzle_repeats_for_half_a_year() {
    for which in 0..2 {
        assert_eq!(
            (20_000..20_183)
                .map(|day| dailies(day)[which])
                .collect::<std::collections::HashSet<_>>()
                .len(),
            183
        );
    }
}
