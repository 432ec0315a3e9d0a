//! Where a player stands with puzzles, and which they should try next.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_engine::puzzle::{self, Puzzle, Theme};
use hex_play::PlayerId;
use hex_play::puzzle_rating::{NEW_SOLVER, NEXT_BELOW};
use hex_protocol::study::{
    self, PuzzleEntry, PuzzleList, PuzzleState, PuzzleTheme, PuzzlesToday, ThemeProgress, Training,
};
use hex_store::PuzzleProgress;
use rand::seq::IndexedRandom;
use schemars::JsonSchema;
use serde::Deserialize;

use super::catalogue::{self, dailies, describe_theme, first_rating, today};
use super::state::Puzzles;
use crate::platform::{Parameters, Result, Segment, SignedIn};
use crate::players::own_puzzles;

/// The next puzzle is drawn from this many that fit, so that neighbours in a class get different ones.
const CHOICES: usize = 12;

type States = HashMap<u32, PuzzleState>;

pub async fn list(feature: State<Arc<Puzzles>>, me: Option<SignedIn>) -> Result<Json<PuzzleList>> {
    let (states, PuzzlesToday { daily, training }) =
        standing(&feature, me.map(|me| me.player.id)).await?;
    let entry =
        |&Puzzle { id, grade, .. }: &Puzzle| PuzzleEntry { id, grade, state: state(&states, id) };
    let mut puzzles: Vec<_> = puzzle::shipped().iter().map(entry).collect();
    puzzles.sort_by_key(|puzzle| puzzle.grade);
    Ok(Json(PuzzleList { daily, puzzles, training }))
}

pub async fn today_only(
    feature: State<Arc<Puzzles>>,
    me: Option<SignedIn>,
) -> Result<Json<PuzzlesToday>> {
    Ok(Json(standing(&feature, me.map(|me| me.player.id)).await?.1))
}

#[derive(Deserialize, JsonSchema)]
pub struct Wish {
    /// Only a small puzzle of this theme.
    theme: Option<PuzzleTheme>,
    /// Any puzzle but this one.
    after: Option<u32>,
}

/// One of the caller's own that is due, or else a new one near their rating.
pub async fn next(
    feature: State<Arc<Puzzles>>,
    me: Option<SignedIn>,
    Parameters(Wish { theme, after }): Parameters<Wish>,
) -> Result<Json<study::Puzzle>> {
    let (states, PuzzlesToday { training, .. }) =
        standing(&feature, me.as_ref().map(|me| me.player.id)).await?;
    let due = training
        .own
        .iter()
        .find(|own| theme.is_none() && own.due_in_ms == Some(0) && Some(own.id) != after);
    let small = puzzle::themed()
        .iter()
        .filter(|small| theme.is_none_or(|theme| describe_theme(small.theme) == theme));
    let standard = puzzle::shipped().iter().filter(|_| theme.is_none());
    let mut all: Vec<_> = small
        .map(|small| &small.puzzle)
        .chain(standard)
        .filter(|puzzle| Some(puzzle.id) != after)
        .collect();
    let ratings = feature.db.puzzle_ratings(all.iter().map(|puzzle| puzzle.id)).await?;
    let aim = training.rating.unwrap_or(NEW_SOLVER) - NEXT_BELOW;
    let is_seen = |puzzle: &Puzzle| states.contains_key(&puzzle.id);
    all.sort_by_cached_key(|puzzle| {
        (
            is_seen(puzzle),
            ratings.get(&puzzle.id).map_or(first_rating(puzzle), |&rating| rating).abs_diff(aim),
        )
    });
    let fitting: Vec<_> =
        all.iter().take(CHOICES).filter(|puzzle| is_seen(puzzle) == is_seen(all[0])).collect();
    let id = due.map(|own| own.id).or(fitting.choose(&mut rand::rng()).map(|puzzle| puzzle.id));
    catalogue::show(feature, me, Segment(id.unwrap_or_default().to_string())).await
}

async fn standing(feature: &Puzzles, player: Option<PlayerId>) -> Result<(States, PuzzlesToday)> {
    let (tried, solver, own) = match player {
        Some(player) => (
            feature.db.puzzle_progress(player).await?,
            feature.db.solver(player).await?,
            feature.db.own_puzzles(player).await?,
        ),
        None => Default::default(),
    };
    let states: States =
        describe_progress(tried).iter().map(|entry| (entry.id, entry.state)).collect();
    let progress = |theme| {
        let ids = puzzle::themed()
            .iter()
            .filter(|small| small.theme == theme)
            .map(|small| small.puzzle.id);
        let solved = ids
            .clone()
            .filter(|&id| matches!(state(&states, id), PuzzleState::Solved | PuzzleState::Perfect));
        ThemeProgress {
            theme: describe_theme(theme),
            total: ids.count() as u32,
            solved: solved.count() as u32,
        }
    };
    let (today, [daily, easy_daily]) = (today(), dailies(today()));
    let training = Training {
        daily_state: state(&states, daily),
        easy_daily,
        easy_daily_state: state(&states, easy_daily),
        streak: solver
            .filter(|solver| solver.streak_day >= today - 1)
            .map_or(0, |solver| solver.streak.unsigned_abs()),
        rating: solver.map(|solver| solver.rating),
        themes: Theme::ALL.map(progress).into(),
        own: own
            .into_iter()
            .filter(|row| row.due_in.is_some())
            .map(own_puzzles::describe)
            .collect(),
    };
    Ok((states, PuzzlesToday { daily, training }))
}

fn state(states: &States, id: u32) -> PuzzleState {
    states.get(&id).copied().unwrap_or(PuzzleState::New)
}

/// The puzzles that a player has tried.
pub fn describe_progress(stored: Vec<PuzzleProgress>) -> Vec<PuzzleEntry> {
    let entries = stored.into_iter().filter_map(|progress| {
        let state = match (progress.solved, progress.slipped) {
            (false, _) => PuzzleState::Tried,
            (true, true) => PuzzleState::Solved,
            (true, false) => PuzzleState::Perfect,
        };
        Some(PuzzleEntry {
            id: progress.puzzle,
            grade: puzzle::built_in(progress.puzzle)?.0.grade,
            state,
        })
    });
    entries.collect()
}
