//! Clearing away what has expired, at start-up and then every so often.

use std::sync::Arc;
use std::time::Duration;

use hex_store::StoreError;

use crate::cluster::Cluster;
use crate::features::{Feature, Services};
use crate::platform::{Database, Limits, Platform, Result};
use crate::realtime::{Sessions, SignOut};

const SWEEP_EVERY: Duration = Duration::from_mins(10);
/// Leaves the database to the games between one batch and the next.
const BATCH_PAUSE: Duration = Duration::from_millis(100);

pub struct Sweeping {
    db: Arc<Database>,
    limits: Arc<Limits>,
    cluster: Arc<Cluster>,
}

impl Feature for Sweeping {
    fn start(
        Platform { db, limits, tasks, .. }: Platform,
        Services { cluster, .. }: Services,
    ) -> Arc<Self> {
        let feature = Arc::new(Sweeping { db, limits, cluster });
        tasks.supervise(&feature, keep_sweeping);
        feature
    }
}

async fn keep_sweeping(sweeping: Arc<Sweeping>) {
    loop {
        sweeping.limits.sweep();
        if let Err(error) = sweep(&sweeping).await {
            tracing::warn!(%error, "could not sweep the database");
        }
        tokio::time::sleep(SWEEP_EVERY).await;
    }
}

async fn sweep(sweeping: &Arc<Sweeping>) -> Result<(), StoreError> {
    sweeping.db.sweep().await?;
    loop {
        let swept = sweeping.db.sweep_leftovers().await?;
        // A tab can outlast its guest by staying open for a month. It comes back as a new one.
        for guest in swept.guests {
            sweeping.cluster.broadcast(&SignOut(guest, Sessions::All));
        }
        if !swept.more {
            return Ok(());
        }
        tokio::time::sleep(BATCH_PAUSE).await;
    }
}
