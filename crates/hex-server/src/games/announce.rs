//! What a game's actor tells its audience.

use std::time::{Duration, Instant};

use hex_core::{ByColor, Color};
use hex_play::{Change, Event, PlayerKind, Setup};
use hex_protocol::inbox::News;
use hex_protocol::{ServerMessage, Status, chat, millis};

use super::actor::{Actor, Announced, LastStatus};
use super::handle::{Interest, Said};
use crate::realtime::{Tab, Tell, encode};

/// A crowd that arrives one by one must not cost a broadcast each.
const WATCHERS_EVERY: Duration = Duration::from_secs(1);

/// An event: something has happened in a correspondence game that one of its players should hear of.
pub struct CorrespondenceNews {
    pub setup: Setup,
    pub to: Color,
    pub news: News,
    /// Whether they have the game on their screen.
    pub is_looking: bool,
}

impl Actor {
    pub fn snapshot(&self) -> hex_protocol::Game {
        hex_protocol::Game::new(&self.setup, self.game.history(), self.status(Instant::now()))
    }

    pub fn snapshot_message(&self) -> ServerMessage {
        ServerMessage::Game { game: Box::new(self.snapshot()) }
    }

    /// Made from the history alone, so that a repeat is answered with the very same message.
    pub fn moved_message(&self, ply: usize) -> ServerMessage {
        let history = self.game.history();
        let position = history.position();
        let won = ply + 1 == position.ply() && position.winner().is_some();
        // Only the latest clocks can hold a gift that no move has stamped yet.
        let is_latest = ply + 1 == position.ply() && history.outcome().is_none();
        let remaining = if is_latest { history.remaining() } else { history.remaining_at(ply + 1) };
        let ticking = history.clock().is_some() && ply > 0 && !won;
        ServerMessage::Moved {
            game: self.setup.id,
            seq: history.stamps()[ply].seq,
            ply,
            cell: position.moves()[ply],
            remaining_ms: remaining.map(|remaining| remaining.map(millis)),
            running: ticking.then(|| Color::at_ply(ply + 1)),
        }
    }

    pub fn announce_change(&mut self, change: &Change, sender: Option<&Tab>) {
        for entry in &change.entries {
            match entry.event {
                Event::Moved { .. } => {
                    let ply = self.game.history().position().ply() - 1;
                    self.audience.broadcast(&self.moved_message(ply), sender);
                }
                Event::AskedTakeback { by: Some(asker) } => {
                    self.audience.broadcast(&self.snapshot_message(), sender);
                    self.tell_absent(asker.opponent(), News::TakebackAsked { game: self.setup.id });
                }
                Event::TookBack { .. } | Event::AskedTakeback { .. } => {
                    self.audience.broadcast(&self.snapshot_message(), sender)
                }
                Event::GaveTime { to, time } => {
                    self.audience.broadcast(&self.snapshot_message(), sender);
                    let given =
                        ServerMessage::TimeGiven { game: self.setup.id, to, ms: millis(time) };
                    self.audience.broadcast(&given, sender);
                }
                Event::Ended { .. } => self.announce_result(sender),
            }
        }
        if !change.entries.iter().all(|entry| entry.event.is_courtesy()) {
            self.announce_turn();
        }
    }

    pub fn announce_line(&mut self, Said { line, sender, blocked_by }: Said) {
        let of_spectators = line.room == chat::Room::Spectators;
        let frame = encode(&ServerMessage::Chat { game: self.setup.id, line: Box::new(line) });
        if !of_spectators || self.is_over() {
            let readers = self
                .audience
                .players()
                .filter(|&tab| *tab != sender && !blocked_by.contains(&tab.player));
            readers.for_each(|tab| tab.send_encoded(frame.clone()));
        }
        if let Some(reader) = self.setup.color_of(sender.player).map(Color::opponent)
            && !blocked_by.contains(&self.setup.players[reader].id)
        {
            self.tell_absent(reader, News::Chat { game: self.setup.id });
        }
        if !(of_spectators && self.audience.room.post_chat(frame.clone(), sender.id, blocked_by)) {
            sender.send_encoded(frame);
        }
    }

    pub fn announce_turn(&self) {
        if !self.is_over() {
            self.tell_absent(
                self.game.history().position().to_move(),
                News::Turn { game: self.setup.id },
            );
        }
    }

    /// The players of a correspondence game are mostly elsewhere.
    pub fn tell_absent(&self, to: Color, news: News) {
        if self.setup.is_correspondence() {
            let (setup, is_looking) = (self.setup.clone(), self.audience.looking()[to]);
            self.games.platform.events.emit(&CorrespondenceNews { setup, to, news, is_looking });
        }
    }

    pub fn announce_reload(&mut self) {
        self.audience.broadcast(&self.snapshot_message(), None);
        self.announce_result(None);
    }

    /// Sends the status if it has changed, and brings the handle up to date.
    pub fn announce_status(&mut self, now: Instant) {
        let news = Some(LastStatus {
            pause: self.game.pause(now).map(|pause| (pause, self.game.history().seq())),
            present: ByColor::from_fn(|color| self.game.is_present(color)),
            abort_at: self.game.abort_at(),
            claim_at: ByColor::from_fn(|color| self.game.claim_at(color)),
            rematch: (self.rematch.offered_by(), self.rematch.game()),
        });
        if news != self.announced.news || self.status_due_at().is_some_and(|at| at <= now) {
            let status = self.status(now);
            self.announced = Announced { news, watchers: status.watchers, at: Some(now) };
            self.audience
                .broadcast(&ServerMessage::GameStatus { game: self.setup.id, status }, None);
        }
        // A heartbeat must not tell of an event that is still on its way to some.
        let seq = (!self.audience.room.is_behind()).then(|| self.game.history().seq());
        self.handle.publish(seq, self.is_over(), self.interest());
    }

    /// When a change in the number of watchers is to go out.
    pub fn status_due_at(&self) -> Option<Instant> {
        let changed = self.audience.watchers() != self.announced.watchers;
        self.announced.at.filter(|_| changed).map(|at| at + WATCHERS_EVERY)
    }

    fn announce_result(&mut self, sender: Option<&Tab>) {
        let (game, history) = (self.setup.id, self.game.history());
        let Some(result) = history.outcome() else { return };
        let message = ServerMessage::GameOver {
            game,
            seq: history.seq(),
            result,
            remaining_ms: history.remaining().map(|remaining| remaining.map(millis)),
            rating_change: self.setup.stakes.and_then(|stakes| stakes.settle(history)),
            winning_path: history.position().board().winning_path(),
        };
        self.audience.broadcast(&message, sender);
        for player in self.setup.players.values() {
            self.games.cluster.broadcast(&Tell(player.id, ServerMessage::GameUnlisted { game }));
        }
        self.games.endings.stored.notify_one();
    }

    fn status(&self, now: Instant) -> Status {
        Status {
            watchers: self.audience.watchers(),
            rematch_offer: self.rematch.offered_by(),
            rematch: self.rematch.game(),
            ..Status::new(&self.game, now)
        }
    }

    fn interest(&self) -> Option<Interest> {
        let bot = self.setup.bot();
        let attended =
            Color::ALL.into_iter().any(|color| bot != Some(color) && self.game.is_present(color));
        (attended && !self.is_over() && !self.setup.private).then(|| Interest {
            under_way: self.game.history().under_way(),
            between_people: self
                .setup
                .players
                .values()
                .all(|player| player.kind != PlayerKind::Bot),
            watchers: self.audience.watchers(),
            started_at: self.setup.started_at,
        })
    }
}
