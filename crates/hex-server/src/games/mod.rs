//! Games in memory. Each has one actor, and this is the register of them.
//!
//! Every live game has an actor on the node that owns it, so that its deadlines fire with nobody
//! connected. A finished or correspondence game has one only while it is in use.

mod actor;
mod announce;
mod audience;
mod bot_turn;
mod gallery;
mod handle;
mod rematch;
pub mod routes;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use actor::Actor;
pub use handle::{Action, GameHandle, Message, Request, Said};
use hex_core::ByColor;
use hex_play::{Game, GameId, Player, PlayerId, Record, Refusal, Setup};
use hex_protocol::{Error, ErrorCode, ServerMessage};
use hex_store::StoreError;
use parking_lot::RwLock;
use tokio::sync::Notify;
use tracing::Instrument;

use crate::app::App;
use crate::health::unavailable;
use crate::metrics::METRICS;
use crate::nodes::{self, Notice};

const RESUME_EVERY: Duration = Duration::from_secs(30);
/// Time for a commit whose answer was lost to finish.
const RESUME_AFTER: Duration = Duration::from_millis(500);
const RESUME_BATCH: u16 = 500;

#[derive(Default)]
pub struct Games {
    actors: RwLock<HashMap<GameId, Arc<GameHandle>>>,
    strays: Notify,
}

impl Games {
    pub fn tell_all(&self, message: impl Fn() -> Message) {
        self.actors.read().values().for_each(|game| game.send(message()));
    }

    pub fn count(&self) -> usize {
        self.actors.read().len()
    }

    /// Says that an unfinished game may have no actor.
    pub fn look_for_strays(&self) {
        self.strays.notify_one();
    }

    /// Reloads any of a player's stored `games` whose actor has someone else in their seat, as it
    /// does if the answer to a guest's sign-in was lost.
    pub fn check_seats(&self, player: PlayerId, games: &[GameId]) {
        for game in games.iter().filter_map(|&id| self.get(id)) {
            if !game.seats(player) {
                game.send(Message::Outage);
            }
        }
    }

    /// Tells the games that `old` sits in who that is from now on.
    pub fn replace_player(&self, old: PlayerId, new: &Player) {
        for game in self.actors.read().values() {
            if game.seats(old) {
                game.send(Message::Replace(old, Box::new(new.clone())));
            }
        }
    }

    /// The game as its actor on this node sees it, if it has one.
    pub async fn snapshot(&self, id: GameId) -> Option<hex_protocol::Game> {
        self.get(id)?.snapshot().await
    }

    pub fn get(&self, id: GameId) -> Option<Arc<GameHandle>> {
        self.actors.read().get(&id).cloned()
    }
}

pub fn parse_id(text: &str) -> Result<GameId, Error> {
    text.parse().map_err(|_| unknown_game())
}

/// The game's actor, which is started if it has none.
pub async fn open(app: &Arc<App>, id: GameId) -> Result<Arc<GameHandle>, Error> {
    match app.games.get(id) {
        Some(handle) => Ok(handle),
        // Boxed, because this is rare and every socket would otherwise hold room for it.
        None => Ok(restore(app, Box::pin(load_own(app, id)).await?)),
    }
}

/// The actor of a game that another node has just stored for this one.
pub async fn open_new(app: &Arc<App>, id: GameId) -> Result<Arc<GameHandle>, Error> {
    if let Some(handle) = app.games.get(id) {
        return Ok(handle);
    }
    let record = load_own(app, id).await?;
    Ok(if record.history.seq() == 0 { begin(app, record.setup) } else { restore(app, record) })
}

/// Starts the actor of a game that has just been stored.
pub fn begin(app: &Arc<App>, setup: Setup) -> Arc<GameHandle> {
    tracing::info!(game = %setup.id, ranked = setup.stakes.is_some(), "a game started");
    METRICS.games_started.inc();
    let game = Game::start(&setup, Instant::now());
    spawn(app, setup, game, None)
}

