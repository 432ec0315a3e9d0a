//! Games over HTTP.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::State;
use futures_util::future::join_all;
use hex_play::{GameId, Record};
use hex_protocol::{Error, Game, GameList, Status};

use super::handle::Interest;
use crate::accounts::session::SignedIn;
use crate::app::App;
use crate::http::{Failure, Segment};
use crate::nodes::questions;

const LIVE_LISTED: usize = 24;
const FINISHED_LISTED: u16 = 6;

/// `GET /api/v1/games/{id}`
pub async fn show(
    State(app): State<Arc<App>>,
    Segment(id): Segment,
) -> Result<Json<Game>, Failure> {
    Ok(Json(describe(&app, super::parse_id(&id)?).await?))
}

/// `GET /api/v1/me/games`
pub async fn mine(
    State(app): State<Arc<App>>,
    SignedIn { player, .. }: SignedIn,
) -> Result<Json<Vec<Game>>, Failure> {
    let mut games = Vec::new();
    for record in app.store.games(&app.store.unfinished_games_of(player.id).await?).await? {
        let idle = record.setup.is_correspondence();
        games.push(if idle {
            describe_stored(&record)
        } else {
            describe(&app, record.setup.id).await?
        });
    }
    Ok(Json(games))
}

/// `GET /api/v1/games`
pub async fn list(State(app): State<Arc<App>>) -> Result<Json<GameList>, Failure> {
    let (mut live, elsewhere) = tokio::join!(liveliest(&app), questions::live_games(&app));
    live.extend(elsewhere);
    live.sort_by_key(|game| Reverse(Interest::of(game)));
    live.truncate(LIVE_LISTED);
    let finished = app.store.games_played_out(FINISHED_LISTED).await?;
    Ok(Json(GameList { live, finished: finished.iter().map(describe_stored).collect() }))
}

/// The games on this node that are best worth watching.
pub async fn liveliest(app: &App) -> Vec<Game> {
    let mut live: Vec<_> = (app.games.actors.read().values())
        .filter_map(|game| Some((game.interest()?, game.clone())))
        .collect();
    live.sort_unstable_by_key(|&(interest, _)| Reverse(interest));
    let live = join_all(live.iter().take(LIVE_LISTED).map(|(_, game)| game.snapshot())).await;
    live.into_iter().flatten().filter(|game| game.result.is_none()).collect()
}

/// Reading a game does not bring it into memory.
pub async fn describe(app: &App, id: GameId) -> Result<Game, Error> {
    if let Some(game) = app.games.snapshot(id).await {
        return Ok(game);
    }
    if let Some(game) = questions::snapshot(app, id).await {
        return Ok(game);
    }
    Ok(describe_stored(&super::load(app, id).await?))
}

pub fn describe_stored(record: &Record) -> Game {
    let now = Instant::now();
    let status = Status::new(&hex_play::Game::restore(record, now), now);
    Game::new(&record.setup, &record.history, Status { rematch: record.rematch, ..status })
}
