//! The store, and whether it is working. An outage that is noticed costs no player any time.

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use hex_store::{Store, StoreError};

use super::error::{Error, Result};
use super::events::Events;
use super::tasks::Tasks;

const CHECK_EVERY: Duration = Duration::from_millis(500);

/// An event: the database has gone away or come back.
pub struct DatabaseChanged {
    pub is_away: bool,
}

pub struct Database {
    store: Store,
    events: Events,
    is_away: AtomicBool,
    /// From a write that failed until one succeeds. An idle site writes nothing, not even as a check.
    writes_in_doubt: AtomicBool,
}

impl Deref for Database {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

impl Database {
    pub fn start(store: Store, tasks: &Tasks, events: &Events) -> Arc<Database> {
        let (is_away, writes_in_doubt) = Default::default();
        let database =
            Arc::new(Database { store, events: events.clone(), is_away, writes_in_doubt });
        tasks.supervise(&database, Database::monitor);
        database
    }

    pub fn is_up(&self) -> bool {
        !self.is_away.load(Ordering::Relaxed)
    }

    /// Refuses at once what would otherwise wait for the database in vain.
    pub fn check(&self) -> Result<()> {
        self.is_up().then_some(()).ok_or_else(Error::database_away)
    }

    /// A database with a full disk still answers, so after a failed write the checks write too.
    pub fn write_failed(&self, error: &StoreError) {
        self.writes_in_doubt.fetch_or(error.is_outage(), Ordering::Relaxed);
    }

    async fn monitor(self: Arc<Self>) {
        let mut probe = None;
        loop {
            let failure = if self.writes_in_doubt.swap(false, Ordering::Relaxed) {
                let failure = self.store.try_write(&mut probe).await.err();
                failure.filter(StoreError::is_outage).inspect(|error| self.write_failed(error))
            } else {
                self.store.ping(&mut probe).await.err()
            };
            let is_away = failure.is_some();
            if self.is_away.swap(is_away, Ordering::Relaxed) != is_away {
                match failure {
                    Some(error) => {
                        tracing::error!(%error, "the database is away; games are paused")
                    }
                    None => tracing::info!("the database is back"),
                }
                self.events.emit(&DatabaseChanged { is_away });
            }
            tokio::time::sleep(CHECK_EVERY).await;
        }
    }
}
