//! What is drawn from a finished review, once: the reasons for its mistakes, and puzzles for its players.

use std::collections::BTreeMap;
use std::sync::Arc;

use hex_core::{Color, Position};
use hex_engine::review::{self, Step, TurningPoint};
use hex_engine::{Solver, puzzle, reason};
use hex_play::{PlayerKind, Record};
use hex_protocol::study::{MistakeReason, ReasonKind};

use super::state::Study;
use crate::engine::Work;
use crate::platform::Result;

/// How many puzzles a game gives each of its players, and how many of their missed wins are tried for that.
const PUZZLES_FROM_A_GAME: usize = 2;
const MISSES_TRIED: usize = 5;

/// By ply.
pub type Reasons = BTreeMap<usize, Option<MistakeReason>>;

/// The reasons are stored last, so that if this is cut short the next request does it all again.
pub async fn reasons(
    study: &Study,
    record: &Record,
    steps: &[Step],
    points: &[TurningPoint],
) -> Result<Reasons> {
    let id = record.setup.id;
    let _working = study.coaching.lock(id).await;
    if let Some(stored) =
        study.db.review_reasons(id).await?.and_then(|json| serde_json::from_str(&json).ok())
    {
        return Ok(stored);
    }
    let reasons = prove(study, record.history.position(), steps, points).await?;
    for color in
        Color::ALL.into_iter().filter(|&color| record.setup.players[color].kind != PlayerKind::Bot)
    {
        let mut misses: Vec<_> =
            review::missed_wins(steps).filter(|&ply| Color::at_ply(ply) == color).collect();
        misses.sort_by_key(|ply| !reasons.contains_key(ply));
        make_puzzles(study, record, color, &misses).await?;
    }
    study
        .db
        .save_review_reasons(id, &serde_json::to_string(&reasons).expect("they have a JSON form"))
        .await?;
    Ok(reasons)
}

pub async fn prove(
    study: &Study,
    game: &Position,
    steps: &[Step],
    points: &[TurningPoint],
) -> Result<Reasons> {
    let (shared, mut reasons) = (Arc::new((game.clone(), steps.to_vec())), Reasons::new());
    for &TurningPoint { ply, .. } in points {
        let shared = shared.clone();
        let found = study.pool.run(Work::Review, move |_| {
            review::reason_at(&mut Solver::new(), &shared.0, &shared.1, ply)
        });
        reasons.insert(ply, found.await?.map(describe));
    }
    Ok(reasons)
}

async fn make_puzzles(
    study: &Study,
    record: &Record,
    color: Color,
    misses: &[usize],
) -> Result<()> {
    let mut made = 0;
    for &ply in misses.iter().take(MISSES_TRIED) {
        let mut position = record.history.position().clone();
        position.truncate(ply);
        if made < PUZZLES_FROM_A_GAME
            && study
                .pool
                .run(Work::Review, move |_| puzzle::is_playable(&mut Solver::new(), &position))
                .await?
        {
            study.db.add_own_puzzle(record.setup.players[color].id, record.setup.id, ply).await?;
            made += 1;
        }
    }
    Ok(())
}

fn describe(reason::Reason { kind, key, cells, stones }: reason::Reason) -> MistakeReason {
    let kind = match kind {
        reason::ReasonKind::Bridge => ReasonKind::Bridge,
        reason::ReasonKind::Dead => ReasonKind::Dead,
        reason::ReasonKind::Ladder => ReasonKind::Ladder,
        reason::ReasonKind::Threat => ReasonKind::Threat,
        reason::ReasonKind::Win => ReasonKind::Win,
        reason::ReasonKind::Edge => ReasonKind::Edge,
        reason::ReasonKind::Link => ReasonKind::Link,
        reason::ReasonKind::Loss => ReasonKind::Loss,
        reason::ReasonKind::TheirEdge => ReasonKind::TheirEdge,
        reason::ReasonKind::TheirLink => ReasonKind::TheirLink,
    };
    MistakeReason { kind, key, cells, stones }
}
