//! The tabs on this node that follow one event.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use hex_protocol::ServerMessage;
use hex_protocol::tournament::OwnEntry;
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::snapshot::Snapshot;
use crate::realtime::{SharedRoom, Tab, TabId};

/// How many tabs are told of their own entries between pauses.
const TOLD_AT_ONCE: usize = 8;
const PAUSE: Duration = Duration::from_millis(2);

#[derive(Default)]
pub struct EventRoom {
    pub viewers: SharedRoom,
    /// Says that the event may have changed.
    pub stale: Notify,
    /// The version and the entry that each viewer was last sent.
    told: Mutex<HashMap<TabId, (i64, Option<OwnEntry>)>>,
}

impl EventRoom {
    pub fn join(&self, tab: &Arc<Tab>, snapshot: &Snapshot) {
        let mut told = self.told.lock();
        tab.send(&ServerMessage::Tournament { tournament: Box::new(snapshot.describe()) });
        self.viewers.join(tab);
        told.insert(tab.id, (snapshot.row.version, tell_entry(tab, snapshot, None)));
    }

    pub fn leave(&self, tab: TabId) {
        self.viewers.leave(tab);
        self.told.lock().remove(&tab);
    }

    pub fn size(&self) -> usize {
        self.told.lock().len()
    }

    /// Sends the event unless every tab has this version, and then each entry that has changed.
    pub async fn show(&self, snapshot: &Snapshot) {
        let version = snapshot.row.version;
        if self.told.lock().values().all(|told| told.0 >= version) {
            return;
        }
        self.viewers.post(
            &ServerMessage::Tournament { tournament: Box::new(snapshot.describe()) },
            Vec::new(),
        );
        for some in self.viewers.tabs().chunks(TOLD_AT_ONCE) {
            for tab in some {
                if let Some(told) =
                    self.told.lock().get_mut(&tab.id).filter(|told| told.0 < version)
                {
                    *told = (version, tell_entry(tab, snapshot, Some(&told.1)));
                }
            }
            tokio::time::sleep(PAUSE).await;
        }
    }
}

/// Sends a tab its player's entry, unless that is as it was `last`.
fn tell_entry(tab: &Tab, snapshot: &Snapshot, last: Option<&Option<OwnEntry>>) -> Option<OwnEntry> {
    let you = snapshot.own_entry(tab.player);
    if last != Some(&you) {
        tab.send(&ServerMessage::TournamentEntry {
            tournament: snapshot.row.id,
            you: you.clone().map(Box::new),
        });
    }
    you
}
