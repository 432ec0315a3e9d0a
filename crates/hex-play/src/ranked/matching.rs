//! One pass over the ranked queue.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

use crate::{Clock, PlayerId, Standing};

/// How often a pass runs. Seeks that gather in between get nearer opponents than one at a time would.
pub const PASS_EVERY: Duration = Duration::from_millis(400);
const FIRST_WINDOW: u32 = 100;
const WINDOW_PER_SECOND: u32 = 10;
const CLOCKS: usize = Clock::QUICK_MATCH.len();
/// Of two equally near opponents, or two clocks that both seek, 5+5 comes first.
const PREFERRED_CLOCKS: [usize; CLOCKS] = [1, 0, 2];

/// Someone in the ranked queue.
#[derive(Clone, Copy, Debug)]
pub struct Candidate<'a> {
    /// Who. Each player appears once.
    pub player: PlayerId,
    /// Their rating and last opponent.
    pub standing: Standing,
    /// How long they have been seeking.
    pub waited: Duration,
    /// Which of [`Clock::QUICK_MATCH`] they seek at.
    pub clocks: [bool; CLOCKS],
    /// Those whom they must not meet.
    pub avoids: &'a [PlayerId],
}

/// The widest rating gap for someone who has waited this long.
pub fn window(waited: Duration) -> u32 {
    FIRST_WINDOW.saturating_add((waited.as_secs_f64() * f64::from(WINDOW_PER_SECOND)) as u32)
}

/// Pairs candidates, by their indices. Longest wait first, each takes the nearest rating within
/// their own window. Two who have just played meet again only if nobody else fits either.
pub fn pass(candidates: &[Candidate]) -> Vec<([usize; 2], Clock)> {
    let mut by_rating: Vec<usize> = (0..candidates.len()).collect();
    by_rating
        .sort_by_cached_key(|&index| (candidates[index].standing.rating, candidates[index].player));
    let mut lines: [Line; CLOCKS] = std::array::from_fn(|clock| {
        Line::new(
            candidates.len(),
            by_rating.iter().copied().filter(|&index| candidates[index].clocks[clock]),
        )
    });

    // Those who could be left with only each other choose first, while there is still a choice.
    let here: HashSet<PlayerId> = candidates.iter().map(|candidate| candidate.player).collect();
    let mut turns = by_rating;
    turns.sort_by_cached_key(|&index| {
        let Candidate { standing, waited, .. } = candidates[index];
        Reverse((standing.last_opponent.is_some_and(|last| here.contains(&last)), waited))
    });

    let (mut pairs, mut paired) = (Vec::new(), vec![false; candidates.len()]);
    for repeats_allowed in [false, true] {
        for &index in &turns {
            if !paired[index]
                && let Some((other, clock)) = nearest(candidates, &lines, index, repeats_allowed)
            {
                for member in [index, other] {
                    paired[member] = true;
                    lines.iter_mut().for_each(|line| line.remove(member));
                }
                pairs.push(([index, other], Clock::QUICK_MATCH[clock]));
            }
        }
    }
    pairs
}

fn nearest(
    candidates: &[Candidate],
    lines: &[Line; CLOCKS],
    index: usize,
    repeats_allowed: bool,
) -> Option<(usize, usize)> {
    let own = &candidates[index];
    let gap = |other: usize| own.standing.rating.abs_diff(candidates[other].standing.rating);
    let is_repeat = |other: &Candidate| {
        own.standing.last_opponent == Some(other.player)
            || other.standing.last_opponent == Some(own.player)
    };
    let is_avoided = |other: &Candidate| {
        own.avoids.contains(&other.player) || other.avoids.contains(&own.player)
    };
    let widest = window(own.waited);
    let first_along = |links: &[Option<usize>]| {
        std::iter::successors(links[index], |&other| links[other])
            .take_while(|&other| gap(other) <= widest)
            .filter(|&other| !is_avoided(&candidates[other]))
            .find(|&other| repeats_allowed || !is_repeat(&candidates[other]))
    };
    let fits = PREFERRED_CLOCKS.into_iter().flat_map(|clock| {
        let Line { below, above } = &lines[clock];
        [first_along(below), first_along(above)]
            .into_iter()
            .flatten()
            .map(move |other| (other, clock))
    });
    fits.min_by_key(|&(other, _)| gap(other))
}

/// The unpaired candidates at one clock, linked in order of rating.
struct Line {
    below: Vec<Option<usize>>,
    above: Vec<Option<usize>>,
}

impl Line {
    fn new(candidates: usize, by_rating: impl Iterator<Item = usize>) -> Line {
        let mut line = Line { below: vec![None; candidates], above: vec![None; candidates] };
        let mut previous = None;
        for index in by_rating {
            line.link(previous.replace(index), Some(index));
        }
        line
    }

    fn remove(&mut self, index: usize) {
        self.link(self.below[index], self.above[index]);
    }

    fn link(&mut self, lower: Option<usize>, higher: Option<usize>) {
        if let Some(lower) = lower {
            self.above[lower] = higher;
        }
        if let Some(higher) = higher {
            self.below[higher] = lower;
        }
    }
}
