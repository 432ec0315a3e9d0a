use std::sync::Arc;

use parking_lot::RwLock;

use super::client::Client;
use crate::games::Games;
use crate::platform::{ClubSettings, Database, Settings};

pub struct Pages {
    pub settings: Arc<Settings>,
    pub club: Arc<ClubSettings>,
    pub db: Arc<Database>,
    pub games: Arc<Games>,
    pub client: RwLock<Client>,
}

impl Pages {
    pub fn rebrand(&self) {
        *self.client.write() =
            Client::branded(&self.club.current().club).expect("compressing in memory cannot fail");
    }
}
