use std::sync::Arc;

use crate::cluster::Cluster;
use crate::games::Games;
use crate::notify::Notifier;
use crate::platform::{ClubSettings, Database, Settings, Tasks, Throttle};

pub struct Accounts {
    pub settings: Arc<Settings>,
    pub db: Arc<Database>,
    pub tasks: Tasks,
    pub throttle: Arc<Throttle>,
    pub cluster: Arc<Cluster>,
    pub notifier: Arc<Notifier>,
    pub games: Arc<Games>,
    pub club: Arc<ClubSettings>,
}
