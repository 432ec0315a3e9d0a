use std::sync::Arc;

use crate::cluster::Cluster;
use crate::games::Games;
use crate::notify::Inbox;
use crate::platform::Database;

pub struct Correspondence {
    pub db: Arc<Database>,
    pub cluster: Arc<Cluster>,
    pub inbox: Arc<Inbox>,
    pub games: Arc<Games>,
}