/// Resigns all of a player's unfinished games, and waits until that is stored.
pub async fn resign_all(app: &Arc<App>, player: PlayerId) -> Result<(), Error> {
    for id in app.store.unfinished_games_of(player).await.map_err(unavailable)? {
        nodes::questions::resign(app, id, player).await?;
    }
    Ok(())
}

/// Resigns for a player in a game that this node owns.
pub async fn resign(app: &Arc<App>, id: GameId, player: PlayerId) -> Result<(), Error> {
    let (reply, resigned) = tokio::sync::oneshot::channel();
    open(app, id).await?.send(Message::Resign(player, reply));
    resigned.await.or(Err(Refusal::Suspended))?
}

/// Takes over the games that have no living owner, and gives an actor to each of this node's that
/// has none.
pub async fn resume(app: &Arc<App>) -> Result<(), StoreError> {
    // A batch at a time, so that the nodes share them.
    while app.store.adopt(RESUME_BATCH.into()).await? > 0 {}
    let mut ids = app.store.own_games().await?;
    ids.retain(|&id| app.games.get(id).is_none());
    for ids in ids.chunks(RESUME_BATCH.into()) {
        for record in app.store.games(ids).await? {
            restore(app, record);
        }
    }
    Ok(())
}

/// Picks up games whose actor panicked, whose node has gone, or whose creation was stored although
/// its answer was lost.
pub async fn keep_resuming(app: Arc<App>) {
    loop {
        let _ = tokio::time::timeout(RESUME_EVERY, app.games.strays.notified()).await;
        tokio::time::sleep(RESUME_AFTER).await;
        if !app.health.database_is_up() {
            app.games.look_for_strays();
        } else if let Err(error) = resume(&app).await {
            tracing::warn!(%error, "could not look for unattended games");
            app.games.look_for_strays();
        }
    }
}

/// Reads a game once it is this node's, when no other can add to it any more.
async fn load_own(app: &App, id: GameId) -> Result<Record, Error> {
    app.health.check_database()?;
    // Watchers of a finished game must meet on one node, for the sake of its rematch.
    match app.store.claim(id, app.nodes.is_shared()).await.map_err(unavailable)? {
        Some(owner) if owner != app.nodes.me => Err(nodes::out_of_reach()),
        _ => load(app, id).await,
    }
}

pub async fn load(app: &App, id: GameId) -> Result<Record, Error> {
    app.health.check_database()?;
    app.store.game(id).await.map_err(unavailable)?.ok_or_else(unknown_game)
}

/// The players of a live game are told of it, since the answer to its creation may have been lost.
fn restore(app: &Arc<App>, record: Record) -> Arc<GameHandle> {
    let Setup { id: game, ref players, .. } = record.setup;
    if record.history.outcome().is_none()
        && !record.setup.is_correspondence()
        && app.games.get(game).is_none()
    {
        let listed = ServerMessage::GameListed { game, unclaimed: record.history.seq() == 0 };
        for player in players.values() {
            nodes::everywhere(app, Notice::Tell(player.id, Box::new(listed.clone())));
        }
    }
    let game = Game::restore(&record, Instant::now());
    spawn(app, record.setup, game, record.rematch)
}

/// If two callers race, the first one's actor serves both.
fn spawn(app: &Arc<App>, setup: Setup, game: Game, rematch: Option<GameId>) -> Arc<GameHandle> {
    let (handle, inbox) =
        GameHandle::new(setup.id, ByColor::from_fn(|color| setup.players[color].id));
    let registered =
        app.games.actors.write().entry(setup.id).or_insert_with(|| handle.clone()).clone();
    if Arc::ptr_eq(&registered, &handle) {
        let span = tracing::error_span!(parent: None, "game", game = %setup.id);
        let actor = Box::new(Actor::new(app.clone(), handle, setup, game, rematch));
        app.spawn(actor.run(inbox).instrument(span));
    }
    registered
}

pub fn unknown_game() -> Error {
    Error::new(ErrorCode::UnknownGame, "There is no such game. Check that you have the whole link.")
}
