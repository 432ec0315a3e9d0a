use std::sync::Arc;

use tokio::sync::Notify;

use crate::cluster::Cluster;
use crate::engine::StoredClaims;
use crate::games::Games;
use crate::notify::Inbox;
use crate::platform::{Database, Tasks};

pub struct Correspondence {
    pub db: Arc<Database>,
    pub tasks: Tasks,
    pub cluster: Arc<Cluster>,
    pub inbox: Arc<Inbox>,
    pub games: Arc<Games>,
    pub claims: StoredClaims,
    /// Says that this node may have missed a move.
    pub behind: Notify,
}
