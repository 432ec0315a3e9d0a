//! The leader's job of moving each event on. It keeps nothing that a new leader would miss.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use hex_play::{PlayerId, TournamentId};
use hex_protocol::inbox::News;
use hex_protocol::tournament::TournamentNews;
use hex_protocol::tournament::{Format, TournamentState};
use hex_store::tournaments::Step;
use tokio_util::task::AbortOnDropHandle;
use tracing::Instrument;

use super::launch;
use super::schedule::{self, Next};
use super::snapshot::Snapshot;
use super::state::Tournaments;
use crate::platform::Result;

/// An arena learns of an outage from a gap between these.
const TICK: Duration = Duration::from_secs(1);
/// Changes gather for this long.
const SHORTEST_TICK: Duration = Duration::from_millis(50);
/// An event that has not changed is looked at this often all the same, for a player who has been banned.
const LOOK_EVERY: Duration = Duration::from_secs(30);
/// Enough to go from a round's last result to the next round's games.
const STEPS_AT_ONCE: usize = 6;
/// An event is read whole, so a large one is given a rest after each pass.
const REST_FOR_A_PAIRING: Duration = Duration::from_micros(50);

/// The version of an event that a pass left, and when another is due if that version stands.
type Pass = AbortOnDropHandle<(i64, Instant)>;

enum Watch {
    Running(Pass),
    Resting(i64, Instant),
}

pub async fn keep_directing(feature: Arc<Tournaments>) {
    let mut watches = HashMap::new();
    loop {
        if feature.cluster.leader() != feature.cluster.me {
            watches.clear();
        } else if feature.db.is_up() {
            match feature.db.tick_tournaments().await {
                Ok(events) => {
                    watches = events
                        .into_iter()
                        .map(|(id, version)| {
                            (id, attend(&feature, id, version, watches.remove(&id)))
                        })
                        .collect::<HashMap<_, _>>()
                }
                Err(error) => tracing::warn!(%error, "could not look at the tournaments"),
            }
        }
        tokio::time::sleep(SHORTEST_TICK).await;
        let _ = tokio::time::timeout(TICK - SHORTEST_TICK, feature.work.notified()).await;
    }
}

/// Starts a pass over an event, unless one is running or none is needed.
fn attend(
    feature: &Arc<Tournaments>,
    id: TournamentId,
    version: i64,
    watch: Option<Watch>,
) -> Watch {
    let last = match watch {
        Some(Watch::Running(pass)) if !pass.is_finished() => return Watch::Running(pass),
        Some(Watch::Running(pass)) => pass.now_or_never().and_then(Result::ok),
        Some(Watch::Resting(seen, due)) => Some((seen, due)),
        None => None,
    };
    if let Some((seen, due)) = last.filter(|&(seen, due)| seen >= version && Instant::now() < due) {
        return Watch::Resting(seen, due);
    }
    let feature = feature.clone();
    let pass = async move {
        let (version, wait) = match pass(&feature, id).await {
            Ok(left) => left,
            // The cause has been logged. A write may have been stored all the same.
            Err(_) => {
                feature.forget(id);
                tokio::time::sleep(TICK).await;
                (version, Duration::ZERO)
            }
        };
        feature.work.notify_one();
        (version, Instant::now() + wait)
    };
    Watch::Running(AbortOnDropHandle::new(tokio::spawn(
        pass.instrument(tracing::error_span!("tournament", %id)),
    )))
}

/// Does all that is due, and returns the version that it saw last and how long that can be left.
async fn pass(feature: &Arc<Tournaments>, id: TournamentId) -> Result<(i64, Duration)> {
    for _ in 0..STEPS_AT_ONCE {
        let snapshot = feature.snapshot(id).await?;
        let Some(retry_at) = launch::tend_games(feature, &snapshot).await? else { continue };
        if snapshot.summary.state == TournamentState::Open && snapshot.row.is_abandoned {
            feature.db.cancel_tournament(id).await?;
            feature.changed(id);
            continue;
        }
        let (read, online) = (snapshot.clone(), who_is_online(feature, &snapshot).await);
        // Pairing a large Swiss round takes too long for a thread that carries moves.
        let next = tokio::task::spawn_blocking(move || schedule::next(&read, &online));
        match next.await.expect("pairing does not panic") {
            Next::Step(step) => take_step(feature, &snapshot, &step).await?,
            Next::WaitUntil(at) => {
                if snapshot.event.format == Format::Arena {
                    tokio::time::sleep(REST_FOR_A_PAIRING * snapshot.pairings.len() as u32).await;
                }
                let wait =
                    Duration::from_millis(at.min(retry_at).saturating_sub(snapshot.now_ms()));
                return Ok((snapshot.row.version, wait.min(LOOK_EVERY)));
            }
        }
    }
    Ok((0, Duration::ZERO))
}

async fn take_step(feature: &Arc<Tournaments>, snapshot: &Snapshot, step: &Step) -> Result<()> {
    if !feature.db.step_tournament(&snapshot.row, step).await? {
        return Ok(());
    }
    feature.changed(snapshot.row.id);
    if let Step::Settle(_) = step {
        let (entrants, owner) =
            (snapshot.entries.iter().map(|entry| entry.player.id).collect(), feature.clone());
        feature.tasks.spawn(async move {
            for player in owner.presence.online(entrants).await {
                // The item is stored, and is seen at the next visit if this fails.
                let _ = owner.inbox.announce(player, is_ending).await;
            }
        });
    }
    Ok(())
}

async fn who_is_online(feature: &Tournaments, snapshot: &Snapshot) -> HashSet<PlayerId> {
    if snapshot.event.format != Format::Arena || snapshot.summary.state != TournamentState::Running
    {
        return HashSet::new();
    }
    let active = snapshot.entries.iter().zip(&snapshot.event.active).filter(|(_, active)| **active);
    feature
        .presence
        .online(active.map(|(entry, _)| entry.player.id).collect())
        .await
        .into_iter()
        .collect()
}

fn is_ending(news: &News) -> bool {
    matches!(
        news,
        News::Tournament { what: TournamentNews::Finished | TournamentNews::Cancelled, .. }
    )
}
