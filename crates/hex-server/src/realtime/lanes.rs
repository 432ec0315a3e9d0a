//! The order in which one socket's requests are handled.
//!
//! Requests in one lane take turns, and the lanes run side by side. Each game has its own, so a move
//! never waits for a chat line, an invite or another game.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::future::poll_fn;
use std::hash::Hash;
use std::task::{Context, Poll};

use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use hex_play::GameId;

/// A socket that has this many requests waiting is not read until some are done.
const MOST_WAITING: usize = 300;

type Job = BoxFuture<'static, ()>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lane {
    Game(GameId),
    General,
    /// Waits until all the others are empty.
    Last,
}

#[derive(Default)]
pub struct Lanes {
    running: FuturesUnordered<BoxFuture<'static, Lane>>,
    /// For each busy lane, what comes after the job that is running.
    waiting: HashMap<Lane, VecDeque<Job>>,
    last: VecDeque<Job>,
    jobs: usize,
}

impl Lanes {
    pub fn push(&mut self, lane: Lane, job: Job) {
        self.jobs += 1;
        match self.waiting.entry(lane) {
            _ if lane == Lane::Last => self.last.push_back(job),
            Entry::Occupied(mut waiting) => waiting.get_mut().push_back(job),
            Entry::Vacant(free) => {
                free.insert(VecDeque::new());
                self.run(lane, job);
            }
        }
    }

    pub fn has_room(&self) -> bool {
        self.jobs < MOST_WAITING
    }

    /// Does as much as can be done now, and is ready once nothing is left.
    pub fn poll(&mut self, context: &mut Context<'_>) -> Poll<()> {
        while self.jobs > 0 {
            if self.running.is_empty()
                && let Some(job) = self.last.pop_front()
            {
                self.run(Lane::Last, job);
            }
            let Poll::Ready(Some(lane)) = self.running.poll_next_unpin(context) else {
                return Poll::Pending;
            };
            self.jobs -= 1;
            match self.waiting.get_mut(&lane).and_then(VecDeque::pop_front) {
                Some(job) => self.run(lane, job),
                None => drop(self.waiting.remove(&lane)),
            }
        }
        Poll::Ready(())
    }

    /// Sees every job through. One that has begun is never cancelled, since it may be storing something.
    pub async fn finish(&mut self) {
        poll_fn(|context| self.poll(context)).await;
    }

    fn run(&mut self, lane: Lane, job: Job) {
        self.running.push(job.map(move |()| lane).boxed());
    }
}
