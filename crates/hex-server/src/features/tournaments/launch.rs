//! Making the games agree with the pairings: starting those that are due, and calling off those that no
//! longer count. A pairing holds its game's id from the first, so no game can start twice.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use hex_core::{ByColor, Color, Position, Size};
use hex_play::Origin;
use hex_protocol::inbox::News;
use hex_protocol::tournament::{EntryStatus, TournamentState};
use hex_store::Obstacle;
use hex_store::tournaments::{Entry, EventRow, PairingRow};

use super::results;
use super::snapshot::{self, Snapshot};
use super::state::Tournaments;
use crate::games::{Plan, Seat};
use crate::notify::Delivery;
use crate::platform::Result;

/// More would start a large round sooner, but would delay the moves of other games meanwhile.
const AT_ONCE: usize = 2;
/// The longest pause between the games of one meeting.
const BETWEEN_LEGS_MS: u64 = 10_000;
const RETRY_AFTER_MS: u64 = 1_000;

enum Job {
    Start {
        since_ms: u64,
    },
    /// These sides cannot play.
    Forfeit(ByColor<bool>),
    CallOff,
    WaitUntil(u64),
}

enum Done {
    Changed,
    Started,
    RetryAt(u64),
}

/// `None` if it has changed the event. Otherwise, the time at which it has something to try again.
pub async fn tend_games(
    feature: &Arc<Tournaments>,
    snapshot: &Arc<Snapshot>,
) -> Result<Option<u64>> {
    let jobs: Vec<_> = (0..snapshot.pairings.len())
        .filter_map(|index| Some((index, job(snapshot, index)?)))
        .collect();
    let work = |(index, job)| {
        let (feature, snapshot) = (feature.clone(), snapshot.clone());
        async move { (index, carry_out(&feature, &snapshot, index, job).await) }
    };
    let outcomes: Vec<_> = stream::iter(jobs).map(work).buffer_unordered(AT_ONCE).collect().await;
    let EventRow { id, round, launched_round, .. } = snapshot.row;
    let (mut is_changed, mut retry_at, mut started, mut failure) =
        (launched_round < round, u64::MAX, Vec::new(), None);
    for (index, outcome) in outcomes {
        match outcome {
            Ok(Done::Changed) => is_changed = true,
            Ok(Done::Started) => started.push(index),
            Ok(Done::RetryAt(at)) => retry_at = retry_at.min(at),
            Err(error) => failure = Some(error),
        }
    }
    is_changed |= !started.is_empty();
    if is_changed {
        feature.db.note_launched(id, round).await?;
        feature.changed(id);
    }
    if !started.is_empty() && !snapshot.is_correspondence() {
        feature.tasks.spawn(call_players(feature.clone(), snapshot.clone(), started));
    }
    failure.map_or(Ok((!is_changed).then_some(retry_at)), Err)
}

fn job(snapshot: &Snapshot, index: usize) -> Option<Job> {
    let (row, is_running) =
        (&snapshot.pairings[index], snapshot.summary.state == TournamentState::Running);
    if row.decided_by.is_some() || row.on_board || !is_running {
        return row.is_live.then_some(Job::CallOff);
    }
    let statuses = snapshot.sides(index)?.map(snapshot::status);
    if row.has_started {
        let removed = statuses.map(|status| status == EntryStatus::Removed);
        return (row.is_live && (removed.black || removed.white)).then_some(Job::Forfeit(removed));
    }
    let since_ms = match row.position[2] {
        2.. if !snapshot.is_correspondence() => {
            let pause = u64::from(snapshot.summary.settings.pause_seconds) * 1_000;
            snapshot.pairings[index - 1].decided_at_ms? + pause.min(BETWEEN_LEGS_MS)
        }
        _ => row.made_at_ms,
    };
    let away = statuses.map(|status| status != EntryStatus::Active);
    Some(if snapshot.now_ms() < since_ms {
        Job::WaitUntil(since_ms)
    } else if away.black || away.white {
        Job::Forfeit(away)
    } else {
        Job::Start { since_ms }
    })
}

