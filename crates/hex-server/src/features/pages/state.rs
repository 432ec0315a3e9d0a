use std::sync::Arc;

use super::client::Client;
use crate::games::Games;
use crate::platform::Settings;

pub struct Pages {
    pub settings: Arc<Settings>,
    pub games: Arc<Games>,
    pub client: Client,
}
