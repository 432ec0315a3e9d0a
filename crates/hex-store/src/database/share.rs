//! A limit on how much of the pool one caller may hold at once.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

tokio::task_local! {
    static SHARE: Arc<Semaphore>;
}

/// Runs `work`, each of whose uses of the store first waits for one of `share`'s permits. The uses that
/// sockets and games depend on have their own connections, and do not wait.
pub async fn with_share<T>(share: Arc<Semaphore>, work: impl Future<Output = T>) -> T {
    SHARE.scope(share, work).await
}

pub(crate) async fn permit() -> Option<OwnedSemaphorePermit> {
    SHARE.try_with(Arc::clone).ok()?.acquire_owned().await.ok()
}
