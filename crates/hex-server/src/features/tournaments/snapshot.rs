//! An event at one moment, as it is stored, as the pairing rules take it, and as the API shows it.

use std::collections::HashMap;
use std::time::Instant;

use hex_core::ByColor;
use hex_play::{PlayerId, TournamentId};
use hex_protocol::tournament::{
    Correction, EntryStatus, OwnEntry, Pairing, Standing, Tournament, TournamentSummary,
};
use hex_store::tournaments::{CorrectionRow, Entry, EventRow, PairingRow};
use hex_store::{Store, StoreError};
use hex_tournament::{Event, Verdict};
use serde::de::DeserializeOwned;

use crate::platform::Result;

pub const STANDINGS_PAGE: usize = 50;
const BOARDS_SHOWN: usize = 8;
const CORRECTIONS_SHOWN: usize = 10;

pub struct Snapshot {
    pub row: EventRow,
    pub read_at: Instant,
    pub summary: TournamentSummary,
    /// The top seed first. A player of `event` is an index into this.
    pub entries: Vec<Entry>,
    /// These and `event.pairings` are the same pairings, in the same order.
    pub pairings: Vec<PairingRow>,
    pub event: Event,
    pub table: Vec<hex_tournament::Standing>,
    corrections: Vec<CorrectionRow>,
    /// Each entrant's line of `table`, and their first undecided pairing or else their last.
    own: HashMap<PlayerId, (usize, Option<usize>)>,
}

impl Snapshot {
    pub async fn read(db: &Store, id: TournamentId) -> Result<Option<Snapshot>, StoreError> {
        // In this order, all that a row refers to has been read, and none is older than the version.
        let Some(row) = db.tournament(id).await? else { return Ok(None) };
        let (read_at, corrections) = (Instant::now(), db.corrections(id).await?);
        let (pairings, entries) = (db.pairings(id).await?, db.entries(id).await?);
        let summary = summarise(&row)?;
        let seeds: HashMap<_, _> =
            entries.iter().enumerate().map(|(seed, entry)| (entry.number, seed)).collect();
        let seed = |number| seeds.get(&number).copied().ok_or(StoreError::Conflict);
        let pure = |pairing: &PairingRow| {
            let [round, board, leg] = pairing.position;
            let verdict = pairing
                .decided_by
                .as_ref()
                .map(|_| pairing.winner.map_or(Verdict::Void, Verdict::Won));
            let (black, white) = (seed(pairing.black)?, pairing.white.map(seed).transpose()?);
            Ok(hex_tournament::Pairing { round, board, leg, black, white, verdict })
        };
        let event = Event {
            format: summary.settings.format,
            double: summary.settings.double,
            swiss_rounds: summary.settings.rounds,
            active: entries.iter().map(|entry| status(entry) == EntryStatus::Active).collect(),
            pairings: pairings.iter().map(pure).collect::<Result<_, StoreError>>()?,
        };
        let mut current = vec![None; entries.len()];
        for (index, pairing) in event.pairings.iter().enumerate() {
            for player in pairing.players() {
                if current[player]
                    .is_none_or(|earlier: usize| event.pairings[earlier].verdict.is_some())
                {
                    current[player] = Some(index);
                }
            }
        }
        let table = event.standings();
        let own = table
            .iter()
            .enumerate()
            .map(|(line, standing)| {
                (entries[standing.player].player.id, (line, current[standing.player]))
            })
            .collect();
        Ok(Some(Snapshot {
            row,
            read_at,
            summary,
            entries,
            pairings,
            event,
            table,
            corrections,
            own,
        }))
    }

    /// By the database's clock, as the event's other times are.
    pub fn now_ms(&self) -> u64 {
        self.row.now_ms + self.read_at.elapsed().as_millis() as u64
    }

    pub fn is_correspondence(&self) -> bool {
        self.summary.settings.clock.per_move().is_some()
    }

    pub fn entry_of(&self, player: PlayerId) -> Option<&Entry> {
        self.own.get(&player).map(|&(line, _)| &self.entries[self.table[line].player])
    }

