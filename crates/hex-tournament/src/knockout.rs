//! The winners on boards 1 and 2 meet on the next round's board 1, and so on.

use std::cmp::Ordering;

use crate::event::{Event, Meeting, Pairing};
use crate::history::seat;

impl Event {
    pub(crate) fn knockout_meetings(&self) -> Vec<(u32, Meeting)> {
        let slots = match self.round() {
            0 => bracket(self.active.len()),
            round => self.winners(round),
        };
        let histories = self.histories();
        let meeting = |(board, pair): (u32, &[Option<usize>])| {
            let mut players = pair.iter().flatten().copied();
            match (players.next()?, players.next()) {
                (one, Some(other)) => {
                    Some((board, seat(&histories, one.min(other), one.max(other))))
                }
                (alone, None) => Some((board, (alone, None))),
            }
        };
        (1..).zip(slots.chunks(2)).filter_map(meeting).collect()
    }

    /// Who has won each board of a round. Nobody has while it is undecided, or if neither player came.
    pub(crate) fn winners(&self, round: u32) -> Vec<Option<usize>> {
        let mut winners = vec![None; self.active.len().next_power_of_two() >> round];
        for games in self.decided_matches(round) {
            let (wins, [one, other]) = (wins(games), [Some(games[0].black), games[0].white]);
            winners[games[0].board as usize - 1] = match wins[0].cmp(&wins[1]) {
                Ordering::Greater => one,
                Ordering::Less => other,
                Ordering::Equal => None,
            };
        }
        winners
    }

    /// A match that stands at one game each gets a third, in which the higher seed has Black.
    pub(crate) fn deciders(&self) -> Vec<Pairing> {
        let tied = self
            .decided_matches(self.round())
            .filter(|games| games.len() == 2 && wins(games) == [1, 1]);
        let decider = |games: &[Pairing]| {
            let (black, white) = (games[0].players().min()?, games[0].players().max());
            Some(Pairing { leg: 3, black, white, verdict: None, ..games[0] })
        };
        tied.filter_map(decider).collect()
    }

    fn decided_matches(&self, round: u32) -> impl Iterator<Item = &[Pairing]> {
        let matches = self
            .pairings
            .chunk_by(|one, other| (one.round, one.board) == (other.round, other.board));
        matches.filter(move |games| {
            games.iter().all(|game| game.round == round && game.verdict.is_some())
        })
    }
}

/// Those of the first game's Black, and of its White.
fn wins(games: &[Pairing]) -> [usize; 2] {
    let of = |player: Option<usize>| {
        games.iter().filter(|game| player.is_some() && game.winner() == player).count()
    };
    [of(Some(games[0].black)), of(games[0].white)]
}

/// The seeds from top to bottom, so that the best meet last and have the byes.
fn bracket(players: usize) -> Vec<Option<usize>> {
    let mut seeds = vec![0];
    while seeds.len() < players {
        seeds = seeds.iter().flat_map(|&seed| [seed, 2 * seeds.len() - 1 - seed]).collect();
    }
    seeds.into_iter().map(|seed| (seed < players).then_some(seed)).collect()
}
