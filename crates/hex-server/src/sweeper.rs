//! Clearing away what has expired, at start-up and then every so often.

use std::sync::Arc;
use std::time::Duration;

use hex_store::StoreError;

use crate::app::App;
use crate::nodes::{Notice, Sessions, everywhere};

const SWEEP_EVERY: Duration = Duration::from_mins(10);
/// Leaves the database to the games between one batch and the next.
const BATCH_PAUSE: Duration = Duration::from_millis(100);

pub async fn keep_sweeping(app: Arc<App>) {
    loop {
        app.limits.sweep();
        if let Err(error) = sweep(&app).await {
            tracing::warn!(%error, "could not sweep the database");
        }
        tokio::time::sleep(SWEEP_EVERY).await;
    }
}

async fn sweep(app: &Arc<App>) -> Result<(), StoreError> {
    app.store.sweep().await?;
    loop {
        let swept = app.store.sweep_leftovers().await?;
        // A tab can outlast its guest by staying open for a month. It comes back as a new one.
        for guest in swept.guests {
            everywhere(app, Notice::SignOut(guest, Sessions::All));
        }
        if !swept.more {
            return Ok(());
        }
        tokio::time::sleep(BATCH_PAUSE).await;
    }
}
