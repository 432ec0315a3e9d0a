//! Notices the site's own outages, so that they cost no player any time: the database going away,
//! and the whole process standing still, as it does when its virtual machine is paused.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use hex_protocol::{Error, ErrorCode};
use hex_store::StoreError;
use parking_lot::Mutex;

use crate::app::App;
use crate::games::Message;

const CHECK_EVERY: Duration = Duration::from_millis(500);
const PULSE_EVERY: Duration = Duration::from_millis(200);
/// A gap this long in the pulse means that the process was not running.
const FROZEN_AFTER: Duration = Duration::from_millis(1_500);

pub struct Health {
    database_away: AtomicBool,
    /// When the process was last seen running, and how often it has frozen.
    pulse: Mutex<(Instant, u32)>,
}

impl Default for Health {
    fn default() -> Health {
        Health { database_away: false.into(), pulse: Mutex::new((Instant::now(), 0)) }
    }
}

impl Health {
    pub fn database_is_up(&self) -> bool {
        !self.database_away.load(Ordering::Relaxed)
    }

    /// Refuses at once what would otherwise wait for the database in vain.
    pub fn check_database(&self) -> Result<(), Error> {
        self.database_is_up().then_some(()).ok_or_else(database_away)
    }

    /// How often the process has frozen. Whoever runs first after a freeze is the one to notice it,
    /// so no flag can fall before that.
    pub fn freezes(&self) -> u32 {
        let (seen_at, freezes) = &mut *self.pulse.lock();
        let now = Instant::now();
        *freezes += u32::from(now - *seen_at > FROZEN_AFTER);
        *seen_at = now;
        *freezes
    }
}

/// Takes the pulse on a thread of its own, so that a busy site is not mistaken for a frozen one.
pub fn start_pulse(app: Weak<App>) -> std::io::Result<()> {
    let beat = move || {
        let mut known = 0;
        while let Some(app) = app.upgrade() {
            let freezes = app.health.freezes();
            if std::mem::replace(&mut known, freezes) != freezes {
                tracing::warn!("the server stood still for a while; each turn starts afresh");
                app.games.tell_all(|| Message::Attendance);
            }
            std::thread::sleep(PULSE_EVERY);
        }
    };
    std::thread::Builder::new().name("pulse".into()).spawn(beat).map(drop)
}

pub async fn monitor(app: Arc<App>) {
    let mut probe = None;
    loop {
        let answer = app.store.ping(&mut probe).await;
        let is_away = answer.is_err();
        if app.health.database_away.swap(is_away, Ordering::Relaxed) != is_away {
            app.lobby.set_database_away(is_away);
            match answer {
                Err(error) => {
                    tracing::error!(%error, "the database is away; games are paused");
                    app.games.tell_all(|| Message::Outage);
                }
                Ok(()) => tracing::info!("the database is back"),
            }
        }
        tokio::time::sleep(CHECK_EVERY).await;
    }
}

/// Logs a failure of the store, and tells the client only that it may try again.
pub fn unavailable(error: StoreError) -> Error {
    tracing::warn!(%error, "a request failed");
    database_away()
}

fn database_away() -> Error {
    Error::new(ErrorCode::Unavailable, "The site cannot reach its database. Try again in a moment.")
}
