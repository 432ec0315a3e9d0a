//! The tabs on this node that follow one event.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use hex_play::PlayerId;
use hex_protocol::ServerMessage;
use hex_protocol::tournament::OwnEntry;
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::snapshot::Snapshot;
use crate::realtime::{Room, Tab, TabId, encode};

/// How many tabs are told of their own entries between pauses.
const TOLD_AT_ONCE: usize = 8;
const PAUSE: Duration = Duration::from_millis(2);

#[derive(Default)]
pub struct EventRoom {
    viewers: Mutex<Viewers>,
    posted: Notify,
    stale: Notify,
}

#[derive(Default)]
struct Viewers {
    room: Room,
    /// The version and the entry that each tab was last sent.
    told: HashMap<TabId, (i64, Option<OwnEntry>)>,
}

impl EventRoom {
    pub fn join(&self, tab: &Arc<Tab>, snapshot: &Snapshot) {
        let mut viewers = self.viewers.lock();
        viewers.room.join(tab.clone(), true);
        viewers.told.remove(&tab.id);
        tab.send(&ServerMessage::Tournament { tournament: Box::new(snapshot.describe()) });
        viewers.tell_entry(tab, snapshot);
    }

    pub fn leave(&self, tab: TabId) {
        let mut viewers = self.viewers.lock();
        viewers.room.leave(tab);
        viewers.told.remove(&tab);
    }

    pub fn size(&self) -> usize {
        self.viewers.lock().told.len()
    }

    /// Says that the event may have changed.
    pub fn mark_stale(&self) {
        self.stale.notify_one();
    }

    pub async fn until_stale(&self) {
        self.stale.notified().await;
    }

    pub fn post(&self, frame: Utf8Bytes, hidden_from: Vec<PlayerId>) {
        self.viewers.lock().room.post_slowly(frame, hidden_from);
        self.posted.notify_one();
    }

    /// Sends the event unless every tab has this version, and then each entry that has changed.
    pub async fn show(&self, snapshot: &Snapshot) {
        if self.viewers.lock().told.values().all(|&(version, _)| version >= snapshot.row.version) {
            return;
        }
        self.post(
            encode(&ServerMessage::Tournament { tournament: Box::new(snapshot.describe()) }),
            Vec::new(),
        );
        let tabs: Vec<_> = self.viewers.lock().room.tabs().cloned().collect();
        for some in tabs.chunks(TOLD_AT_ONCE) {
            some.iter().for_each(|tab| self.viewers.lock().tell_entry(tab, snapshot));
            tokio::time::sleep(PAUSE).await;
        }
    }

    /// Sends what has been posted, a few tabs at a time. It never returns.
    pub async fn keep_sending(&self) {
        loop {
            let due_at = self.viewers.lock().room.due_at(Instant::now());
            match due_at {
                Some(at) => {
                    tokio::time::sleep_until(at.into()).await;
                    self.viewers.lock().room.send_some(Instant::now());
                }
                None => self.posted.notified().await,
            }
        }
    }
}

impl Viewers {
    fn tell_entry(&mut self, tab: &Tab, snapshot: &Snapshot) {
        let (last, you) = (self.told.get(&tab.id), snapshot.own_entry(tab.player));
        if !self.room.contains(tab.id)
            || last.is_some_and(|&(version, _)| version > snapshot.row.version)
        {
            return;
        }
        if last.is_none_or(|(_, last)| *last != you) {
            tab.send(&ServerMessage::TournamentEntry {
                tournament: snapshot.row.id,
                you: you.clone().map(Box::new),
            });
        }
        self.told.insert(tab.id, (snapshot.row.version, you));
    }
}
