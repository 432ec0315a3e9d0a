//! Ending the correspondence games whose time has run out, though none is in memory.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hex_play::{Clock, Game, Record};
use hex_store::StoreError;

use super::state::Correspondence;
use crate::platform::Result;

const LOOK_EVERY: Duration = Duration::from_secs(10);
const BATCH: u16 = 100;
/// Leaves the database to the live games between one batch and the next.
const BATCH_PAUSE: Duration = Duration::from_millis(100);
/// A game with this little left is given an actor, whose own timer ends it on the moment.
const IMMINENT: Duration = Duration::from_secs(2);
/// In case that comes to nothing.
const TRY_AGAIN_AFTER: Duration = Duration::from_secs(30);

pub async fn keep_watch(feature: Arc<Correspondence>) {
    loop {
        if feature.db.is_up()
            && let Err(error) = look(&feature).await
        {
            tracing::warn!(%error, "could not look at the deadlines of correspondence games");
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}

async fn look(feature: &Arc<Correspondence>) -> Result<(), StoreError> {
    loop {
        feature.db.record_uptime().await?;
        let due = feature.db.due_games(BATCH).await?;
        if due.is_empty() {
            return Ok(());
        }
        let records = feature.db.games(&due).await?;
        let mut waits = Vec::new();
        for &id in &due {
            match records.iter().find(|record| record.setup.id == id).and_then(safe_wait) {
                Some(wait) if wait > IMMINENT => waits.push((id, wait)),
                _ => {
                    // A failure has been logged.
                    let _ = feature.games.open(id).await;
                    waits.push((id, TRY_AGAIN_AFTER));
                }
            }
        }
        feature.db.postpone(&waits).await?;
        tokio::time::sleep(BATCH_PAUSE).await;
    }
}

/// How long no deadline can fall in a game: not this turn's, even if a holiday is cut short, nor that of
/// one which begins now.
fn safe_wait(record: &Record) -> Option<Duration> {
    let now = Instant::now();
    let game = Game::restore(record, now);
    let on_clock = record.history.remaining()?[record.history.position().to_move()]
        .saturating_sub(record.idle);
    Some(
        (game.wake_at(now)? - now).min(on_clock).min(record.setup.clock.and_then(Clock::per_move)?),
    )
}
