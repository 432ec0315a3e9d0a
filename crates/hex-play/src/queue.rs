//! The open seeks.

use std::collections::{BTreeSet, HashMap};
use std::time::Instant;

use crate::matching::{self, Candidate};
use crate::{Clock, PlayerId, Standing};

/// The kind of game that a seek is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Terms {
    /// Whether it changes ratings.
    pub ranked: bool,
    /// One of [`Clock::QUICK_MATCH`].
    pub clock: Clock,
}

/// A wish to play a stranger.
#[derive(Clone, Debug)]
pub struct Seek<T> {
    /// At which clock, and whether ranked.
    pub terms: Terms,
    /// The tab that asked, which the game is sent to.
    pub tab: T,
    /// When it asked.
    pub since: Instant,
    /// The player's standing then. A ranked seek needs one to be paired.
    pub standing: Option<Standing>,
}

/// Every open seek, by player. Adding, ending and counting do not depend on how many there are.
#[derive(Debug)]
pub struct Queue<T> {
    seeks: HashMap<PlayerId, Vec<Seek<T>>>,
    seekers: HashMap<Terms, BTreeSet<PlayerId>>,
    /// Those whom each seeker must not meet, for as long as they seek.
    avoided: HashMap<PlayerId, Vec<PlayerId>>,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Queue { seeks: HashMap::new(), seekers: HashMap::new(), avoided: HashMap::new() }
    }
}

impl<T: PartialEq> Queue<T> {
    /// Adds a seek, unless the same tab already has it.
    pub fn add(&mut self, player: PlayerId, seek: Seek<T>) {
        self.seekers.entry(seek.terms).or_default().insert(player);
        let seeks = self.seeks.entry(player).or_default();
        if !seeks.iter().any(|other| other.terms == seek.terms && other.tab == seek.tab) {
            seeks.push(seek);
        }
    }

    /// Ends those of a player's seeks that pass `test`, and returns them.
    pub fn remove(
        &mut self,
        player: PlayerId,
        mut test: impl FnMut(&Seek<T>) -> bool,
    ) -> Vec<Seek<T>> {
        let Some(seeks) = self.seeks.get_mut(&player) else { return Vec::new() };
        let ended: Vec<_> = seeks.extract_if(.., |seek| test(seek)).collect();
        for Seek { terms, .. } in &ended {
            if !seeks.iter().any(|seek| seek.terms == *terms) {
                self.seekers.entry(*terms).or_default().remove(&player);
            }
        }
        if seeks.is_empty() {
            self.seeks.remove(&player);
            self.avoided.remove(&player);
        }
        ended
    }

    /// A player's seeks, oldest first.
    pub fn of(&self, player: PlayerId) -> &[Seek<T>] {
        self.seeks.get(&player).map_or(&[], Vec::as_slice)
    }

    /// How many players seek on these terms, or on any.
    pub fn waiting(&self, terms: Option<Terms>) -> usize {
        terms.map_or(self.seeks.len(), |terms| self.seekers.get(&terms).map_or(0, BTreeSet::len))
    }

    /// Keeps a seeker from being paired with `other`.
    pub fn keep_apart(&mut self, seeker: PlayerId, other: PlayerId) {
        if self.seeks.contains_key(&seeker) {
            self.avoided.entry(seeker).or_default().push(other);
        }
    }

    /// Someone else's casual seek at `clock`. Any two players fit, unless they are kept apart.
    pub fn casual_partner(&self, player: PlayerId, clock: Clock) -> Option<&Seek<T>> {
        self.casual_partners(player, clock).next()
    }

    /// All the casual seeks that [fit](Queue::casual_partner).
    pub fn casual_partners(
        &self,
        player: PlayerId,
        clock: Clock,
    ) -> impl Iterator<Item = &Seek<T>> {
        let terms = Terms { ranked: false, clock };
        let fits = move |&&other: &&PlayerId| {
            other != player
                && !self.avoided_by(other).contains(&player)
                && !self.avoided_by(player).contains(&other)
        };
        let seekers = self.seekers.get(&terms).into_iter().flatten();
        seekers.filter(fits).filter_map(move |&other| self.first(other, terms))
    }

    /// For each clock, two casual seeks that fit each other, if two are waiting.
    pub fn casual_pairs(&self) -> Vec<[&Seek<T>; 2]> {
        let pair = |clock| {
            let terms = Terms { ranked: false, clock };
            let with_partner =
                |&player| Some([self.first(player, terms)?, self.casual_partner(player, clock)?]);
            self.seekers.get(&terms)?.iter().find_map(with_partner)
        };
        Clock::QUICK_MATCH.into_iter().filter_map(pair).collect()
    }

    /// The ranked seeks that should meet now. They stay in the queue until they are removed.
    pub fn ranked_pairs(&self, now: Instant) -> Vec<[&Seek<T>; 2]> {
        let candidate = |(&player, seeks): (&PlayerId, &Vec<Seek<T>>)| {
            let oldest = seeks.iter().find(|seek| seek.terms.ranked)?;
            let seeks_at =
                |clock| seeks.iter().any(|seek| seek.terms == Terms { ranked: true, clock });
            Some(Candidate {
                player,
                standing: oldest.standing?,
                waited: now.saturating_duration_since(oldest.since),
                clocks: Clock::QUICK_MATCH.map(seeks_at),
                avoids: self.avoided_by(player),
            })
        };
        let candidates: Vec<_> = self.seeks.iter().filter_map(candidate).collect();
        let seeks = |([one, other], clock): ([usize; 2], Clock)| {
            let seek =
                |index: usize| self.first(candidates[index].player, Terms { ranked: true, clock });
            Some([seek(one)?, seek(other)?])
        };
        matching::pass(&candidates).into_iter().filter_map(seeks).collect()
    }

    fn avoided_by(&self, player: PlayerId) -> &[PlayerId] {
        self.avoided.get(&player).map_or(&[], Vec::as_slice)
    }

    fn first(&self, player: PlayerId, terms: Terms) -> Option<&Seek<T>> {
        self.of(player).iter().find(|seek| seek.terms == terms)
    }
}
