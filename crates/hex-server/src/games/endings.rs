//! Telling features that a game has ended. The ending's transaction stores a row for this, so each
//! listener hears of each game at least once, on one node, even if a server dies at that moment.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, join_all};
use hex_play::GameId;
use hex_store::{Ending, StoreError};
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::platform::{Database, Result};

const BATCH: u16 = 100;
/// After one batch, endings gather for this long, so that a busy site needs few queries.
const GATHER_FOR: Duration = Duration::from_secs(1);
/// How long the listeners have before an ending is given out again.
const RETRY_AFTER: Duration = Duration::from_secs(30);
const LOOK_EVERY: Duration = Duration::from_secs(10);

type Listener =
    Box<dyn Fn(Arc<Ending>) -> Option<BoxFuture<'static, Result<(), StoreError>>> + Send + Sync>;

pub struct Endings {
    db: Arc<Database>,
    listeners: Mutex<Vec<Listener>>,
    pub(super) stored: Notify,
}

impl Endings {
    pub(super) fn new(db: Arc<Database>) -> Endings {
        Endings { db, listeners: Mutex::default(), stored: Notify::new() }
    }

    /// Calls `listener` for each ending. If any listener fails, all are called again later.
    pub fn on<T, F>(&self, owner: &Arc<T>, listener: fn(Arc<T>, Arc<Ending>) -> F)
    where
        T: Send + Sync + 'static,
        F: Future<Output = Result<(), StoreError>> + Send + 'static,
    {
        let owner = Arc::downgrade(owner);
        self.listeners
            .lock()
            .push(Box::new(move |ending| Some(listener(owner.upgrade()?, ending).boxed())));
    }

    /// Run this once every feature has added its listener.
    pub async fn keep_announcing(self: Arc<Self>) {
        loop {
            if self.db.is_up()
                && let Err(error) = self.announce().await
            {
                tracing::warn!(%error, "could not act on the games that have ended");
            }

            let _ = tokio::time::timeout(LOOK_EVERY, self.stored.notified()).await;
        }
    }

    async fn announce(&self) -> Result<(), StoreError> {
        let endings = self.db.take_endings(BATCH, RETRY_AFTER).await?;
        let count = endings.len();
        let done =
            join_all(endings.into_iter().map(|ending| self.call_listeners(ending.into()))).await;
        if count > 0 {
            self.db.forget_endings(&done.into_iter().flatten().collect::<Vec<_>>()).await?;
            let may_be_more = count == usize::from(BATCH);
            if may_be_more {
                self.stored.notify_one()
            } else {
                tokio::time::sleep(GATHER_FOR).await
            }
        }
        Ok(())
    }

    async fn call_listeners(&self, ending: Arc<Ending>) -> Option<GameId> {
        let game = ending.record.setup.id;
        let calls: Option<Vec<_>> =
            self.listeners.lock().iter().map(|call| call(ending.clone())).collect();
        let done: Result<Vec<()>, _> = join_all(calls?).await.into_iter().collect();
        done.inspect_err(|error| tracing::warn!(%game, %error, "could not act on an ending"))
            .ok()
            .map(|_| game)
    }
}
