//! What comes next in an event that has rounds.

use crate::event::{Event, Format, Pairing};

/// How far the last round that was paired has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Some of its games are undecided.
    Playing,
    /// A knockout's tied matches need these games.
    Tied(Vec<Pairing>),
    /// It is over, and another may follow.
    BetweenRounds,
    /// It was the last.
    Finished,
}

impl Event {
    /// How many rounds there will be with these players, unless it is an arena.
    pub fn planned_rounds(&self) -> Option<u32> {
        let players = self.active.len().max(2) as u32;
        let (halvings, all_meet) =
            (players.next_power_of_two().ilog2(), players.next_multiple_of(2) - 1);
        match self.format {
            Format::Arena => None,
            Format::Swiss => Some(self.swiss_rounds.unwrap_or(all_meet.min(halvings + 1))),
            Format::RoundRobin => Some(all_meet),
            Format::Knockout => Some(halvings),
        }
    }

    /// For an arena, it is never `Finished`: only time ends one.
    pub fn progress(&self) -> Progress {
        let deciders = if self.format == Format::Knockout { self.deciders() } else { Vec::new() };
        if !deciders.is_empty() {
            Progress::Tied(deciders)
        } else if self.pairings.iter().any(|pairing| pairing.verdict.is_none()) {
            Progress::Playing
        } else if self.planned_rounds().is_some_and(|rounds| self.round() >= rounds) {
            Progress::Finished
        } else {
            Progress::BetweenRounds
        }
    }

    /// The games of the next round. It is empty if none can be played, and then the event is over.
    pub fn next_round(&self) -> Vec<Pairing> {
        let round = self.round() + 1;
        match self.format {
            _ if self.planned_rounds().is_some_and(|rounds| round > rounds) => Vec::new(),
            Format::Arena => self.arena_round(|_| true),
            Format::Swiss => {
                self.games(round, (1..).zip(self.swiss_meetings().unwrap_or_default()))
            }
            Format::RoundRobin => {
                self.games(round, (1..).zip(crate::round_robin::berger(self.active.len(), round)))
            }
            Format::Knockout => self.games(round, self.knockout_meetings()),
        }
    }
}
