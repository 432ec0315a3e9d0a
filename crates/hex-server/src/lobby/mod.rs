//! Who is here, and the ways in which they come to play: seeks and invites.

pub mod invites;
pub mod seeks;
pub mod start;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use hex_play::{Clock, PlayerId, Queue, Terms};
use hex_protocol::{LobbyCounts, SeekCount, ServerMessage};
use hex_store::SecretHash;
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::app::App;
use crate::sockets::{Tab, encode};

/// The counts go out at most this often, and more rarely when there are many to tell.
const COUNTS_EVERY: Duration = Duration::from_millis(250);
const COUNTS_PAUSE_PER_TAB: Duration = Duration::from_micros(500);

#[derive(Default)]
pub struct Lobby {
    state: Mutex<State>,
    changed: Notify,
    /// Held from choosing a partner until the game is stored, so that a seek is never paired twice
    /// or cancelled halfway.
    pairing: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct State {
    tabs: HashMap<PlayerId, Vec<Arc<Tab>>>,
    queue: Queue<Arc<Tab>>,
}

impl State {
    fn counts(&self) -> LobbyCounts {
        let waiting = |ranked, clock| self.queue.waiting(Some(Terms { ranked, clock }));
        let at = |clock| SeekCount {
            clock,
            waiting: waiting(false, clock),
            waiting_ranked: waiting(true, clock),
        };
        LobbyCounts {
            online: self.tabs.len(),
            matching: self.queue.waiting(None),
            seeks: Clock::QUICK_MATCH.map(at).into(),
        }
    }
}

impl Lobby {
    pub fn counts(&self) -> LobbyCounts {
        self.state.lock().counts()
    }

    /// Counts a new socket in, and tells it the counts.
    pub fn enter(&self, tab: &Arc<Tab>) {
        self.update(|state| {
            let tabs = state.tabs.entry(tab.player).or_default();
            // A page that reconnects knows that its last socket is dead long before a ping would tell.
            for ghost in tabs.iter().filter(|other| other.key.is_some() && other.key == tab.key) {
                ghost.close();
            }
            tabs.push(tab.clone());
            tab.send(&ServerMessage::Lobby(state.counts()));
        });
    }

    /// Counts a closed socket out, and ends its seeks.
    pub fn leave(&self, tab: &Arc<Tab>) {
        self.update(|state| {
            state.queue.remove(tab.player, |seek| seek.tab == *tab);
            let tabs = state.tabs.entry(tab.player).or_default();
            tabs.retain(|other| other != tab);
            if tabs.is_empty() {
                state.tabs.remove(&tab.player);
            }
        });
    }

    /// Sends a message to all of a player's tabs.
    pub fn tell(&self, player: PlayerId, message: &ServerMessage) {
        self.tabs_of(player).iter().for_each(|tab| tab.send(message));
    }

    /// Closes a player's sockets whose session passes `test`.
    pub fn sign_out(&self, player: PlayerId, test: impl Fn(SecretHash) -> bool) {
        self.tabs_of(player)
            .iter()
            .filter(|tab| test(*tab.session.lock()))
            .for_each(|tab| tab.sign_out());
    }

    pub fn tabs_of(&self, player: PlayerId) -> Vec<Arc<Tab>> {
        self.state.lock().tabs.get(&player).cloned().unwrap_or_default()
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.state.lock();
        let before = state.counts();
        change(&mut state);
        if state.counts() != before {
            self.changed.notify_one();
        }
    }
}

/// Tells everyone the counts whenever they change, in batches.
pub async fn publish_counts(app: Arc<App>) {
    loop {
        app.lobby.changed.notified().await;
        let (counts, tabs): (_, Vec<_>) = {
            let state = app.lobby.state.lock();
            (state.counts(), state.tabs.values().flatten().cloned().collect())
        };
        let frame = encode(&ServerMessage::Lobby(counts));
        let pause = COUNTS_PAUSE_PER_TAB.saturating_mul(tabs.len().try_into().unwrap_or(u32::MAX));
        tabs.into_iter().for_each(|tab| tab.send_encoded(frame.clone()));
        tokio::time::sleep(pause.max(COUNTS_EVERY)).await;
    }
}
