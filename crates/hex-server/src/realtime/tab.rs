//! One open socket, as the rest of the server sees it, or the remote tab that acts for one on another node.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use axum::extract::ws::{self, Utf8Bytes};
use hex_play::{GameId, InviteCode, PlayerId, TournamentId};
use hex_protocol::{Reference, ServerMessage};
use hex_store::{NodeId, SecretHash};
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use super::remote_messages::{Frame, TabCommand, TabDetails, TabId, ToRemoteTab};
use super::remote_subscriptions::RemoteSubscriptions;
use super::wire::{Cork, Wire};
use crate::cluster::Link;
use crate::platform::Error;

const FINISHED_KEPT: usize = 2;

/// A game on this node, as the tabs that follow it see it.
pub trait FollowedGame: Send + Sync {
    fn id(&self) -> GameId;
    /// Sends the tab a snapshot, and then every event.
    fn join(&self, tab: Arc<Tab>, preview: bool);
    fn leave(&self, tab: TabId);
    /// A tab has been hidden or shown.
    fn check_attendance(&self);
    /// The site has cut a player off, which must cost them no time.
    fn pause(&self);
    /// The last event that its followers have been sent.
    fn seq(&self) -> u32;
    fn seats(&self, player: PlayerId) -> bool;
    fn is_over(&self) -> bool;
}

pub struct Tab {
    pub id: TabId,
    pub player: PlayerId,
    /// The session that opened it. When that ends, so does the socket.
    pub session: Mutex<SecretHash>,
    /// What the page calls itself, the same from one reconnect to the next.
    pub key: Option<u64>,
    pub(super) signed_out: AtomicBool,
    /// The invites made here. When one is accepted, this is the tab that goes to the game.
    pub invites: Mutex<Vec<InviteCode>>,
    /// The tournaments that it follows. Its player's games in them start here.
    pub tournaments: Mutex<Vec<TournamentId>>,
    /// Set for a pupil, who is sent no chat line but the presets, from whatever node or room it comes.
    pub presets_only: AtomicBool,
    pub closed: CancellationToken,
    /// Whether it was the site that closed it.
    evicted: AtomicBool,
    pub remote: RemoteSubscriptions,
    /// Held while a game is read from the database for it, so that one socket cannot fill the pool.
    pub lookup: tokio::sync::Mutex<()>,
    outbox: Outbox,
    visible: AtomicBool,
    watched: Mutex<BTreeMap<GameId, Arc<dyn FollowedGame>>>,
    /// The games that were started from here, oldest first.
    started: Mutex<Vec<GameId>>,
}

enum Outbox {
    Socket(Arc<Wire>),
    /// The way to the real tab, and its id there.
    Remote(Arc<Link>, TabId),
}

/// Serialises a message once, for any number of tabs.
pub fn encode(message: &ServerMessage) -> Utf8Bytes {
    serde_json::to_string(message).expect("every message has a JSON form").into()
}

fn is_free_chat(frame: &str) -> bool {
    match serde_json::from_str(frame) {
        Ok(
            ServerMessage::Chat { line, .. }
            | ServerMessage::TournamentChat { line, .. }
            | ServerMessage::LobbyChat { line },
        ) => !line.is_preset(),
        _ => false,
    }
}

impl PartialEq for Tab {
    fn eq(&self, other: &Tab) -> bool {
        self.id == other.id
    }
}

impl Tab {
    pub fn new(
        player: PlayerId,
        session: SecretHash,
        key: Option<u64>,
        closed: CancellationToken,
    ) -> (Arc<Tab>, Arc<Wire>) {
        let wire = Arc::<Wire>::default();
        (Tab::build(player, session, key, closed, Outbox::Socket(wire.clone())), wire)
    }

    /// Acts for a tab on another node, which looks after its session.
    pub fn remote(details: TabDetails, link: Arc<Link>, closed: CancellationToken) -> Arc<Tab> {
        let TabDetails { player, tab, key, .. } = details;
        Tab::build(player, SecretHash::default(), key, closed, Outbox::Remote(link, tab))
    }

