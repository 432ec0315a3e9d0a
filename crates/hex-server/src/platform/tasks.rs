//! Work in the background, which ends when the server stops.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::future::FutureExt as _;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

const RESTART_AFTER: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Tasks {
    pub shutdown: CancellationToken,
    /// What shutdown waits for.
    pub tracker: TaskTracker,
}

impl Tasks {
    pub fn new(shutdown: CancellationToken) -> Tasks {
        Tasks { shutdown, tracker: TaskTracker::new() }
    }

    /// Runs `work` until it ends or the server stops.
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        // `run_until_cancelled` would hold room for `work` twice, and every game has one of these.
        self.tracker.spawn(work.with_cancellation_token_owned(self.shutdown.child_token()));
    }

    /// Runs `job` until the server stops, and starts it again if it panics.
    pub fn supervise<T, F>(&self, owner: &Arc<T>, job: fn(Arc<T>) -> F)
    where
        T: Send + Sync + 'static,
        F: Future<Output = ()> + Send + 'static,
    {
        let owner = owner.clone();
        self.spawn(async move {
            while AssertUnwindSafe(job(owner.clone())).catch_unwind().await.is_err() {
                tokio::time::sleep(RESTART_AFTER).await;
            }
        });
    }
}

pub fn on_signal() -> std::io::Result<CancellationToken> {
    let shutdown = CancellationToken::new();
    for kind in [SignalKind::interrupt(), SignalKind::terminate()] {
        let (mut signals, shutdown) = (signal(kind)?, shutdown.clone());
        tokio::spawn(async move {
            signals.recv().await;
            shutdown.cancel();
        });
    }
    Ok(shutdown)
}
