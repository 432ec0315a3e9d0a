use std::sync::Arc;

use crate::cluster::Cluster;
use crate::games::Games;
use crate::platform::Database;
use crate::realtime::Presence;

pub struct Community {
    pub db: Arc<Database>,
    pub cluster: Arc<Cluster>,
    pub presence: Arc<Presence>,
    pub games: Arc<Games>,
}
