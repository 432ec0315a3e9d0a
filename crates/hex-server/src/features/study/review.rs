//! Reviewing a finished game, once, for everyone who asks.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use hex_engine::review::{self, Step};
use hex_protocol::ErrorCode;
use hex_protocol::study::{ExplainedPoint, Review, ReviewStep, TurningPoint};
use schemars::JsonSchema;
use serde::Deserialize;

use super::coaching;
use super::state::Study;
use crate::games::parse_game_id;
use crate::platform::{Error, Parameters, Result, Segment, SignedIn};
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
    study.embargo.check_player(me.player.id)?;
    // Anyone can copy a ranked game's moves into a game with a friend, and resign it.
    let mut passed = game.clone();
    passed.truncate(0);
    for &cell in game.moves() {
        passed.play(cell).expect("stored games are legal");
        study.embargo.check_board(passed.board())?;
    }

    let progress = study.reviews.follow(id, game, me.player.id, known, LONGEST_WAIT).await?;
    let (steps, queue_place) = (progress.steps, progress.place);
    let done = steps.len() > game.ply();
    let loser = outcome.winner.map(|winner| winner.opponent());
    let points =
        if done { review::turning_points(game.moves(), &steps, loser) } else { Vec::new() };
    let mut reasons = if done {
        coaching::reasons(&study, &record, &steps, &points).await?
    } else {
        Default::default()
    };
    let point = |review::TurningPoint { ply, loss, decisive }| ExplainedPoint {
        point: TurningPoint { ply, loss, decisive },
        reason: reasons.remove(&ply).flatten(),
    };
    let own = if done { study.db.own_puzzles(me.player.id).await? } else { Vec::new() };
    let missing = std::iter::repeat_n(None, (game.ply() + 1).saturating_sub(steps.len()));
    let step = |Step { black_chance, line }| Some(ReviewStep { black_chance, line });
    Ok(Json(Review {
        steps: missing.chain(steps.into_iter().map(step)).collect(),
        done,
        queue_place,
        puzzles: own
            .into_iter()
            .filter(|puzzle| puzzle.game == id)
            .map(own_puzzles::describe)
            .collect(),
        turning_points: points.into_iter().map(point).collect(),
    }))
}
