//! Who has a socket open, and reaching their tabs on whichever node they are.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use hex_play::{PlayerId, PlayerKind};
use hex_protocol::{LobbyCounts, SeekCount, ServerMessage};
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::requests::TabClosed;
use super::tab::{Tab, encode};
use crate::cluster::Cluster;
use crate::platform::{Events, Platform};

/// The counts go out at most this often, and more rarely when there are many to tell.
const COUNTS_EVERY: Duration = Duration::from_millis(250);
/// Telling thousands at once would hold up their moves.
const COUNTS_TOLD_AT_ONCE: usize = 16;
const COUNTS_PAUSE: Duration = Duration::from_millis(16);

pub struct Presence {
    pub(super) cluster: Arc<Cluster>,
    events: Events,
    state: Mutex<Visitors>,
    changed: Notify,
}

#[derive(Default)]
struct Visitors {
    tabs: HashMap<PlayerId, Vec<Arc<Tab>>>,
    /// Those of them who are people with accounts.
    accounts: HashSet<PlayerId>,
    /// The outside bots among them, which are not counted.
    bots: HashSet<PlayerId>,
    /// This node's, but for `online`.
    own_counts: LobbyCounts,
    /// With several nodes, the counts of them all.
    site_counts: Option<LobbyCounts>,
}

impl Visitors {
    fn counts(&self) -> LobbyCounts {
        let own =
            || LobbyCounts { online: self.tabs.len() - self.bots.len(), ..self.own_counts.clone() };
        let counts = self.site_counts.clone().unwrap_or_else(own);
        LobbyCounts { database_away: self.own_counts.database_away, ..counts }
    }
}

impl Presence {
    pub(super) fn new(platform: &Platform, cluster: Arc<Cluster>) -> Presence {
        Presence {
            cluster,
            events: platform.events.clone(),
            state: Mutex::default(),
            changed: Notify::new(),
        }
    }

    pub fn counts(&self) -> LobbyCounts {
        self.state.lock().counts()
    }

    /// Sets how many are in this node's queue.
    pub fn set_seeking(&self, matching: usize, seeks: Vec<SeekCount>) {
        self.update(|state| {
            (state.own_counts.matching, state.own_counts.seeks) = (matching, seeks)
        });
    }

    pub(super) fn set_database_away(&self, is_away: bool) {
        self.update(|state| state.own_counts.database_away = is_away);
    }

    /// On the leader, sets the site's counts from its own queue and the number of people on all nodes.
    pub(super) fn set_site_online(&self, online: usize) {
        self.update(|state| {
            state.site_counts = Some(LobbyCounts { online, ..state.own_counts.clone() })
        });
    }

    pub(super) fn set_site_counts(&self, counts: LobbyCounts) {
        self.update(|state| state.site_counts = Some(counts));
    }

    /// The people on this node.
    pub(super) fn people(&self) -> HashSet<PlayerId> {
        let state = self.state.lock();
        state.tabs.keys().filter(|player| !state.bots.contains(player)).copied().collect()
    }

    /// Up to `most` of the accounts on this node.
    pub(super) fn accounts_here(&self, most: usize) -> Vec<PlayerId> {
        self.state.lock().accounts.iter().copied().take(most).collect()
    }

    pub(super) fn note_registered(&self, player: PlayerId) {
        let mut state = self.state.lock();
        if state.tabs.contains_key(&player) {
            state.accounts.insert(player);
        }
    }

    pub(super) fn bots_here(&self) -> Vec<PlayerId> {
        self.state.lock().bots.iter().copied().collect()
    }

    pub(super) fn online_here(&self, players: &[PlayerId]) -> Vec<PlayerId> {
        let state = self.state.lock();
        players.iter().copied().filter(|player| state.tabs.contains_key(player)).collect()
    }

    pub(super) fn tabs(&self) -> Vec<Arc<Tab>> {
        self.state.lock().tabs.values().flatten().cloned().collect()
    }

    /// A player's tabs on this node.
    pub fn tabs_of(&self, player: PlayerId) -> Vec<Arc<Tab>> {
        self.state.lock().tabs.get(&player).cloned().unwrap_or_default()
    }

    /// Counts a new socket in, and tells it the counts.
    pub fn enter(&self, tab: &Arc<Tab>, kind: PlayerKind) {
        self.update(|state| {
            state.accounts.extend((kind == PlayerKind::Account).then_some(tab.player));
            state.bots.extend((kind == PlayerKind::Bot).then_some(tab.player));
            let tabs = state.tabs.entry(tab.player).or_default();
            // A page that reconnects knows that its last socket is dead long before a ping would tell.
            for ghost in tabs.iter().filter(|other| other.key.is_some() && other.key == tab.key) {
                ghost.close();
            }
            tabs.push(tab.clone());
            tab.send(&ServerMessage::Lobby(state.counts()));
        });
    }

    pub(super) fn leave(&self, tab: &Arc<Tab>) {
        self.events.emit(&TabClosed(tab.clone()));
        self.update(|state| {
            let tabs = state.tabs.entry(tab.player).or_default();
            tabs.retain(|other| other != tab);
            if tabs.is_empty() {
                state.tabs.remove(&tab.player);
                state.bots.remove(&tab.player);
                state.accounts.remove(&tab.player);
            }
        });
    }

    /// Tells everyone the counts whenever they change, in batches.
    pub(super) async fn publish_counts(self: Arc<Self>) {
        loop {
            self.changed.notified().await;
            let next_round = tokio::time::Instant::now() + COUNTS_EVERY;
            self.tell_all_here(|| ServerMessage::Lobby(self.counts())).await;
            tokio::time::sleep_until(next_round).await;
        }
    }

    /// Sends to every tab on this node, in batches. Each batch gets the message as it is by then.
    pub async fn tell_all_here(&self, message: impl Fn() -> ServerMessage) {
        for tabs in self.tabs().chunks(COUNTS_TOLD_AT_ONCE) {
            let frame = encode(&message());
            tabs.iter().for_each(|tab| tab.send_encoded(frame.clone()));
            tokio::time::sleep(COUNTS_PAUSE).await;
        }
    }

    fn update(&self, change: impl FnOnce(&mut Visitors)) {
        let mut state = self.state.lock();
        let before = state.counts();
        change(&mut state);
        if state.counts() != before {
            self.changed.notify_one();
        }
    }
}
