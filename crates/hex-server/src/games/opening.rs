//! Giving a game an actor: when it starts, when it is asked for, and when its node has gone.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hex_play::{Game, GameId, Record, Setup};
use hex_protocol::ServerMessage;
use hex_store::StoreError;
use tracing::Instrument;

use super::actor::Actor;
use super::handle::{GameHandle, Message};
use super::registry::{Games, parse_game_id};
use crate::cluster::out_of_reach;
use crate::platform::{METRICS, Result};
use crate::realtime::{Tab, Tell};

const RESUME_EVERY: Duration = Duration::from_secs(30);
/// Time for a commit whose answer was lost to finish.
const RESUME_AFTER: Duration = Duration::from_millis(500);
const RESUME_BATCH: u16 = 500;

impl Games {
    /// The game's actor, which is started if it has none.
    pub async fn open(self: &Arc<Self>, id: GameId) -> Result<Arc<GameHandle>> {
        match self.get(id) {
            Some(handle) => Ok(handle),
            None => {
                Box::pin(async {
                    let record = self.load_own(id).await?;
                    let (offer, handle) =
                        (self.stored_rematch_offer(&record).await?, self.restore(record));
                    offer.inspect(|&by| handle.send(Message::RestoreRematchOffer(by)));
                    Ok(handle)
                })
                .await
            }
        }
    }

    /// The same for a tab's request.
    pub async fn open_for(self: &Arc<Self>, tab: &Tab, id: &str) -> Result<Arc<GameHandle>> {
        let id = parse_game_id(id)?;
        let _turn = if self.get(id).is_none() { Some(tab.lookup.lock().await) } else { None };
        self.open(id).await
    }

    /// Subscribes a tab to a game that another node has just stored for this one.
    pub async fn follow_new(self: Arc<Self>, tab: Arc<Tab>, id: GameId) {
        if let Some(handle) = self.get(id) {
            return tab.watch_own(handle);
        }
        match self.load_own(id).await {
            Ok(record) if record.history.seq() == 0 => tab.watch_own(self.begin(record)),
            Ok(record) => tab.watch_own(self.restore(record)),
            // Its next greeting lists the game.
            Err(_) => tab.evict(),
        }
    }

    /// Starts the actor of a game that has just been stored.
    pub(super) fn begin(self: &Arc<Self>, record: Record) -> Arc<GameHandle> {
        tracing::info!(game = %record.setup.id, ranked = record.rules().rated, "a game started");
        METRICS.games_started.inc();
        let game = Game::start_from(&record, Instant::now());
        self.spawn(record.setup, game, None)
    }

    /// Takes over the games that have no living owner, and gives an actor to each of this node's that
    /// has none.
    pub async fn resume(self: &Arc<Self>) -> Result<(), StoreError> {
        // A batch at a time, so that the nodes share them.
        while self.db.adopt(RESUME_BATCH.into()).await? > 0 {}
        let mut ids = self.db.own_games().await?;
        ids.retain(|&id| self.get(id).is_none());
        for ids in ids.chunks(RESUME_BATCH.into()) {
            for record in self.db.games(ids).await? {
                self.restore(record);
            }
        }
        Ok(())
    }

    /// Picks up games whose actor panicked, whose node has gone, or whose creation was stored although
    /// its answer was lost.
    pub(super) async fn keep_resuming(self: Arc<Self>) {
        loop {
            let _ = tokio::time::timeout(RESUME_EVERY, self.strays.notified()).await;
            tokio::time::sleep(RESUME_AFTER).await;
            if !self.db.is_up() {
                self.look_for_strays();
            } else if let Err(error) = self.resume().await {
                tracing::warn!(%error, "could not look for unattended games");
                self.look_for_strays();
            }
        }
    }

    /// Reads a game once it is this node's, when no other can add to it any more.
    async fn load_own(&self, id: GameId) -> Result<Record> {
        self.db.check()?;
        // Watchers of a finished game must meet on one node, for the sake of its rematch.
        match self.db.claim(id, self.cluster.is_shared()).await? {
            Some(owner) if owner != self.cluster.me => Err(out_of_reach()),
            _ => self.load(id).await,
        }
    }

    /// The players of a live game are told of it, since the answer to its creation may have been lost.
    fn restore(self: &Arc<Self>, record: Record) -> Arc<GameHandle> {
        let Setup { id: game, ref players, .. } = record.setup;
        if record.history.outcome().is_none()
            && !record.setup.is_correspondence()
            && self.get(game).is_none()
        {
            let listed = ServerMessage::GameListed { game, unclaimed: record.history.seq() == 0 };
            players
                .values()
                .for_each(|player| self.cluster.broadcast(&Tell(player.id, listed.clone())));
        }
        let game = Game::restore(&record, Instant::now());
        self.spawn(record.setup, game, record.rematch)
    }

    /// If two callers race, the first one's actor serves both.
    fn spawn(
        self: &Arc<Self>,
        setup: Setup,
        game: Game,
        rematch: Option<GameId>,
    ) -> Arc<GameHandle> {
        let (handle, inbox) = GameHandle::new(&setup);
        let registered =
            self.actors.write().entry(setup.id).or_insert_with(|| handle.clone()).clone();
        if Arc::ptr_eq(&registered, &handle) {
            let span = tracing::error_span!(parent: None, "game", game = %setup.id);
            let actor = Box::new(Actor::new(self.clone(), handle, setup, game, rematch));
            self.platform.tasks.spawn(actor.run(inbox).instrument(span));
        }
        registered
    }
}
