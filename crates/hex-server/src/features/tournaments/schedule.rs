//! What is next for an event, and when. It reads and writes nothing.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use hex_core::{Cell, Color};
use hex_play::{GameId, Player, PlayerId, TournamentId};
use hex_protocol::tournament::{Format, TournamentState};
use hex_store::tournaments::{NewPairing, Step};
use hex_tournament::{Pairing, Progress};
use rand::seq::IndexedRandom;

use super::snapshot::Snapshot;

/// The first stones after which the engine gives Black 41% to 60%, one for each pair that the half turn makes.
const OPENINGS: [&str; 11] = ["k1", "a2", "b2", "c2", "i2", "a3", "a4", "b4", "k4", "a5", "a6"];
/// How long past its time an event waits for a second player.
const WAIT_FOR_PLAYERS_MS: u64 = 15 * 60 * 1_000;
/// An arena pairs at most this often, so that there is some choice of opponents.
const ARENA_EVERY_MS: u64 = 1_000;

pub enum Next {
    Step(Step),
    /// Nothing is to be done before this time, unless the event changes.
    WaitUntil(u64),
}

const WAIT_FOR_CHANGE: Next = Next::WaitUntil(u64::MAX);

/// `online` matters only to an arena.
pub fn next(snapshot: &Snapshot, online: &HashSet<PlayerId>) -> Next {
    let Snapshot { row, summary, .. } = snapshot;
    let is_held = row.held && !row.is_abandoned;
    match summary.state {
        TournamentState::Open => before_start(snapshot),
        TournamentState::Running if summary.settings.format == Format::Arena => {
            in_arena(snapshot, is_held, online)
        }
        TournamentState::Running => in_rounds(snapshot, is_held),
        _ if !row.unsettled => WAIT_FOR_CHANGE,
        TournamentState::Cancelled => Next::Step(Step::Settle(Vec::new())),
        TournamentState::Finished => {
            let places = snapshot
                .table
                .iter()
                .map(|line| (snapshot.entries[line.player].number, line.place));
            Next::Step(Step::Settle(places.collect()))
        }
    }
}

/// An arena can start empty, since players join it at will.
pub fn has_players(snapshot: &Snapshot) -> bool {
    snapshot.event.format == Format::Arena
        || snapshot.event.active.iter().filter(|&&active| active).count() >= 2
}

pub fn start_step(cancel: bool) -> Step {
    Step::Start { successor: TournamentId::random(&mut rand::rng()), cancel }
}

fn before_start(snapshot: &Snapshot) -> Next {
    let Some(at) = snapshot.row.starts_at_ms.filter(|_| !snapshot.row.held) else {
        return WAIT_FOR_CHANGE;
    };
    let cancel = !has_players(snapshot);
    let due = if cancel { at + WAIT_FOR_PLAYERS_MS } else { at };
    if snapshot.now_ms() < due { Next::WaitUntil(due) } else { Next::Step(start_step(cancel)) }
}

fn in_rounds(snapshot: &Snapshot, is_held: bool) -> Next {
    let pause = Duration::from_secs(snapshot.summary.settings.pause_seconds.into());
    match (snapshot.event.progress(), snapshot.row.next_round_at_ms) {
        (Progress::Playing, _) => WAIT_FOR_CHANGE,
        (Progress::Tied(deciders), _) => pair(snapshot, deciders),
        (Progress::Finished, _) => Next::Step(Step::Finish),
        (Progress::BetweenRounds, None) if snapshot.row.round > 0 => Next::Step(Step::Pause(pause)),
        _ if is_held => WAIT_FOR_CHANGE,
        (_, Some(at)) if snapshot.now_ms() < at => Next::WaitUntil(at),
        _ => match next_pairings(snapshot) {
            none if none.is_empty() => Next::Step(Step::Finish),
            pairings => pair(snapshot, pairings),
        },
    }
}

/// A round robin by correspondence has all its rounds at once.
fn next_pairings(snapshot: &Snapshot) -> Vec<Pairing> {
    if snapshot.event.format != Format::RoundRobin || !snapshot.is_correspondence() {
        return snapshot.event.next_round();
    }
    let mut event = snapshot.event.clone();
    while let round = event.next_round()
        && !round.is_empty()
    {
        event.pairings.extend(round);
    }
    event.pairings.split_off(snapshot.pairings.len())
}

fn in_arena(snapshot: &Snapshot, is_held: bool, online: &HashSet<PlayerId>) -> Next {
    let Snapshot { event, pairings, entries, summary, .. } = snapshot;
    let now = snapshot.now_ms();
    if summary.ends_at_ms.is_none_or(|at| at <= now) {
        return if event.progress() == Progress::Playing {
            WAIT_FOR_CHANGE
        } else {
            Next::Step(Step::Finish)
        };
    }
    let due = pairings.last().map_or(0, |last| last.made_at_ms + ARENA_EVERY_MS);
    if now < due {
        return Next::WaitUntil(due);
    }
    let mut rested_at = vec![0; entries.len()];
    for (pairing, row) in event.pairings.iter().zip(pairings) {
        let at = row.decided_at_ms.unwrap_or(0) + u64::from(summary.settings.pause_seconds) * 1_000;
        pairing.players().for_each(|player| rested_at[player] = at);
    }
    let is_here = |player: &Player| player.level.is_some() || online.contains(&player.id);
    match event
        .arena_round(|seed| !is_held && rested_at[seed] <= now && is_here(&entries[seed].player))
    {
        none if none.is_empty() => Next::WaitUntil(now + ARENA_EVERY_MS),
        round => pair(snapshot, round),
    }
}

/// The games of a round share one opening. A decider gets its own.
fn pair(snapshot: &Snapshot, pairings: Vec<Pairing>) -> Next {
    let (rng, mut openings) = (&mut rand::rng(), HashMap::new());
    let is_drawn = snapshot.summary.settings.drawn_opening;
    let new = |pairing: Pairing| NewPairing {
        position: [pairing.round, pairing.board, pairing.leg],
        black: snapshot.entries[pairing.black].number,
        white: pairing.white.map(|white| snapshot.entries[white].number),
        winner: pairing.winner().map(|_| Color::Black),
        game: GameId::random(rng),
        opening: openings
            .entry(pairing.round)
            .or_insert_with(|| OPENINGS.choose(rng).and_then(|cell| cell.parse::<Cell>().ok()))
            .filter(|_| is_drawn && pairing.white.is_some()),
    };
    Next::Step(Step::Pair(pairings.into_iter().map(new).collect()))
}
