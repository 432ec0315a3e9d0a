//! Reviewing a finished game, once, for everyone who asks.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use hex_core::{Color, Position};
use hex_engine::review::{self, Step};
use hex_protocol::ErrorCode;
use hex_protocol::study::{ExplainedPoint, Review, ReviewStep, StudyLine, TurningPoint};
use schemars::JsonSchema;
use serde::Deserialize;

use super::analysis;
use super::coaching::{self, Reasons};
use super::review_queue::{self, Subject};
use super::state::Study;
use crate::games::parse_game_id;
use crate::platform::{Body, Error, Parameters, Result, Segment, SignedIn};
use crate::players::own_puzzles;

/// How long an answer is held back for a new step.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Deserialize, JsonSchema)]
pub struct Progress {
    /// How many steps the caller has. The answer waits until there are more.
    known: Option<usize>,
}

pub async fn show(
    study: State<Arc<Study>>,
    me: SignedIn,
    Segment(id): Segment,
    Parameters(Progress { known }): Parameters<Progress>,
) -> Result<Json<Review>> {
    let id = parse_game_id(&id)?;
    let record = study.games.load(id).await?;
    let history = &record.history;
    let Some(outcome) = history.outcome() else {
        let message = "A game can be reviewed once it is over.";
        return Err(Error::new(ErrorCode::GameNotFinished, message));
    };
    let game = history.position();
    study.embargo.check_game(me.player.id, game)?;
    let progress =
        study.reviews.follow(&Subject::Game(id), game, me.player.id, known, LONGEST_WAIT).await?;
    let Some(points) = turning_points(game, &progress.steps, outcome.winner) else {
        return Ok(Json(describe(game, progress, Vec::new(), Reasons::new())));
    };
    let reasons = coaching::reasons(&study, &record, &progress.steps, &points).await?;
    let own =
        study.db.own_puzzles(me.player.id).await?.into_iter().filter(|puzzle| puzzle.game == id);
    Ok(Json(Review {
        puzzles: own.map(own_puzzles::describe).collect(),
        ..describe(game, progress, points, reasons)
    }))
}

/// The same for a game from elsewhere. Its loser is whoever is behind at the end.
pub async fn line(
    study: State<Arc<Study>>,
    me: SignedIn,
    Parameters(Progress { known }): Parameters<Progress>,
    Body(line): Body<StudyLine>,
) -> Result<Json<Review>> {
    let mut game = analysis::set_up(line.size, &line.black, &line.white)?;
    for (number, &cell) in (1..).zip(&line.moves) {
        game.play(cell).map_err(|cause| {
            Error::new(ErrorCode::InvalidPosition, format!("At move {number}, {cause}."))
        })?;
    }
    study.embargo.check_game(me.player.id, &game)?;
    let progress = study
        .reviews
        .follow(&Subject::Line(line.into()), &game, me.player.id, known, LONGEST_WAIT)
        .await?;
    let ahead = progress
        .steps
        .last()
        .map(|last| if last.black_chance > 0.5 { Color::Black } else { Color::White });
    let points = turning_points(&game, &progress.steps, ahead).unwrap_or_default();
    // The reasons are not kept, so each request for them counts toward its player's limit.
    let reasons = study
        .pool
        .task(me.player.id, coaching::prove(&study, &game, &progress.steps, &points))
        .await;
    // On a busy site, a review with no reasons is better than none.
    Ok(Json(describe(&game, progress, points, reasons.unwrap_or_default())))
}

/// `None` until the review has every step.
fn turning_points(
    game: &Position,
    steps: &[Step],
    winner: Option<Color>,
) -> Option<Vec<review::TurningPoint>> {
    (steps.len() > game.ply())
        .then(|| review::turning_points(game.moves(), steps, winner.map(Color::opponent)))
}

fn describe(
    game: &Position,
    progress: review_queue::Progress,
    points: Vec<review::TurningPoint>,
    mut reasons: Reasons,
) -> Review {
    let point = |review::TurningPoint { ply, loss, decisive }| ExplainedPoint {
        point: TurningPoint { ply, loss, decisive },
        reason: reasons.remove(&ply).flatten(),
    };
    let missing = (game.ply() + 1).saturating_sub(progress.steps.len());
    let step = |Step { black_chance, line }| Some(ReviewStep { black_chance, line });
    Review {
        steps: std::iter::repeat_n(None, missing)
            .chain(progress.steps.into_iter().map(step))
            .collect(),
        done: missing == 0,
        queue_place: progress.place,
        puzzles: Vec::new(),
        turning_points: points.into_iter().map(point).collect(),
    }
}
