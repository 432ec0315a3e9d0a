//! How the rest of the server talks to a game's actor.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, Instant, SystemTime};

use hex_core::{ByColor, Cell};
use hex_play::{Command, GameId, Player, PlayerId, PlayerKind};
use hex_protocol::chat::ChatLine;
use hex_protocol::{Error, Reference};
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use crate::sockets::{Tab, TabId};

pub enum Message {
    Watch {
        tab: Arc<Tab>,
        preview: bool,
    },
    Unwatch(TabId),
    /// A watching tab was hidden or shown, or the server has stood still.
    Attendance,
    Request(Box<Request>),
    Snapshot(oneshot::Sender<hex_protocol::Game>),
    /// The bot's answer to the position after event `seq`, and the moment that its clock stops at.
    BotMove {
        seq: u32,
        cell: Cell,
        at: Instant,
    },
    /// The engine's advice for the position after event `seq`.
    Hint {
        seq: u32,
        cell: Cell,
    },
    /// The player with this id has registered, been merged into an account, or deleted theirs.
    Replace(PlayerId, Box<Player>),
    /// Resigns for a player who is deleting their account.
    Resign(PlayerId, oneshot::Sender<Result<(), Error>>),
    Chat(Box<Said>),
    /// The database is away, or may hold something that the actor does not know.
    Outage,
    #[cfg(test)]
    Panic,
}

/// A chat line that has been stored.
pub struct Said {
    pub line: ChatLine,
    pub sender: Arc<Tab>,
    /// They are not sent it.
    pub blocked_by: Vec<PlayerId>,
}

/// Something that only a player may ask.
pub struct Request {
    pub tab: Arc<Tab>,
    pub reference: Reference,
    /// The mover's clock stops here, however long the request then waits.
    pub received_at: Instant,
    pub action: Action,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play(Command),
    Hint,
    Rematch,
    CancelRematch,
}

/// How well worth watching a game is. The fields are in order of weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Interest {
    pub under_way: bool,
    pub between_people: bool,
    pub watchers: u32,
    pub started_at: SystemTime,
}

pub struct GameHandle {
    pub id: GameId,
    /// Unbounded, so that no sender waits. Sockets are rate-limited and the actor's waits are capped.
    inbox: mpsc::UnboundedSender<Message>,
    pub(super) players: Mutex<ByColor<PlayerId>>,
    seq: AtomicU32,
    over: AtomicBool,
    /// `None` if the game is over or private, or none of its people is there.
    interest: Mutex<Option<Interest>>,
}

impl Interest {
    /// For a game that is known only by its snapshot.
    pub fn of(game: &hex_protocol::Game) -> Interest {
        Interest {
            under_way: game.moves.len() >= 2,
            between_people: ![game.black.kind, game.white.kind].contains(&PlayerKind::Bot),
            watchers: game.status.watchers,
            started_at: SystemTime::UNIX_EPOCH + Duration::from_millis(game.started_at_ms),
        }
    }
}

impl GameHandle {
    pub(super) fn new(
        id: GameId,
        players: ByColor<PlayerId>,
    ) -> (Arc<GameHandle>, mpsc::UnboundedReceiver<Message>) {
        let (inbox, messages) = mpsc::unbounded_channel();
        (
            Arc::new(GameHandle {
                id,
                inbox,
                players: Mutex::new(players),
                seq: AtomicU32::new(0),
                over: AtomicBool::new(false),
                interest: Mutex::default(),
            }),
            messages,
        )
    }

    /// An actor that has died has closed its watchers' sockets, so a message to it can be dropped.
    pub fn send(&self, message: Message) {
        let _ = self.inbox.send(message);
    }

    /// The last event that the watchers have been sent.
    pub fn seq(&self) -> u32 {
        self.seq.load(Ordering::Acquire)
    }

    pub fn seats(&self, player: PlayerId) -> bool {
        self.players.lock().values().any(|&seated| seated == player)
    }

    pub fn is_over(&self) -> bool {
        self.over.load(Ordering::Relaxed)
    }

    pub(super) async fn snapshot(&self) -> Option<hex_protocol::Game> {
        let (reply, snapshot) = oneshot::channel();
        self.send(Message::Snapshot(reply));
        snapshot.await.ok()
    }

    pub(super) fn interest(&self) -> Option<Interest> {
        *self.interest.lock()
    }

    pub(super) fn publish(&self, seq: Option<u32>, over: bool, interest: Option<Interest>) {
        seq.inspect(|&seq| self.seq.store(seq, Ordering::Release));
        self.over.store(over, Ordering::Relaxed);
        *self.interest.lock() = interest;
    }
}
