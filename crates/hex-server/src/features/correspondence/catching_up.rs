//! Reading what a node would have heard of, had it been running and in touch: the positions of ranked
//! games, and the moves that have a conditional answer.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::conditional;
use super::state::Correspondence;
use crate::engine::RankedPosition;
use crate::platform::Result;

/// It also forgets the games that have ended.
const AT_LEAST_EVERY: Duration = Duration::from_hours(1);
const RETRY_AFTER: Duration = Duration::from_secs(5);
const BATCH: usize = 200;

pub async fn keep_up(feature: Arc<Correspondence>) {
    loop {
        if feature.db.is_up() && catch_up(&feature).await.is_ok() {
            let _ = tokio::time::timeout(AT_LEAST_EVERY, feature.behind.notified()).await;
        } else {
            tokio::time::sleep(RETRY_AFTER).await;
        }
    }
}

async fn catch_up(feature: &Correspondence) -> Result<()> {
    let known = feature.claims.games();
    let has_lines: HashMap<_, _> = feature.db.games_to_follow().await?.into_iter().collect();
    known
        .into_iter()
        .filter(|game| !has_lines.contains_key(game))
        .for_each(|game| feature.claims.forget(game));
    // One game that cannot be reached must not hold up the others.
    let mut answered = Ok(());
    for ids in Vec::from_iter(has_lines.keys().copied()).chunks(BATCH) {
        for record in feature.db.games(ids).await? {
            RankedPosition::of(&record.setup, &record.history)
                .inspect(|position| feature.claims.note(position));
            if has_lines[&record.setup.id] {
                answered = answered.and(conditional::answer_in(feature, &record).await.map(drop));
            }
        }
    }
    answered
}
