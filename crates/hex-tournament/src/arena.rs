use std::cmp::Reverse;

use crate::event::{Event, Pairing};
use crate::history::seat;

/// How far down the table a player looks for an opponent.
const NEIGHBOURS: usize = 4;

impl Event {
    /// Pairs the active players who are in no game and are `available`, each with someone near in
    /// points. Two who have just met wait for others, unless there is nobody else in the event.
    pub fn arena_round(&self, available: impl Fn(usize) -> bool) -> Vec<Pairing> {
        let histories = self.histories();
        let mut is_playing = vec![false; self.active.len()];
        let undecided = self.pairings.iter().filter(|pairing| pairing.verdict.is_none());
        undecided.flat_map(Pairing::players).for_each(|player| is_playing[player] = true);
        let here = (0..self.active.len())
            .filter(|&player| self.active[player] && (is_playing[player] || available(player)));
        let only_two = here.clone().count() == 2;
        let mut waiting: Vec<_> = here.filter(|&player| !is_playing[player]).collect();
        // With an odd number, the one who is left out must not be the same each time.
        if waiting.len() % 2 == 1
            && let Some(latest) = (0..waiting.len()).max_by_key(|&index| {
                (histories[waiting[index]].last_round, histories[waiting[index]].games.len())
            })
        {
            waiting.remove(latest);
        }
        waiting.sort_by_key(|&player| (histories[player].points, Reverse(player)));

        let last_opponent = |player: usize| histories[player].games.last().map(|game| game.0);
        let mut meetings = Vec::new();
        while let Some(player) = waiting.pop() {
            let is_new = |other| {
                only_two
                    || last_opponent(player) != Some(other)
                    || last_opponent(other) != Some(player)
            };
            let near = waiting
                .iter()
                .enumerate()
                .rev()
                .filter(|&(_, &other)| is_new(other))
                .take(NEIGHBOURS);
            let clash = |other: usize| histories[player].balance() * histories[other].balance() > 0;
            if let Some((index, _)) =
                near.min_by_key(|&(_, &other)| (last_opponent(player) == Some(other), clash(other)))
            {
                let other = waiting.remove(index);
                // The one who is behind has Black, if both have the same claim.
                meetings.push(seat(&histories, other, player));
            }
        }
        self.games(self.round() + 1, (1..).zip(meetings))
    }
}
