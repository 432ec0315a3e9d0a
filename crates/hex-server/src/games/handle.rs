//! How the rest of the server talks to a game's actor.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, Instant, SystemTime};

use hex_core::{ByColor, Cell, Color};
use hex_play::{Command, GameId, GameRules, Player, PlayerId, PlayerKind, Refusal, Setup};
use hex_protocol::ErrorCode;
use hex_protocol::chat::ChatLine;
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use crate::platform::{Error, Result};
use crate::realtime::{FollowedGame, Request, Tab, TabId};

pub enum Message {
    Watch {
        tab: Arc<Tab>,
        preview: bool,
    },
    Unwatch(TabId),
    /// A watching tab was hidden or shown, or the server has stood still.
    Attendance,
    /// Something that only a player may ask.
    Request(Box<Request>, Action),
    Snapshot(oneshot::Sender<hex_protocol::Game>),
    /// The bot's answer to the position after event `seq`, and the moment that its clock stops at.
    BotMove {
        seq: u32,
        cell: Cell,
        at: Instant,
    },
    /// A conditional move for the position after event `seq`. The answer is whether it was played.
    Conditional {
        seq: u32,
        cell: Cell,
        reply: oneshot::Sender<Result<bool>>,
    },
    /// A player's holiday has changed.
    Reload,
    /// The engine's advice for the position after event `seq`.
    Hint {
        seq: u32,
        cell: Cell,
    },
    /// The player with this id has registered, been merged into an account, or deleted theirs.
    Replace(PlayerId, Box<Player>),
    /// Resigns for a player who is banned, or is deleting their account.
    Resign(PlayerId, oneshot::Sender<Result<()>>),
    /// Ends the game with no result, if its rules let the site do so. The answer is whether it has ended.
    CallOff(oneshot::Sender<Result<bool>>),
    /// Offers a rematch, or with `false` withdraws or declines the offer. The answer is an agreement if
    /// the opponent has offered one too.
    Rematch(Arc<Tab>, bool, oneshot::Sender<Result<Option<Agreement>>>),
    /// An offer that was stored while the game was not in memory.
    RestoreRematchOffer(Color),
    /// The rematch has started, or with `None` its offer is withdrawn, declined or void.
    RematchSettled(Option<GameId>),
    Chat(Box<Said>),
    /// What this player has said is no longer to be shown.
    HideChat(PlayerId),
    /// Part of the site is out of reach, and an absent player may be there.
    ExcuseAbsent,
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

/// What a rematch needs to start.
pub struct Agreement {
    pub earlier: Setup,
    pub rules: GameRules,
    /// The tab in which the opponent offered, if it may still be at the game.
    pub opponent_tab: Option<Arc<Tab>>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play(Command),
    Hint,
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
    pub is_correspondence: bool,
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
    pub(super) fn new(setup: &Setup) -> (Arc<GameHandle>, mpsc::UnboundedReceiver<Message>) {
        let (inbox, messages) = mpsc::unbounded_channel();
        (
            Arc::new(GameHandle {
                id: setup.id,
                inbox,
                players: Mutex::new(ByColor::from_fn(|color| setup.players[color].id)),
                is_correspondence: setup.is_correspondence(),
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

    /// The side that `player` has and their opponent, unless they are a spectator.
    pub fn side_of(&self, player: PlayerId) -> Result<(Color, PlayerId)> {
        let (players, message) =
            (self.players.lock(), "You are watching this game, not playing in it.");
        let color = players
            .find(|&seated| seated == player)
            .ok_or_else(|| Error::new(ErrorCode::NotAPlayer, message))?;
        Ok((color, players[color.opponent()]))
    }

    /// Sends a message that has a reply, and waits for that.
    pub async fn ask<T>(&self, message: impl FnOnce(oneshot::Sender<T>) -> Message) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.send(message(reply));
        Ok(answer.await.or(Err(Refusal::Suspended))?)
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

impl FollowedGame for GameHandle {
    fn id(&self) -> GameId {
        self.id
    }

    fn join(&self, tab: Arc<Tab>, preview: bool) {
        self.send(Message::Watch { tab, preview });
    }

    fn leave(&self, tab: TabId) {
        self.send(Message::Unwatch(tab));
    }

    fn check_attendance(&self) {
        self.send(Message::Attendance);
    }

    fn pause(&self) {
        self.send(Message::Outage);
    }

    fn seq(&self) -> u32 {
        self.seq.load(Ordering::Acquire)
    }

    fn seats(&self, player: PlayerId) -> bool {
        self.players.lock().values().any(|&seated| seated == player)
    }

    fn is_over(&self) -> bool {
        self.over.load(Ordering::Relaxed)
    }
}
