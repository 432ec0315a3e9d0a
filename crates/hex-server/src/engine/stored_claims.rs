//! The embargo on the positions of ranked correspondence games, which are mostly in no node's memory.

use std::collections::HashMap;
use std::sync::Arc;

use hex_play::{GameId, History, Setup};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::embargo::{Claim, Embargo, Terms, last_two};
use crate::cluster::ClusterEvent;

/// Where a ranked correspondence game stands after its event `seq`.
#[derive(Serialize, Deserialize)]
pub struct RankedPosition {
    game: GameId,
    seq: u32,
    terms: Terms,
}

impl ClusterEvent for RankedPosition {
    const NAME: &'static str = "RankedPosition";
}

impl RankedPosition {
    /// `None` for any other game. Its players are not under the embargo, since it lasts for weeks.
    pub fn of(setup: &Setup, history: &History) -> Option<RankedPosition> {
        (setup.is_correspondence() && setup.stakes.is_some()).then(|| {
            let positions = history.outcome().is_none().then(|| last_two(history.position()));
            RankedPosition {
                game: setup.id,
                seq: history.seq(),
                terms: Terms { players: None, positions },
            }
        })
    }
}

/// Every node has them all.
pub struct StoredClaims {
    embargo: Arc<Embargo>,
    claims: Mutex<HashMap<GameId, (u32, Claim)>>,
}

impl StoredClaims {
    pub fn new(embargo: Arc<Embargo>) -> StoredClaims {
        StoredClaims { embargo, claims: Mutex::default() }
    }

    /// Positions can arrive in any order. An ending is kept too, so that a late position does not undo it.
    pub fn note(&self, &RankedPosition { game, seq, terms }: &RankedPosition) {
        let mut claims = self.claims.lock();
        if claims.get(&game).is_none_or(|&(known, _)| known < seq) {
            claims.insert(game, (seq, Claim::of(&self.embargo, terms)));
        }
    }

    pub fn games(&self) -> Vec<GameId> {
        self.claims.lock().keys().copied().collect()
    }

    pub fn forget(&self, game: GameId) {
        self.claims.lock().remove(&game);
    }
}