    fn build(
        player: PlayerId,
        session: SecretHash,
        key: Option<u64>,
        closed: CancellationToken,
        outbox: Outbox,
    ) -> Arc<Tab> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Arc::new(Tab {
            id: TabId(NEXT_ID.fetch_add(1, Ordering::Relaxed)),
            player,
            session: Mutex::new(session),
            key,
            signed_out: AtomicBool::new(false),
            invites: Mutex::default(),
            tournaments: Mutex::default(),
            presets_only: AtomicBool::new(false),
            closed,
            evicted: AtomicBool::new(false),
            remote: RemoteSubscriptions::default(),
            lookup: tokio::sync::Mutex::default(),
            outbox,
            visible: AtomicBool::new(true),
            watched: Mutex::default(),
            started: Mutex::default(),
        })
    }

    /// For a remote tab, the real tab's node and id.
    pub fn home(&self) -> Option<(NodeId, TabId)> {
        match &self.outbox {
            Outbox::Socket(_) => None,
            Outbox::Remote(link, id) => Some((link.peer, *id)),
        }
    }

    /// Has its remote tab on another node do something.
    pub fn command(&self, link: &Arc<Link>, command: TabCommand) {
        // Checked under the lock that `unwatch_all` takes, so that no remote tab outlives its tab.
        self.remote.with(link, |_| {
            if !self.is_closed() {
                link.send(&self.addressed(command));
            }
        });
    }

    pub fn command_all(&self, command: &TabCommand) {
        self.remote.links().iter().for_each(|link| self.command(link, command.clone()));
    }

    fn addressed(&self, command: TabCommand) -> ToRemoteTab {
        let (player, tab, key) = (self.player, self.id, self.key);
        ToRemoteTab(TabDetails { player, tab, key, visible: self.is_visible() }, command)
    }

    pub fn send(&self, message: &ServerMessage) {
        self.send_encoded(encode(message));
    }

    pub fn send_encoded(&self, frame: Utf8Bytes) {
        self.send_together([frame]);
    }

    /// Never waits. A reader that has fallen too far behind is dropped, and reconnects to a snapshot.
    pub fn send_together(&self, frames: impl IntoIterator<Item = Utf8Bytes>) {
        match &self.outbox {
            Outbox::Socket(wire) => {
                let presets_only = self.presets_only.load(Ordering::Relaxed);
                let shown =
                    frames.into_iter().filter(|frame| !(presets_only && is_free_chat(frame)));
                if !wire.send(shown.map(ws::Message::Text)) {
                    self.close();
                }
            }
            Outbox::Remote(link, tab) => {
                for frame in frames {
                    link.send(&Frame { player: self.player, tab: *tab, text: frame.to_string() });
                }
            }
        }
    }

    /// Holds back what is sent from now on, so that a client cannot answer it too soon.
    pub fn cork(&self) -> Option<Cork> {
        match &self.outbox {
            Outbox::Socket(wire) => Some(wire.cork()),
            Outbox::Remote(..) => None,
        }
    }

    pub fn refuse(&self, reference: Reference, error: Error) {
        self.send(&ServerMessage::Error { error: error.0, reference });
    }

    pub fn close(&self) {
        self.closed.cancel();
    }

    /// Closes it for a reason of the site's own, which must cost its player no time.
    pub fn evict(&self) {
        self.evicted.store(true, Ordering::Relaxed);
        self.pause_games();
        self.close();
    }

    /// Treats the games that its player has open here as if the site had had an outage.
    pub fn pause_games(&self) {
        let watched = self.watched.lock();
        watched.values().filter(|game| game.seats(self.player)).for_each(|game| game.pause());
    }

    /// Acts on the loss of its remote tab on a node. It connects again to get back what it had there,
    /// unless that was only seeks and reconnecting would disturb a game here.
    pub(super) fn lose_node(&self, node: NodeId) {
        let is_playing =
            || self.watched.lock().values().any(|game| game.seats(self.player) && !game.is_over());
        match self.remote.remove(node) {
            Some(false) if is_playing() => {
                self.send(&ServerMessage::Seeking { clocks: Vec::new(), ranked_clocks: Vec::new() })
            }
            Some(_) => self.evict(),
            None => {}
        }
    }

    pub fn sign_out(&self) {
        self.signed_out.store(true, Ordering::Relaxed);
        self.close();
    }

    pub fn is_closed(&self) -> bool {
        self.closed.is_cancelled()
    }

    pub fn is_visible(&self) -> bool {
        self.visible.load(Ordering::Relaxed)
    }

    pub fn set_visible(&self, visible: bool) {
        self.visible.store(visible, Ordering::Relaxed);
        self.watched.lock().values().for_each(|game| game.check_attendance());
        self.command_all(&TabCommand::Report);
    }

    /// Follows a game, beginning with a snapshot. Watching it again gets a fresh one.
    pub fn watch(self: &Arc<Tab>, game: Arc<dyn FollowedGame>, preview: bool) {
        let mut watched = self.watched.lock();
        // Checked under the lock that `unwatch_all` takes, so that no closed tab stays in a game.
        if !self.is_closed() {
            game.join(self.clone(), preview);
            watched.insert(game.id(), game);
        }
    }

    /// Follows a game that it has started. A client that never unwatches must not keep every game
    /// that it has played in memory, so this lets go of all but the latest of those that are over.
    pub fn watch_own(self: &Arc<Tab>, game: Arc<dyn FollowedGame>) {
        let mut started = self.started.lock();
        started.retain(|id| self.watched.lock().contains_key(id));
        let is_over = |id: &GameId| self.watched.lock().get(id).is_some_and(|game| game.is_over());
        let over: Vec<_> = started.iter().copied().filter(is_over).collect();
        over.into_iter().rev().skip(FINISHED_KEPT).for_each(|id| self.unwatch(id));
        started.push(game.id());
        self.watch(game, false);
    }

    /// How many games it follows besides `game`.
    pub fn others_watched(&self, game: GameId) -> usize {
        self.watched.lock().keys().filter(|&&other| other != game).count()
    }

    pub fn unwatch(&self, game: GameId) {
        let mut watched = self.watched.lock();
        if let Some(game) = watched.remove(&game) {
            game.leave(self.id);
        }
    }

    /// Call once it is closed.
    pub fn unwatch_all(&self) {
        let close = TabCommand::Close { evicted: self.evicted.load(Ordering::Relaxed) };
        self.remote.links().iter().for_each(|link| link.send(&self.addressed(close.clone())));
        let watched = std::mem::take(&mut *self.watched.lock());
        watched.values().for_each(|game| game.leave(self.id));
    }

    /// The games that it follows on this node, and the last event that it was sent of each.
    pub fn following(&self) -> BTreeMap<GameId, u32> {
        self.watched.lock().values().map(|game| (game.id(), game.seq())).collect()
    }

    /// Goes through the outbox, so that it never overtakes the events that it counts.
    pub fn send_heartbeat(&self) {
        let mut games = self.following();
        games.extend(self.remote.following());
        self.send(&ServerMessage::Heartbeat { games });
        self.command_all(&TabCommand::Report);
    }
}