    /// The two sides of a pairing, unless it is a bye.
    pub fn sides(&self, index: usize) -> Option<ByColor<&Entry>> {
        let pairing = &self.event.pairings[index];
        Some(ByColor { black: &self.entries[pairing.black], white: &self.entries[pairing.white?] })
    }

    pub fn describe(&self) -> Tournament {
        let mut live: Vec<_> =
            (0..self.pairings.len()).filter(|&index| self.pairings[index].is_live).collect();
        let best_line = |index: usize| {
            self.event.pairings[index]
                .players()
                .map(|seed| self.own[&self.entries[seed].player.id].0)
                .min()
        };
        live.sort_by_cached_key(|&index| best_line(index));
        Tournament {
            summary: self.summary.clone(),
            version: self.row.version,
            now_ms: self.now_ms(),
            planned_rounds: self.event.planned_rounds(),
            held: self.row.held,
            next_round_at_ms: self.row.next_round_at_ms,
            standings: self.standings(0),
            boards: live
                .iter()
                .take(BOARDS_SHOWN)
                .map(|&index| self.pairings[index].game)
                .collect(),
            corrections: self.corrections().take(CORRECTIONS_SHOWN).collect(),
            successor: self.row.successor,
        }
    }

    pub fn standings(&self, from: usize) -> Vec<Standing> {
        (from..self.table.len()).take(STANDINGS_PAGE).map(|line| self.standing(line)).collect()
    }

    pub fn standing(&self, line: usize) -> Standing {
        let hex_tournament::Standing {
            player,
            place,
            points,
            buchholz,
            sonneborn_berger,
            is_on_streak: on_streak,
        } = self.table[line];
        let (entry, seed) = (&self.entries[player], player as u32 + 1);
        Standing {
            player: entry.player.clone(),
            seed,
            place,
            points,
            buchholz,
            sonneborn_berger,
            on_streak,
            status: status(entry),
        }
    }

    pub fn own_entry(&self, player: PlayerId) -> Option<OwnEntry> {
        let &(line, pairing) = self.own.get(&player)?;
        Some(OwnEntry {
            standing: self.standing(line),
            pairing: pairing.map(|index| self.pairing(index)),
        })
    }

    pub fn pairing(&self, index: usize) -> Pairing {
        let (row, pairing) = (&self.pairings[index], &self.event.pairings[index]);
        Pairing {
            id: row.id,
            round: pairing.round,
            board: pairing.board,
            leg: pairing.leg,
            black: self.entries[pairing.black].player.clone(),
            white: pairing.white.map(|white| self.entries[white].player.clone()),
            game: row.has_started.then_some(row.game),
            opening: row.opening,
            on_board: row.on_board,
            decided_by: row.decided_by.as_deref().and_then(from_name),
            winner: row.winner,
        }
    }

    /// The newest first.
    pub fn corrections(&self) -> impl Iterator<Item = Correction> {
        self.corrections.iter().filter_map(|correction| {
            Some(Correction {
                pairing: self.pairing(
                    self.pairings.iter().rposition(|pairing| pairing.id == correction.pairing)?,
                ),
                was: correction.was.as_deref().and_then(from_name),
                became: correction.became.as_deref().and_then(from_name),
                at_ms: correction.at_ms,
            })
        })
    }
}

pub fn summarise(row: &EventRow) -> Result<TournamentSummary, StoreError> {
    let corrupt = || StoreError::Corrupt(format!("the tournament {}", row.id));
    Ok(TournamentSummary {
        id: row.id,
        settings: serde_json::from_str(&row.settings).map_err(|_| corrupt())?,
        organiser: row.organiser.clone(),
        state: from_name(&row.state).ok_or_else(corrupt)?,
        round: row.round,
        entrants: row.entrants,
        starts_at_ms: row.starts_at_ms,
        ends_at_ms: row.ends_at_ms,
    })
}

pub fn status(entry: &Entry) -> EntryStatus {
    from_name(&entry.status).unwrap_or(EntryStatus::Removed)
}

/// The database calls each variant what the API does.
fn from_name<T: DeserializeOwned>(name: &str) -> Option<T> {
    T::deserialize(serde::de::value::StrDeserializer::<serde::de::value::Error>::new(name)).ok()
}
