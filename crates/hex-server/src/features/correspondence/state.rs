use std::sync::Arc;

use crate::cluster::Cluster;
use crate::games::Games;
use crate::notify::Notifier;
use crate::platform::Database;

pub struct Correspondence {
    pub db: Arc<Database>,
    pub cluster: Arc<Cluster>,
    pub notifier: Arc<Notifier>,
    pub games: Arc<Games>,
}
