use std::sync::Arc;

use crate::cluster::Cluster;
use crate::engine::SearchPool;
use crate::games::Games;
use crate::notify::Inbox;
use crate::platform::{Database, Throttle};
use crate::realtime::Presence;

pub struct Community {
    pub db: Arc<Database>,
    pub throttle: Arc<Throttle>,
    pub inbox: Arc<Inbox>,
    pub cluster: Arc<Cluster>,
    pub presence: Arc<Presence>,
    pub pool: Arc<SearchPool>,
    pub games: Arc<Games>,
}
