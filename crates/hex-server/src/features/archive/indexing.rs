//! Indexing games in the background: those that have just ended, and after an upgrade all the others.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::state::Archive;

const BATCH: u16 = 50;
/// After a batch it rests this many times as long, which leaves the database to the live games.
const REST: u32 = 4;
/// For the games of a node that died before it had indexed them.
const LOOK_EVERY: Duration = Duration::from_secs(30);

pub async fn keep_indexing(archive: Arc<Archive>) {
    loop {
        let began = Instant::now();
        let indexed = if archive.db.is_up() { archive.db.index_games(BATCH).await } else { Ok(0) };
        let indexed = indexed.inspect_err(|error| tracing::warn!(%error, "could not index games"));
        tokio::time::sleep(began.elapsed() * REST).await;
        if indexed.ok() != Some(BATCH.into()) {
            let _ = tokio::time::timeout(LOOK_EVERY, archive.ended.notified()).await;
        }
    }
}
