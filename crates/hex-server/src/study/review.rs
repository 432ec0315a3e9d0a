//! Reviewing a finished game, once, for everyone who asks.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use hex_core::Position;
use hex_engine::review::{self, Step};
use hex_play::{GameId, PlayerId};
use hex_protocol::study::{Review, ReviewStep, TurningPoint};
use hex_protocol::{Error, ErrorCode};
use parking_lot::Mutex;
use schemars::JsonSchema;
use serde::Deserialize;
use tokio::sync::watch;

use super::engine_busy;
use crate::accounts::session::SignedIn;
use crate::app::App;
use crate::games;
use crate::http::{Failure, Parameters, Segment};

/// How long an answer is held back for a new step.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// The steps so far of each review under way. They are the game's last ones, in order.
#[derive(Default)]
pub struct Running(Mutex<HashMap<GameId, watch::Receiver<Vec<Step>>>>);

#[derive(Deserialize, JsonSchema)]
pub struct Progress {
    /// How many steps the caller has. The answer waits until there are more.
    known: Option<usize>,
}

/// `GET /api/v1/games/{id}/review`
pub async fn show(
    State(app): State<Arc<App>>,
    me: SignedIn,
    Segment(id): Segment,
    Parameters(Progress { known }): Parameters<Progress>,
) -> Result<Json<Review>, Failure> {
    let id = games::parse_id(&id)?;
    let history = games::load(&app, id).await?.history;
    let Some(outcome) = history.outcome() else {
        let message = "A game can be reviewed once it is over.";
        return Err(Error::new(ErrorCode::GameNotFinished, message).into());
    };
    let game = history.position();
    app.study.embargo.check_player(me.player.id)?;
    // Anyone can copy a ranked game's moves into a game with a friend, and resign it.
    let mut passed = Position::new(game.board().size());
    for &cell in game.moves() {
        passed.play(cell).expect("stored games are legal");
        app.study.embargo.check_board(passed.board())?;
    }

    let steps = steps(&app, id, game, me.player.id, known).await?;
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
    app: &Arc<App>,
    id: GameId,
    game: &Position,
    asker: PlayerId,
    known: Option<usize>,
) -> Result<Vec<Step>, Failure> {
    // A review is stored before it stops running, so in this order it cannot be missed.
    let running = app.study.reviews.0.lock().get(&id).cloned();
    let mut progress = match running {
        Some(progress) => progress,
        None => match app.store.review(id).await? {
            Some(stored) => {
                let step = |(black_chance, line)| Step { black_chance, line };
                return Ok(stored.into_iter().map(step).collect());
            }
            None => start(app, id, game, asker)?,
        },
    };
    if let Some(known) = known {
        let news = progress.wait_for(|steps| steps.len() > known.min(game.ply()));
        if let Ok(Err(_)) = tokio::time::timeout(LONGEST_WAIT, news).await {
            return Err(engine_busy().into());
        }
    }
    Ok(progress.borrow().clone())
}

/// If two callers race, the first one's review serves both.
fn start(
    app: &Arc<App>,
    id: GameId,
    game: &Position,
    asker: PlayerId,
) -> Result<watch::Receiver<Vec<Step>>, Error> {
    let mut running = app.study.reviews.0.lock();
    if let Some(progress) = running.get(&id) {
        return Ok(progress.clone());
    }
    let (ticket, (news, progress)) = (app.study.ticket(asker)?, watch::channel(Vec::new()));
    running.insert(id, progress.clone());
    let (own, game) = (app.clone(), game.clone());
    app.spawn(async move {
        if work(&own, id, &game, &news).await.is_none() {
            tracing::error!(game = %id, "the engine failed in a review");
        }
        own.study.reviews.0.lock().remove(&id);
        drop(ticket);
    });
    Ok(progress)
}

/// Each position is queued by itself, so that bots' moves and other reviews come in between.
async fn work(
    app: &App,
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
        steps.insert(0, app.bots.pool.in_spare_time(step).await?);
    }
    let stored = steps.iter().map(|step| (step.black_chance, step.line.clone())).collect();
    if let Err(error) = app.store.save_review(id, &stored).await {
        tracing::warn!(game = %id, %error, "a review was not stored, and will be made again");
    }
    news.send_replace(steps);
    Some(())
}
