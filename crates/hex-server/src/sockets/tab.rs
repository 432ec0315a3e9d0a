//! One open socket, as the rest of the server sees it, or the stand-in for one on another node.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use axum::extract::ws::{self, Utf8Bytes};
use hex_play::{GameId, InviteCode, PlayerId};
use hex_protocol::{Error, Reference, ServerMessage};
use hex_store::{NodeId, SecretHash};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use tokio_util::sync::CancellationToken;

use super::afar::Afar;
use super::wire::{Cork, Wire};
use crate::games::{GameHandle, Message};

use crate::nodes::{Link, Note, Order, Sender};

const FINISHED_KEPT: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TabId(u64);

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
    pub closed: CancellationToken,
    /// Whether it was the site that closed it.
    evicted: AtomicBool,
    pub afar: Afar,
    outbox: Outbox,
    visible: AtomicBool,
    watched: Mutex<BTreeMap<GameId, Arc<GameHandle>>>,
    /// The games that were started from here, oldest first.
    started: Mutex<Vec<GameId>>,
}

enum Outbox {
    Socket(Arc<Wire>),
    /// The way to the real tab, and its id there.
    Away(Arc<Link>, TabId),
}

/// Serialises a message once, for any number of tabs.
pub fn encode(message: &ServerMessage) -> Utf8Bytes {
    serde_json::to_string(message).expect("every message has a JSON form").into()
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

    /// Stands in for a tab on another node, which looks after its session.
    pub fn stand_in(sender: Sender, link: Arc<Link>, closed: CancellationToken) -> Arc<Tab> {
        let Sender { player, tab, key, .. } = sender;
        Tab::build(player, SecretHash::default(), key, closed, Outbox::Away(link, tab))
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
            closed,
            evicted: AtomicBool::new(false),
            afar: Afar::default(),
            outbox,
            visible: AtomicBool::new(true),
            watched: Mutex::default(),
            started: Mutex::default(),
        })
    }

    /// For a stand-in, the real tab's node and id.
    pub fn home(&self) -> Option<(NodeId, TabId)> {
        match &self.outbox {
            Outbox::Socket(_) => None,
            Outbox::Away(link, id) => Some((link.peer, *id)),
        }
    }

    /// Has its stand-in on another node do something.
    pub fn order(&self, link: &Arc<Link>, order: Order) {
        // Checked under the lock that `unwatch_all` takes, so that no stand-in outlives its tab.
        self.afar.with(link, |_| {
            if !self.is_closed() {
                link.send(self.note(order));
            }
        });
    }

    pub fn order_all(&self, order: &Order) {
        self.afar.links().iter().for_each(|link| self.order(link, order.clone()));
    }

    fn note(&self, order: Order) -> Note {
        let (player, tab, key) = (self.player, self.id, self.key);
        Note::Order(Sender { player, tab, key, visible: self.is_visible() }, order)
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
                if !wire.send(frames.into_iter().map(ws::Message::Text)) {
                    self.close();
                }
            }
            Outbox::Away(link, tab) => {
                for frame in frames {
                    link.send(Note::Frame {
                        player: self.player,
                        tab: *tab,
                        text: frame.to_string(),
                    });
                }
            }
        }
    }

    /// Holds back what is sent from now on, so that a client cannot answer it too soon.
    pub fn cork(&self) -> Option<Cork> {
        match &self.outbox {
            Outbox::Socket(wire) => Some(wire.cork()),
            Outbox::Away(..) => None,
        }
    }

    pub fn refuse(&self, reference: Reference, error: Error) {
        self.send(&ServerMessage::Error { error, reference });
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
        watched
            .values()
            .filter(|game| game.seats(self.player))
            .for_each(|game| game.send(Message::Outage));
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
        self.watched.lock().values().for_each(|game| game.send(Message::Attendance));
        self.order_all(&Order::Report);
    }

    /// Follows a game, beginning with a snapshot. Watching it again gets a fresh one.
    pub fn watch(self: &Arc<Tab>, game: Arc<GameHandle>, preview: bool) {
        let mut watched = self.watched.lock();
        // Checked under the lock that `unwatch_all` takes, so that no closed tab stays in a game.
        if !self.is_closed() {
            game.send(Message::Watch { tab: self.clone(), preview });
            watched.insert(game.id, game);
        }
    }

    /// Follows a game that it has started. A client that never unwatches must not keep every game
    /// that it has played in memory, so this lets go of all but the latest of those that are over.
    pub fn watch_own(self: &Arc<Tab>, game: Arc<GameHandle>) {
        let mut started = self.started.lock();
        started.retain(|id| self.watched.lock().contains_key(id));
        let is_over = |id: &GameId| self.watched.lock().get(id).is_some_and(|game| game.is_over());
        let over: Vec<_> = started.iter().copied().filter(is_over).collect();
        over.into_iter().rev().skip(FINISHED_KEPT).for_each(|id| self.unwatch(id));
        started.push(game.id);
        self.watch(game, false);
    }

    /// How many games it follows besides `game`.
    pub(super) fn others_watched(&self, game: GameId) -> usize {
        self.watched.lock().keys().filter(|&&other| other != game).count()
    }

    pub(super) fn unwatch(&self, game: GameId) {
        let mut watched = self.watched.lock();
        if let Some(game) = watched.remove(&game) {
            game.send(Message::Unwatch(self.id));
        }
    }

    /// Call once it is closed.
    pub fn unwatch_all(&self) {
        let close = Order::Close { evicted: self.evicted.load(Ordering::Relaxed) };
        self.afar.links().iter().for_each(|link| link.send(self.note(close.clone())));
        let watched = std::mem::take(&mut *self.watched.lock());
        watched.values().for_each(|game| game.send(Message::Unwatch(self.id)));
    }

    /// The games that it follows on this node, and the last event that it was sent of each.
    pub fn following(&self) -> BTreeMap<GameId, u32> {
        self.watched.lock().values().map(|game| (game.id, game.seq())).collect()
    }

    /// Goes through the outbox, so that it never overtakes the events that it counts.
    pub(super) fn send_heartbeat(&self) {
        let mut games = self.following();
        games.extend(self.afar.following());
        self.send(&ServerMessage::Heartbeat { games });
        self.order_all(&Order::Report);
    }
}