async fn carry_out(
    feature: &Tournaments,
    snapshot: &Snapshot,
    index: usize,
    job: Job,
) -> Result<Done> {
    let (row, sides) =
        (&snapshot.pairings[index], snapshot.sides(index).expect("a bye has no job"));
    let losers = match job {
        Job::WaitUntil(at) => return Ok(Done::RetryAt(at)),
        Job::CallOff if feature.games.call_off(row.game).await? => return Ok(Done::Changed),
        Job::CallOff => return Ok(Done::RetryAt(u64::MAX)),
        Job::Forfeit(losers) => losers,
        Job::Start { since_ms } => {
            let is_late = snapshot.now_ms()
                > since_ms + u64::from(snapshot.summary.settings.grace_seconds) * 1_000;
            match feature.games.start(plan(snapshot, row, sides)).await? {
                Ok(_) => return Ok(Done::Started),
                Err(Obstacle::Gone(player)) => sides.map(|entry| entry.player.id == player),
                // A class has been closed since its pupil entered, so neither side can score.
                Err(Obstacle::OutsideClass) => sides.map(|_| true),
                Err(Obstacle::Busy(player) | Obstacle::Full(player)) if is_late => {
                    sides.map(|entry| entry.player.id == player)
                }
                Err(_) => {
                    // They may be busy with this very game, which a former leader started.
                    feature.forget(snapshot.row.id);
                    return Ok(Done::RetryAt(snapshot.now_ms() + RETRY_AFTER_MS));
                }
            }
        }
    };
    let is_newly_absent =
        |&color: &Color| losers[color] && snapshot::status(sides[color]) == EntryStatus::Active;
    let absent: Vec<_> =
        Color::ALL.into_iter().filter(is_newly_absent).map(|color| &sides[color].player).collect();
    results::forfeit(feature, row.game, row.has_started, losers.find(|&loses| !loses), &absent)
        .await?;
    Ok(Done::Changed)
}

fn plan(snapshot: &Snapshot, row: &PairingRow, sides: ByColor<&Entry>) -> Plan {
    let settings = &snapshot.summary.settings;
    let rated = settings.ranked && sides.values().all(|entry| entry.player.rating.is_some());
    let seats = sides.map(|entry| Seat { player: entry.player.id, tab: None });
    let start = Position::from_moves(Size::STANDARD, row.opening.as_slice())
        .expect("an opening is a cell of the board");
    let mut plan = Plan::new(seats, Some(settings.clock), Origin::Event, rated);
    plan.rules.first_move_within = Duration::from_secs(settings.grace_seconds.into());
    Plan {
        id: row.game,
        private: !settings.public,
        start,
        tournament: Some(snapshot.row.id),
        ..plan
    }
}

/// Sends a push message to each player of these pairings who does not have the site on their screen.
async fn call_players(feature: Arc<Tournaments>, snapshot: Arc<Snapshot>, started: Vec<usize>) {
    let seats = started.iter().filter_map(|&index| {
        Some((snapshot.pairings[index].game, snapshot.sides(index)?.map(|entry| entry.player.id)))
    });
    let seats: Vec<_> = seats.collect();
    let online = feature
        .presence
        .online(seats.iter().flat_map(|(_, players)| [players.black, players.white]).collect())
        .await;
    for (game, players) in seats {
        for color in Color::ALL {
            let tabs = feature.presence.tabs_of(players[color]);
            let is_on_another_node = tabs.is_empty() && online.contains(&players[color]);
            if !is_on_another_node && !tabs.iter().any(|tab| tab.is_visible()) {
                // The game waits for them either way.
                let _ = feature
                    .inbox
                    .add(
                        players[color],
                        players[color.opponent()],
                        &News::Turn { game },
                        Delivery::Sent,
                    )
                    .await;
            }
        }
    }
}
