//! Reaching a game on whichever node owns it.

use std::sync::Arc;

use hex_core::Cell;
use hex_play::{GameId, PlayerId};
use serde::{Deserialize, Serialize};

use super::handle::Message;
use super::invites;
use super::registry::Games;
use crate::cluster::{ClusterEvent, Link, Question};
use crate::platform::Result;
use crate::realtime::Tab;

#[derive(Serialize, Deserialize)]
pub struct Resign(GameId, PlayerId);

impl Question for Resign {
    const NAME: &'static str = "Resign";
    type Item = ();
}

#[derive(Serialize, Deserialize)]
pub struct CallOff(GameId);

impl Question for CallOff {
    const NAME: &'static str = "CallOff";
    type Item = bool;
}

#[derive(Serialize, Deserialize)]
pub struct Conditional(GameId, u32, Cell);

impl Question for Conditional {
    const NAME: &'static str = "Conditional";
    type Item = bool;
}

/// A player has been banned, or has deleted their account.
#[derive(Serialize, Deserialize)]
pub struct Departed(pub PlayerId);

impl ClusterEvent for Departed {
    const NAME: &'static str = "Departed";
}

impl Games {
    /// The link to a game's owner for a tab's request, unless that is this node.
    pub async fn reach_owner_for(&self, tab: &Tab, game: GameId) -> Result<Option<Arc<Link>>> {
        match tab.remote.link_for(game).filter(|link| link.is_up()) {
            None if self.get(game).is_none() => {
                let _turn = tab.lookup.lock().await;
                self.reach_owner(game).await
            }
            link => Ok(link),
        }
    }

    async fn reach_owner(&self, game: GameId) -> Result<Option<Arc<Link>>> {
        if !self.cluster.is_shared() || self.get(game).is_some() {
            return Ok(None);
        }
        let find = async || {
            self.db.check()?;
            Ok(self.db.claim(game, true).await?.unwrap_or(self.cluster.me))
        };
        self.cluster.reach(find).await
    }

    /// Runs `remove`, after which no game can start with `player`, and leaves them in no game or challenge.
    /// The games are resigned first too, so that if the server dies halfway no loss has been dodged.
    pub async fn resigning_all<T>(
        self: &Arc<Self>,
        player: PlayerId,
        remove: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        self.resign_all(player).await?;
        invites::close_challenges(self, player, None).await?;
        let removed = remove.await?;
        self.cluster.broadcast(&Departed(player));
        self.resign_all(player).await?;
        Ok(removed)
    }

    async fn resign_all(self: &Arc<Self>, player: PlayerId) -> Result<()> {
        for game in self.db.unfinished_games_of(player).await? {
            match self.reach_owner(game).await? {
                Some(link) => self.cluster.ask(&link, &Resign(game, player)).await?,
                None => self.clone().answer_resign(Resign(game, player)).await?,
            };
        }
        Ok(())
    }

    /// Ends a game with no result, unless it is rated and under way. Returns whether it is over.
    pub async fn call_off(self: &Arc<Self>, game: GameId) -> Result<bool> {
        let answer = match self.reach_owner(game).await? {
            Some(link) => self.cluster.ask(&link, &CallOff(game)).await?,
            None => self.clone().answer_call_off(CallOff(game)).await?,
        };
        Ok(answer == [true])
    }

    /// Plays `cell` for the mover, unless the game has moved on since event `seq`. Returns whether it did.
    pub async fn play_conditional(
        self: &Arc<Self>,
        game: GameId,
        seq: u32,
        cell: Cell,
    ) -> Result<bool> {
        let answer = match self.reach_owner(game).await? {
            Some(link) => self.cluster.ask(&link, &Conditional(game, seq, cell)).await?,
            None => self.clone().answer_conditional(Conditional(game, seq, cell)).await?,
        };
        Ok(answer == [true])
    }

    pub(super) async fn answer_conditional(
        self: Arc<Self>,
        Conditional(game, seq, cell): Conditional,
    ) -> Result<Vec<bool>> {
        Ok(vec![
            self.open(game).await?.ask(|reply| Message::Conditional { seq, cell, reply }).await??,
        ])
    }

    pub(super) async fn answer_call_off(
        self: Arc<Self>,
        CallOff(game): CallOff,
    ) -> Result<Vec<bool>> {
        Ok(vec![self.open(game).await?.ask(Message::CallOff).await??])
    }

    /// Resigns for a player in a game that this node owns, and waits until that is stored.
    pub(super) async fn answer_resign(
        self: Arc<Self>,
        Resign(game, player): Resign,
    ) -> Result<Vec<()>> {
        self.open(game)
            .await?
            .ask(|reply| Message::Resign(player, reply))
            .await?
            .map(|()| Vec::new())
    }
}
