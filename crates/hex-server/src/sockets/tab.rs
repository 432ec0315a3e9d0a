//! One open socket, as the rest of the server sees it.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use axum::extract::ws::Utf8Bytes;
use hex_play::{GameId, InviteCode, PlayerId};
use hex_protocol::{Error, Reference, ServerMessage};
use hex_store::SecretHash;
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use crate::games::{GameHandle, Message};
use crate::limits::OUTBOX_MESSAGES;

const FINISHED_KEPT: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    pub(super) closed: CancellationToken,
    outbox: mpsc::Sender<Utf8Bytes>,
    visible: AtomicBool,
    watched: Mutex<BTreeMap<GameId, Arc<GameHandle>>>,
    /// The games that were started from here, oldest first.
    started: Mutex<Vec<GameId>>,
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
    ) -> (Arc<Tab>, mpsc::Receiver<Utf8Bytes>) {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let (outbox, frames) = mpsc::channel(OUTBOX_MESSAGES);
        let tab = Tab {
            id: TabId(NEXT_ID.fetch_add(1, Ordering::Relaxed)),
            player,
            session: Mutex::new(session),
            key,
            signed_out: AtomicBool::new(false),
            invites: Mutex::default(),
            closed,
            outbox,
            visible: AtomicBool::new(true),
            watched: Mutex::default(),
            started: Mutex::default(),
        };
        (Arc::new(tab), frames)
    }

    pub fn send(&self, message: &ServerMessage) {
        self.send_encoded(encode(message));
    }

    /// Never waits. A reader that has fallen too far behind is dropped, and reconnects to a snapshot.
    pub fn send_encoded(&self, frame: Utf8Bytes) {
        if self.outbox.try_send(frame).is_err() {
            self.close();
        }
    }

    pub fn refuse(&self, reference: Reference, error: Error) {
        self.send(&ServerMessage::Error { error, reference });
    }

    pub fn close(&self) {
        self.closed.cancel();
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

    pub(super) fn set_visible(&self, visible: bool) {
        self.visible.store(visible, Ordering::Relaxed);
        self.watched.lock().values().for_each(|game| game.send(Message::Attendance));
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

    pub(super) fn unwatch_all(&self) {
        let watched = std::mem::take(&mut *self.watched.lock());
        watched.values().for_each(|game| game.send(Message::Unwatch(self.id)));
    }

    /// Goes through the outbox, so that it never overtakes the events that it counts.
    pub(super) fn send_heartbeat(&self) {
        let games = self.watched.lock().values().map(|game| (game.id, game.seq())).collect();
        self.send(&ServerMessage::Heartbeat { games });
    }
}
