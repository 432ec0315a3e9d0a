//! Games as the API shows them. Reading a game does not bring it into memory.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Instant;

use futures_util::future::join_all;
use hex_play::{GameId, Record};
use hex_protocol::{Game, Status};
use serde::{Deserialize, Serialize};

use super::handle::Interest;
use super::registry::Games;
use crate::cluster::Question;
use crate::platform::Result;

const LIVE_LISTED: usize = 24;

#[derive(Serialize, Deserialize)]
pub struct Snapshot(GameId);

#[derive(Serialize, Deserialize)]
pub struct LiveGames;

impl Question for Snapshot {
    const NAME: &'static str = "Snapshot";
    type Item = Game;
}

impl Question for LiveGames {
    const NAME: &'static str = "LiveGames";
    type Item = Game;
}

impl Games {
    pub async fn describe(&self, id: GameId) -> Result<Game> {
        if let Some(game) = self.snapshot(id).await {
            return Ok(game);
        }
        if let Some(game) = self.cluster.ask_all(&Snapshot(id)).await.pop() {
            return Ok(game);
        }
        let record = self.load(id).await?;
        let mut game = describe_stored(&record);
        game.status.rematch_offer = self.stored_rematch_offer(&record).await?;
        Ok(game)
    }

    /// The games on any node that are best worth watching.
    pub async fn liveliest(&self) -> Vec<Game> {
        let (mut live, elsewhere) =
            tokio::join!(self.liveliest_here(), self.cluster.ask_all(&LiveGames));
        live.extend(elsewhere);
        live.sort_by_key(|game| Reverse(Interest::of(game)));
        live.truncate(LIVE_LISTED);
        live
    }

    pub(super) async fn answer_snapshot(
        self: Arc<Self>,
        Snapshot(id): Snapshot,
    ) -> Result<Vec<Game>> {
        Ok(self.snapshot(id).await.into_iter().collect())
    }

    pub(super) async fn answer_live_games(self: Arc<Self>, _: LiveGames) -> Result<Vec<Game>> {
        Ok(self.liveliest_here().await)
    }

    async fn liveliest_here(&self) -> Vec<Game> {
        let mut live: Vec<_> = (self.actors.read().values())
            .filter_map(|game| Some((game.interest()?, game.id)))
            .collect();
        live.sort_unstable_by_key(|&(interest, _)| Reverse(interest));
        let live = join_all(live.iter().take(LIVE_LISTED).map(|&(_, id)| self.snapshot(id))).await;
        live.into_iter().flatten().filter(|game| game.result.is_none()).collect()
    }
}

pub fn describe_stored(record: &Record) -> Game {
    let now = Instant::now();
    let status = Status::new(&hex_play::Game::restore(record, now), now);
    Game::new(&record.setup, &record.history, Status { rematch: record.rematch, ..status })
}
