use std::collections::HashMap;
use std::sync::Arc;

use hex_engine::review::Step;
use hex_play::GameId;
use parking_lot::Mutex;
use tokio::sync::watch;

use super::record_queue::RecordQueue;
use crate::engine::{Embargo, SearchPool};
use crate::games::Games;
use crate::platform::{Database, Settings, Tasks};

pub struct Study {
    pub settings: Arc<Settings>,
    pub db: Arc<Database>,
    pub tasks: Tasks,
    pub pool: Arc<SearchPool>,
    pub embargo: Arc<Embargo>,
    pub games: Arc<Games>,
    /// The steps so far of each review under way. They are the game's last ones, in order.
    pub reviews: Mutex<HashMap<GameId, watch::Receiver<Vec<Step>>>>,
    pub records: RecordQueue,
}
