//! Who is here, and the ways in which they come to play: seeks, invites and challenges.

pub mod challenges;
pub mod invites;
pub mod seeks;
pub mod start;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use hex_play::{Clock, PlayerId, PlayerKind, Queue, Terms};
use hex_protocol::{LobbyCounts, SeekCount, ServerMessage};
use hex_store::SecretHash;
use parking_lot::Mutex;
use tokio::sync::{Notify, OwnedMutexGuard};

use crate::app::App;
use crate::sockets::{Tab, encode};

/// The counts go out at most this often, and more rarely when there are many to tell.
const COUNTS_EVERY: Duration = Duration::from_millis(250);
/// Telling thousands at once would hold up their moves.
const COUNTS_TOLD_AT_ONCE: usize = 16;
const COUNTS_PAUSE: Duration = Duration::from_millis(16);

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
    visitors: HashMap<PlayerId, Visitor>,
    /// The outside bots among them, which are not counted.
    bots: HashSet<PlayerId>,
    queue: Queue<Arc<Tab>>,
    database_away: bool,
    /// With several nodes, the counts of them all.
    site_counts: Option<LobbyCounts>,
}

#[derive(Default)]
struct Visitor {
    tabs: Vec<Arc<Tab>>,
    turn: Arc<tokio::sync::Mutex<()>>,
}

impl State {
    fn counts(&self) -> LobbyCounts {
        let counts = self.site_counts.clone().unwrap_or_else(|| self.own_counts());
        LobbyCounts { database_away: self.database_away, ..counts }
    }

    fn own_counts(&self) -> LobbyCounts {
        let waiting = |ranked, clock| self.queue.waiting(Some(Terms { ranked, clock }));
        let at = |clock| SeekCount {
            clock,
            waiting: waiting(false, clock),
            waiting_ranked: waiting(true, clock),
        };
        LobbyCounts {
            online: self.visitors.len() - self.bots.len(),
            matching: self.queue.waiting(None),
            seeks: Clock::QUICK_MATCH.map(at).into(),
            database_away: self.database_away,
        }
    }
}

impl Lobby {
    pub fn counts(&self) -> LobbyCounts {
        self.state.lock().counts()
    }

    /// This node's visitors and queue alone.
    pub fn own_counts(&self) -> LobbyCounts {
        self.state.lock().own_counts()
    }

    pub fn set_site_counts(&self, counts: LobbyCounts) {
        self.update(|state| state.site_counts = Some(counts));
    }

    /// The people on this node.
    pub fn players(&self) -> HashSet<PlayerId> {
        let state = self.state.lock();
        state.visitors.keys().filter(|player| !state.bots.contains(player)).copied().collect()
    }

    /// The outside bots on this node.
    pub fn bots(&self) -> Vec<PlayerId> {
        self.state.lock().bots.iter().copied().collect()
    }

    /// Those of `players` who are on this node.
    pub fn present(&self, players: &[PlayerId]) -> Vec<PlayerId> {
        let state = self.state.lock();
        players.iter().copied().filter(|player| state.visitors.contains_key(player)).collect()
    }

    pub fn tabs(&self) -> Vec<Arc<Tab>> {
        self.state.lock().visitors.values().flat_map(|visitor| visitor.tabs.clone()).collect()
    }

    /// Counts a new socket in, and tells it the counts.
    pub fn enter(&self, tab: &Arc<Tab>, kind: PlayerKind) {
        self.update(|state| {
            state.bots.extend((kind == PlayerKind::Bot).then_some(tab.player));
            let tabs = &mut state.visitors.entry(tab.player).or_default().tabs;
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
            let tabs = &mut state.visitors.entry(tab.player).or_default().tabs;
            tabs.retain(|other| other != tab);
            if tabs.is_empty() {
                state.visitors.remove(&tab.player);
                state.bots.remove(&tab.player);
            }
        });
    }

    /// Sends a message to a player's tabs on this node. `nodes::everywhere` reaches the rest.
    pub fn tell(&self, player: PlayerId, message: &ServerMessage) {
        self.tabs_of(player).iter().for_each(|tab| tab.send(message));
    }

    /// Closes a player's sockets on this node whose session passes `test`.
    pub fn sign_out(&self, player: PlayerId, test: impl Fn(SecretHash) -> bool) {
        self.tabs_of(player)
            .iter()
            .filter(|tab| test(*tab.session.lock()))
            .for_each(|tab| tab.sign_out());
    }

    pub fn tabs_of(&self, player: PlayerId) -> Vec<Arc<Tab>> {
        self.state
            .lock()
            .visitors
            .get(&player)
            .map(|visitor| visitor.tabs.clone())
            .unwrap_or_default()
    }

    /// Held from counting a player's invites or games until one more is stored, so that several
    /// tabs cannot pass a limit together.
    pub async fn turn(&self, player: PlayerId) -> Option<OwnedMutexGuard<()>> {
        let turn = self.state.lock().visitors.get(&player)?.turn.clone();
        Some(turn.lock_owned().await)
    }

    pub fn set_database_away(&self, away: bool) {
        self.update(|state| state.database_away = away);
    }

    fn tell_counts(&self, players: &[PlayerId]) {
        let state = self.state.lock();
        let frame = encode(&ServerMessage::Lobby(state.counts()));
        for visitor in players.iter().filter_map(|player| state.visitors.get(player)) {
            visitor.tabs.iter().for_each(|tab| tab.send_encoded(frame.clone()));
        }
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
        let next_round = tokio::time::Instant::now() + COUNTS_EVERY;
        let players: Vec<_> = app.lobby.state.lock().visitors.keys().copied().collect();
        for players in players.chunks(COUNTS_TOLD_AT_ONCE) {
            app.lobby.tell_counts(players);
            tokio::time::sleep(COUNTS_PAUSE).await;
        }
        tokio::time::sleep_until(next_round).await;
    }
}
