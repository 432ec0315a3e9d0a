use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Instant;

use hex_play::{GameId, PlayerId};
use parking_lot::Mutex;

use super::record_queue::RecordQueue;
use super::review_queue::ReviewQueue;
use crate::engine::{Embargo, SearchPool};
use crate::games::Games;
use crate::platform::{Database, KeyedLock};

pub struct Study {
    pub db: Arc<Database>,
    pub pool: Arc<SearchPool>,
    pub embargo: Arc<Embargo>,
    pub games: Arc<Games>,
    pub reviews: Arc<ReviewQueue>,
    pub records: RecordQueue,
    /// Held while a review's reasons are worked out, so that both players do not have that done.
    pub coaching: KeyedLock<GameId>,
    /// Held while a player's studies are counted and one is saved.
    pub saving: KeyedLock<PlayerId>,
    /// When each player's deep search must end, for as long as it is running.
    pub long_analyses: Mutex<HashMap<PlayerId, Weak<Instant>>>,
}
