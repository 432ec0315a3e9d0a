use hex_core::Color;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How players are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "TournamentFormat")]
#[ts(rename = "TournamentFormat")]
pub enum Format {
    /// For a set time, players are paired again as their games end.
    Arena,
    /// A set number of rounds, each against a new opponent with a similar score.
    Swiss,
    /// Everyone meets everyone.
    RoundRobin,
    /// The loser of each match is out.
    Knockout,
}

impl Format {
    /// The most players that an event can have.
    pub fn most_players(self) -> usize {
        match self {
            Format::Arena => 3_000,
            Format::Swiss => 1_200,
            Format::RoundRobin => 30,
            Format::Knockout => 256,
        }
    }

    /// Whether a player can enter after the start.
    pub fn admits_late_entries(self) -> bool {
        matches!(self, Format::Arena | Format::Swiss)
    }
}

/// All that pairing and standings depend on. A player is an index, from the top seed down.
#[derive(Clone, Debug)]
pub struct Event {
    /// How it is paired.
    pub format: Format,
    /// Whether each meeting is two games, with colours exchanged.
    pub double: bool,
    /// The organiser's choice for a Swiss event.
    pub swiss_rounds: Option<u32>,
    /// For each player, whether they want to be paired.
    pub active: Vec<bool>,
    /// In the order of rounds, then boards, then legs.
    pub pairings: Vec<Pairing>,
}

/// One game, or a bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// From 1. In an arena, each batch of pairings is a round.
    pub round: u32,
    /// From 1. The games of one meeting share it.
    pub board: u32,
    /// Which game of its meeting it is, from 1.
    pub leg: u32,
    /// Who has Black, or the bye.
    pub black: usize,
    /// `None` for a bye.
    pub white: Option<usize>,
    /// `None` until it is decided.
    pub verdict: Option<Verdict>,
}

/// How a pairing counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This side scores.
    Won(Color),
    /// Neither does.
    Void,
}

impl Pairing {
    /// The player who scores by it.
    pub fn winner(&self) -> Option<usize> {
        match self.verdict? {
            Verdict::Won(Color::Black) => Some(self.black),
            Verdict::Won(Color::White) => self.white,
            Verdict::Void => None,
        }
    }

    /// Its one or two players.
    pub fn players(&self) -> impl Iterator<Item = usize> + use<> {
        [self.black].into_iter().chain(self.white)
    }
}

/// Black in the first game, and White or nobody.
pub(crate) type Meeting = (usize, Option<usize>);

impl Event {
    /// The last round that has been paired, or 0.
    pub fn round(&self) -> u32 {
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }

    /// The games of a round's meetings. A bye is decided at once, and scores except in a round robin.
    pub(crate) fn games(
        &self,
        round: u32,
        meetings: impl IntoIterator<Item = (u32, Meeting)>,
    ) -> Vec<Pairing> {
        let bye = if self.format == Format::RoundRobin {
            Verdict::Void
        } else {
            Verdict::Won(Color::Black)
        };
        let games = |(board, (black, white)): (u32, Meeting)| {
            let verdict = white.is_none().then_some(bye);
            let first = Pairing { round, board, leg: 1, black, white, verdict };
            let second = Pairing {
                leg: 2,
                black: white.unwrap_or(black),
                white: white.map(|_| black),
                ..first
            };
            [first].into_iter().chain(self.double.then_some(second))
        };
        meetings.into_iter().flat_map(games).collect()
    }
}
