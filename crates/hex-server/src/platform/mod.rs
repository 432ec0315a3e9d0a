//! What any server needs: settings, errors, limits, HTTP, metrics, background tasks and the database.

mod club;
mod concurrency;
mod database;
mod database_flags;
mod error;
mod events;
mod http;
mod language;
pub mod limits;
mod log;
mod metrics;
mod pulse;
mod secret;
mod settings;
mod tasks;
mod text;
mod throttle;

use std::sync::Arc;

use hex_store::Store;
use tokio_util::sync::CancellationToken;

pub use club::{ClubChanged, ClubSettings, LOGO_SIDE};
pub use concurrency::{ConcurrencyLimit, KeyedLock, KeyedLockGuard, Permit};
pub use database::{Database, DatabaseChanged};
pub use database_flags::{DatabaseFlags, Purpose};
pub use error::{Error, Result};
pub use events::Events;
pub use http::download::Download;
pub use http::extract::{
    Address, Body, Parameters, Peer, Segment, Segments, from_json, read_upload,
};
pub use http::listener::serve_http;
pub use http::routes::{Routes, no_such_route};
pub use http::session::{self, SignedIn, WithCookies};
pub use http::trace::RequestId;
pub use language::{Texts, language_tag};
pub use limits::Limits;
pub use log::{LogFormat, start_log};
pub use metrics::{Counted, METRICS, publish_metrics};
pub use pulse::{ProcessFroze, Pulse};
pub use secret::{ISSUED_CODE_LIFETIME, Token, hash_code, recovery_code, recovery_link};
pub use settings::{DEFAULT_SITE_NAME, LONGEST_SITE_NAME, Settings};
pub use tasks::{Tasks, on_signal};
pub use text::{one_line, paragraphs, spreadsheet_text};
pub use throttle::{Counter, Throttle};

/// The shared parts of this module. Clones share them.
#[derive(Clone)]
pub struct Platform {
    pub settings: Arc<Settings>,
    pub club: Arc<ClubSettings>,
    pub db: Arc<Database>,
    pub tasks: Tasks,
    pub events: Events,
    pub limits: Arc<Limits>,
    pub throttle: Arc<Throttle>,
    pub pulse: Arc<Pulse>,
}

impl Platform {
    pub fn start(
        settings: Arc<Settings>,
        store: Store,
        stop: CancellationToken,
    ) -> std::io::Result<Platform> {
        let (tasks, events, enforced) =
            (Tasks::new(stop), Events::default(), !settings.no_rate_limits);
        let (db, pulse) = (Database::start(store, &tasks, &events), Pulse::start(events.clone())?);
        let (limits, throttle) = (Limits::new(enforced).into(), Throttle::new(enforced).into());
        let club = ClubSettings::new(settings.clone(), db.clone(), events.clone()).into();
        Ok(Platform { settings, club, db, tasks, events, limits, throttle, pulse })
    }
}
