use std::sync::Arc;

use crate::platform::Database;
use crate::realtime::Presence;

pub struct Profiles {
    pub db: Arc<Database>,
    pub presence: Arc<Presence>,
}
