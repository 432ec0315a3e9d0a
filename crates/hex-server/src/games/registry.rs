//! The games that have an actor on this node, and what the actors share.

use std::collections::HashMap;
use std::sync::Arc;

use hex_core::Color;
use hex_engine::Level;
use hex_play::{GameId, Player, PlayerId, Record};
use hex_protocol::ErrorCode;
use hex_store::StoreError;
use parking_lot::RwLock;
use tokio::sync::Notify;

use super::endings::Endings;
use super::handle::{GameHandle, Message};
use crate::cluster::Cluster;
use crate::engine::{Embargo, SearchPool};
use crate::platform::{Database, Error, Platform, Result};
use crate::realtime::{FollowedGame, Presence};

pub struct Games {
    pub(super) platform: Platform,
    pub(super) db: Arc<Database>,
    pub(super) cluster: Arc<Cluster>,
    pub(super) presence: Arc<Presence>,
    pub(super) pool: Arc<SearchPool>,
    pub(super) embargo: Arc<Embargo>,
    /// The built-in opponents, weakest first.
    pub bots: Vec<Player>,
    pub endings: Arc<Endings>,
    pub(super) actors: RwLock<HashMap<GameId, Arc<GameHandle>>>,
    pub(super) strays: Notify,
}

impl Games {
    pub async fn new(
        platform: Platform,
        cluster: Arc<Cluster>,
        presence: Arc<Presence>,
        pool: Arc<SearchPool>,
        embargo: Arc<Embargo>,
    ) -> Result<Games, StoreError> {
        let (db, mut bots) = (platform.db.clone(), Vec::new());
        for level in Level::ALL {
            bots.push(db.ensure_bot(level.get(), level.name()).await?);
        }
        let (endings, (actors, strays)) = (Endings::new(db.clone()).into(), Default::default());
        Ok(Games { platform, db, cluster, presence, pool, embargo, bots, endings, actors, strays })
    }

    /// The built-in opponent of a level.
    pub fn bot(&self, level: i64) -> Result<&Player> {
        let unknown = || {
            Error::new(
                ErrorCode::InvalidLevel,
                format!("The levels are 1 to {}, not {level}.", Level::ALL.len()),
            )
        };
        self.bots.iter().find(|bot| bot.level.map(i64::from) == Some(level)).ok_or_else(unknown)
    }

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

    pub(super) fn reload_correspondence_of(&self, player: PlayerId) {
        let actors = self.actors.read();
        let own = actors.values().filter(|game| game.is_correspondence && game.seats(player));
        own.for_each(|game| game.send(Message::Reload));
    }

    /// Voids the offer in each game that all of `players` sit in.
    pub(super) fn void_rematch_offers(&self, players: &[PlayerId]) {
        let actors = self.actors.read();
        let shared =
            actors.values().filter(|game| players.iter().all(|&player| game.seats(player)));
        shared.for_each(|game| game.send(Message::RematchSettled(None)));
    }

    /// The game as its actor on this node sees it, if it has one.
    pub async fn snapshot(&self, id: GameId) -> Option<hex_protocol::Game> {
        self.get(id)?.ask(Message::Snapshot).await.ok()
    }

    /// The stored game, which is never behind its actor.
    pub async fn load(&self, id: GameId) -> Result<Record> {
        self.db.check()?;
        self.db.game(id).await?.ok_or_else(unknown_game)
    }

    pub(super) async fn stored_rematch_offer(&self, record: &Record) -> Result<Option<Color>> {
        let may_have = record.setup.is_correspondence()
            && record.history.outcome().is_some()
            && record.rematch.is_none();
        Ok(if may_have { self.db.rematch_offer(record.setup.id).await? } else { None })
    }

    pub fn get(&self, id: GameId) -> Option<Arc<GameHandle>> {
        self.actors.read().get(&id).cloned()
    }
}

pub fn parse_game_id(text: &str) -> Result<GameId> {
    text.parse().map_err(|_| unknown_game())
}

pub fn unknown_game() -> Error {
    Error::new(ErrorCode::UnknownGame, "There is no such game. Check that you have the whole link.")
}
