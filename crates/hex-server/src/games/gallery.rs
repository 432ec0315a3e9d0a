//! The tabs that follow a game without playing in it, who may be thousands.
//!
//! They are told a few at a time, so that the actor and the threads stay free for the players. Each
//! has a place in a log of frames, and gets all that it has missed when its turn comes.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;

use crate::sockets::{Tab, TabId};

const TOLD_AT_ONCE: usize = 32;

#[derive(Default)]
pub(super) struct Gallery {
    /// Each tab, and the number of the next frame for it.
    tabs: HashMap<TabId, (Arc<Tab>, usize)>,
    log: VecDeque<Utf8Bytes>,
    /// The number of the log's first frame.
    start: usize,
    /// Whose turn is still to come in this round.
    round: Vec<TabId>,
    /// When this round is over, everyone has the frames before this one.
    round_covers: usize,
}

impl Gallery {
    /// The tab gets what is posted from now on.
    pub fn join(&mut self, tab: Arc<Tab>) {
        self.tabs.insert(tab.id, (tab, self.start + self.log.len()));
    }

    /// The tab is first sent what it has missed.
    pub fn leave(&mut self, id: TabId) -> Option<Arc<Tab>> {
        self.catch_up(id);
        self.tabs.remove(&id).map(|(tab, _)| tab)
    }

    pub fn get(&self, id: TabId) -> Option<&Arc<Tab>> {
        self.tabs.get(&id).map(|(tab, _)| tab)
    }

    pub fn contains(&self, id: TabId) -> bool {
        self.tabs.contains_key(&id)
    }

    pub fn tabs(&self) -> impl Iterator<Item = &Arc<Tab>> {
        self.tabs.values().map(|(tab, _)| tab)
    }

    pub fn is_empty(&self) -> bool {
        self.tabs.is_empty()
    }

    /// A small gallery is told at once. For a large one, call [`Gallery::tell_some`] while it is behind.
    pub fn post(&mut self, frame: Utf8Bytes) {
        if !self.is_empty() {
            self.log.push_back(frame);
            if self.tabs.len() <= TOLD_AT_ONCE {
                self.tell_some();
            }
        }
    }

    pub fn is_behind(&self) -> bool {
        !self.log.is_empty()
    }

    pub fn tell_some(&mut self) {
        if self.round.is_empty() {
            self.round.extend(self.tabs.keys());
            self.round_covers = self.start + self.log.len();
        }
        for id in self.round.split_off(self.round.len().saturating_sub(TOLD_AT_ONCE)) {
            self.catch_up(id);
        }
        if self.round.is_empty() {
            self.log.drain(..self.round_covers - self.start);
            self.start = self.round_covers;
        }
    }

    fn catch_up(&mut self, id: TabId) {
        if let Some((tab, next)) = self.tabs.get_mut(&id) {
            tab.send_together(self.log.range(*next - self.start..).cloned());
            *next = self.start + self.log.len();
        }
    }
}
