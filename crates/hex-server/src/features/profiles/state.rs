use std::sync::Arc;

use crate::platform::{ClubSettings, Database};
use crate::realtime::Presence;

pub struct Profiles {
    pub club: Arc<ClubSettings>,
    pub db: Arc<Database>,
    pub presence: Arc<Presence>,
}
