use std::sync::Arc;

use tokio::sync::Notify;

use crate::engine::Embargo;
use crate::games::Games;
use crate::platform::Database;

pub struct Archive {
    pub db: Arc<Database>,
    pub games: Arc<Games>,
    pub embargo: Arc<Embargo>,
    /// Says that a game may be waiting to be indexed.
    pub ended: Notify,
}
