//! Notices when the database goes away, and pauses every game until it is back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use hex_protocol::{Error, ErrorCode};
use hex_store::StoreError;

use crate::app::App;

const CHECK_EVERY: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Health {
    database_away: AtomicBool,
}

impl Health {
    pub fn database_is_up(&self) -> bool {
        !self.database_away.load(Ordering::Relaxed)
    }
}

pub async fn monitor(app: Arc<App>) {
    let mut probe = None;
    loop {
        let answer = app.store.ping(&mut probe).await;
        let was_away = app.health.database_away.swap(answer.is_err(), Ordering::Relaxed);
        match answer {
            Err(error) if !was_away => {
                tracing::error!(%error, "the database is away; games are paused");
                app.games.suspend_all();
            }
            Ok(()) if was_away => tracing::info!("the database is back"),
            _ => {}
        }
        tokio::time::sleep(CHECK_EVERY).await;
    }
}

/// Logs a failure of the store, and tells the client only that it may try again.
pub fn unavailable(error: StoreError) -> Error {
    tracing::warn!(%error, "a request failed");
    Error::new(ErrorCode::Unavailable, "The site cannot reach its database. Try again in a moment.")
}
