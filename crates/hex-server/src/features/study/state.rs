use std::sync::Arc;

use hex_play::GameId;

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
}
