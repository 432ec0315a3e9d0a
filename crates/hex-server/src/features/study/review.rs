//! Reviewing a finished game, once, for everyone who asks.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use hex_core::Position;
use hex_engine::review::{self, Step};
use hex_play::{GameId, PlayerId};
use hex_protocol::ErrorCode;
use hex_protocol::study::{Review, ReviewStep, TurningPoint};
use schemars::JsonSchema;
use serde::Deserialize;
use tokio::sync::watch;

use super::state::Study;
use crate::engine::engine_failed;
use crate::games::parse_game_id;
use crate::platform::{Error, Parameters, Result, Segment, SignedIn};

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
    let history = study.games.load(id).await?.history;
    let Some(outcome) = history.outcome() else {
        let message = "A game can be reviewed once it is over.";
        return Err(Error::new(ErrorCode::GameNotFinished, message));
    };
    let game = history.position();
    study.embargo.check_player(me.player.id)?;
    // Anyone can copy a ranked game's moves into a game with a friend, and resign it.
    let mut passed = Position::new(game.board().size());
    for &cell in game.moves() {
        passed.play(cell).expect("stored games are legal");
        study.embargo.check_board(passed.board())?;
    }

    let steps = steps(&study, id, game, me.player.id, known).await?;
    let done = steps.len() > game.ply();
    let loser = outcome.winner.map(|winner| winner.opponent());
    let points =
        if done { review::turning_points(game.moves(), &steps, loser) } else { Vec::new() };
    let point = |review::TurningPoint { ply, loss, decisive }| TurningPoint { ply, loss, decisive };
    let missing = std::iter::repeat_n(None, (game.ply() + 1).saturating_sub(steps.len()));
    let step = |Step { black_chance, line }| Some(ReviewStep { black_chance, line });
    Ok(Json(Review {
        steps: missing.chain(steps.into_iter().map(step)).collect(),
        done,
        turning_points: points.into_iter().map(point).collect(),
    }))
}

async fn steps(
    study: &Arc<Study>,
    id: GameId,
    game: &Position,
    asker: PlayerId,
    known: Option<usize>,
) -> Result<Vec<Step>> {
    // A review is stored before it stops running, so in this order it cannot be missed.
    let running = study.reviews.lock().get(&id).cloned();
    let mut progress = match running {
        Some(progress) => progress,
        None => match study.db.review(id).await? {
            Some(stored) => {
                let step = |(black_chance, line)| Step { black_chance, line };
                return Ok(stored.into_iter().map(step).collect());
            }
            None => start(study, id, game, asker)?,
        },
    };
    if let Some(known) = known {
        let news = progress.wait_for(|steps| steps.len() > known.min(game.ply()));
        if let Ok(Err(_)) = tokio::time::timeout(LONGEST_WAIT, news).await {
            return Err(engine_failed());
        }
    }
    Ok(progress.borrow().clone())
}

/// If two callers race, the first one's review serves both.
fn start(
    study: &Arc<Study>,
    id: GameId,
    game: &Position,
    asker: PlayerId,
) -> Result<watch::Receiver<Vec<Step>>> {
    let mut running = study.reviews.lock();
    if let Some(progress) = running.get(&id) {
        return Ok(progress.clone());
    }
    let (ticket, (news, progress)) = (study.pool.ticket(asker)?, watch::channel(Vec::new()));
    running.insert(id, progress.clone());
    let (own, game) = (study.clone(), game.clone());
    study.tasks.spawn(async move {
        if work(&own, id, &game, &news).await.is_none() {
            tracing::error!(game = %id, "the engine failed in a review");
        }
        own.reviews.lock().remove(&id);
        drop(ticket);
    });
    Ok(progress)
}

/// Each position is queued by itself, so that bots' moves and other reviews come in between.
async fn work(
    study: &Study,
    id: GameId,
    game: &Position,
    news: &watch::Sender<Vec<Step>>,
) -> Option<()> {
    let mut steps = Vec::new();
    for ply in (0..=game.ply()).rev() {
        news.send_replace(steps.clone());
        let (mut position, played) = (game.clone(), game.moves().get(ply).copied());
        position.truncate(ply);
        let after = steps.first().cloned();
        let step =
            move |engine: &mut _| review::step(engine, &position, played.zip(after.as_ref()));
        steps.insert(0, study.pool.in_spare_time(step).await.ok()?);
    }
    let stored = steps.iter().map(|step| (step.black_chance, step.line.clone())).collect();
    if let Err(error) = study.db.save_review(id, &stored).await {
        tracing::warn!(game = %id, %error, "a review was not stored, and will be made again");
    }
    news.send_replace(steps);
    Some(())
}
