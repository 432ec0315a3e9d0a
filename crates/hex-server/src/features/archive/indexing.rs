//! Indexing games in the background: those that have just ended, and after an upgrade all the others.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::state::Archive;

const BATCH: u16 = 50;
/// After a batch it rests this many times as long, which leaves the database to the live games.
const REST: u32 = 4;
/// After a short batch, so that a busy site needs few queries.
const GATHER_FOR: Duration = Duration::from_secs(1);
/// For the games of a node that died before it had indexed them.
const LOOK_EVERY: Duration = Duration::from_secs(30);

pub async fn keep_indexing(archive: Arc<Archive>) {
    loop {
        let began = Instant::now();
        let indexed = if archive.db.is_up() { archive.db.index_games(BATCH).await } else { Ok(0) };
        let indexed = indexed.inspect_err(|error| tracing::warn!(%error, "could not index games"));
        match indexed.unwrap_or(0) {
            0 => drop(tokio::time::timeout(LOOK_EVERY, archive.ended.notified()).await),
            count if count < BATCH.into() => tokio::time::sleep(GATHER_FOR).await,
            _ => tokio::time::sleep(began.elapsed() * REST).await,
        }
    }
}
