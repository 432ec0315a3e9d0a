//! An actor's loop. The path of a move is [`Actor::play`], then [`Actor::commit`].

use std::mem;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hex_core::{Cell, Color};
use hex_play::{Change, Command, Decision, Game, Player, PlayerId, Record, Refusal};
use hex_protocol::ServerMessage;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::yield_now;
use tokio::time::sleep;

use super::actor::{Actor, Rematch, Thinking};
use super::handle::{Action, Message};
use crate::engine::RankedPosition;
use crate::platform::{METRICS, Result};
use crate::realtime::{Request, Tab};

const RELOAD_EVERY: Duration = Duration::from_millis(500);
/// How long a finished or correspondence game stays in memory with nobody watching.
const LINGER: Duration = Duration::from_secs(10);

impl Actor {
    /// Boxed, because a future holds room for each argument twice.
    pub async fn run(mut self: Box<Self>, mut inbox: UnboundedReceiver<Message>) {
        let (mut timer, mut retire_at) = (pin!(sleep(Duration::ZERO)), None);
        loop {
            let now = Instant::now();
            self.claim.follow(&self.setup, self.game.history());
            let recheck_at = self.hold_for_other_game(now);
            self.prompt_bot(now);
            if self.audience.room.due_at(now).is_some_and(|at| at <= now) {
                self.audience.room.send_some(now);
            }
            self.announce_status(now);
            let deserted =
                (self.is_over() || self.setup.is_correspondence()) && self.audience.is_empty();
            retire_at = deserted.then(|| retire_at.unwrap_or(now + LINGER));
            let batch_at = self.audience.room.due_at(now);
            let alarms = [
                self.game.wake_at(now),
                self.reload_at,
                recheck_at,
                self.status_due_at(),
                batch_at.filter(|&at| at > now),
                retire_at,
            ];
            let alarm = alarms.into_iter().flatten().min();
            // Each move changes the alarm, and a timer that is left to go off early costs less than that.
            if let Some(alarm) = alarm
                && (timer.is_elapsed() || alarm < timer.deadline().into_std())
            {
                timer.as_mut().reset(alarm.into());
            }
            tokio::select! {
                // Messages first: a move that arrived in time beats the flag.
                biased;
                Some(message) = inbox.recv() => {
                    retire_at = None;
                    self.receive(message).await;
                }
                () = &mut timer, if alarm.is_some() => {
                    if retire_at.take_if(|at| *at <= Instant::now()).is_some() && self.retire(&inbox) {
                        return;
                    }
                    self.wake().await;
                }
                // Other games have their turn between one part of a crowd and the next.
                () = yield_now(), if batch_at.is_some_and(|at| at <= now) => {}
            }
        }
    }

    async fn receive(&mut self, message: Message) {
        self.make_up_for_freezes();
        match message {
            Message::Watch { tab, preview } => {
                self.audience.join(tab.clone(), self.setup.color_of(tab.player), preview);
                self.take_attendance();
                // Joining and the snapshot are one step, so no event can fall between them.
                tab.send(&self.snapshot_message());
            }
            Message::Unwatch(tab) => {
                self.audience.leave(tab);
                self.take_attendance();
            }
            Message::Attendance => self.take_attendance(),
            Message::Snapshot(reply) => drop(reply.send(self.snapshot())),
            Message::Request(request, action) => {
                if let Err(error) = self.serve(&request, action).await {
                    request.tab.refuse(request.reference, error);
                }
            }
            Message::BotMove { seq, cell, at } => {
                if let Some((color, command)) = self.move_after(seq, cell) {
                    // It can only be refused by an outage, after which the bot is asked again.
                    let _ = self.play(color, command, at, None).await;
                }
            }
            Message::Conditional { seq, cell, reply } => {
                let played = match self.move_after(seq, cell) {
                    Some((color, command)) => {
                        self.play(color, command, Instant::now(), None).await.map(|()| true)
                    }
                    None => Ok(false),
                };
                let _ = reply.send(played);
            }
            Message::Reload if self.is_over() => {}
            Message::Reload => {
                self.suspend();
                Box::pin(self.reload()).await;
            }
            Message::Hint { seq, cell } => self.hint_found(seq, cell),
            Message::Replace(old, new) => self.replace_player(old, *new),
            Message::Resign(player, reply) => {
                let resigned = match self.setup.color_of(player).filter(|_| !self.is_over()) {
                    Some(color) => self.play(color, Command::Resign, Instant::now(), None).await,
                    None => Ok(()),
                };
                let _ = reply.send(resigned);
            }
            Message::CallOff(reply) => drop(reply.send(self.call_off().await)),
            Message::Rematch(tab, wanted, reply) => {
                drop(reply.send(self.answer_rematch(tab, wanted)))
            }
            Message::RestoreRematchOffer(by) => {
                if self.rematch.game().is_none() {
                    self.rematch = Rematch::Offered(by, None);
                }
            }
            Message::HideChat(player) => {
                self.audience.broadcast(&ServerMessage::ChatHidden { player }, None)
            }
            Message::RematchSettled(game) => self.settle_rematch(game),
            Message::ExcuseAbsent => self.game.excuse_absent(Instant::now()),
            Message::Chat(said) => self.announce_line(*said),
            Message::Outage => self.suspend(),
            #[cfg(test)]
            Message::Panic => panic!("a test asked for this"),
        }
    }

    async fn serve(&mut self, request: &Request, action: Action) -> Result<()> {
        let Request { tab, received_at, .. } = request;
        let (color, _) = self.handle.side_of(tab.player)?;
        match action {
            Action::Play(command) => self.play(color, command, *received_at, Some(tab)).await,
            Action::Hint => self.hint(color, tab),
        }
    }

    async fn play(
        &mut self,
        color: Color,
        command: Command,
        at: Instant,
        sender: Option<&Tab>,
    ) -> Result<()> {
        match self.game.decide(color, command, at)? {
            Decision::Change(change) => {
                sender.map_or(Ok(()), |tab| self.check_bot_may_reply(tab, command))?;
                self.commit(&change, sender).await?;
                if let (Command::Move { ply, cell, .. }, Some(_)) = (command, sender) {
                    METRICS.moves.observe(at.elapsed().as_secs_f64());
                    tracing::debug!(ply, %cell, "a person moved");
                }
                Ok(())
            }
            Decision::Repeat(ply) => {
                sender.inspect(|tab| tab.send(&self.moved_message(ply)));
                Ok(())
            }
        }
    }

    /// A move that the site makes for the mover, unless the game has moved on since event `seq`.
    fn move_after(&self, seq: u32, cell: Cell) -> Option<(Color, Command)> {
        let position = self.game.history().position();
        let command = Command::Move { ply: position.ply(), cell, seq: None, lag: Duration::ZERO };
        (seq == self.game.history().seq()).then_some((position.to_move(), command))
    }

    async fn call_off(&mut self) -> Result<bool> {
        if !self.is_over()
            && let Some(ending) = self.game.call_off(Instant::now())?
        {
            self.commit(&ending, None).await?;
        }
        Ok(self.is_over())
    }

    /// Nobody hears of a change, and the game does not take it in, until it is on disk.
    async fn commit(&mut self, change: &Change, sender: Option<&Tab>) -> Result<()> {
        let started = Instant::now();
        let (db, seen_by) = (&self.games.db, self.audience.looking());
        if let Err(error) =
            db.commit_seen_by(&self.setup, self.game.history(), change, seen_by).await
        {
            db.write_failed(&error);
            tracing::warn!(%error, "a commit failed; reloading the game");
            METRICS.commit_failures.inc();
            self.suspend();
            return Err(Refusal::Suspended.into());
        }
        METRICS.commits.observe(started.elapsed().as_secs_f64());
        self.game.apply(change, Instant::now());
        // Before anyone hears of the ending, so that a review is not refused.
        self.claim.follow(&self.setup, self.game.history());
        self.share_position();
        self.announce_change(change, sender);
        if let Some(outcome) = self.game.history().outcome() {
            tracing::info!(reason = ?outcome.reason, "the game ended");
            METRICS.games_ended.inc();
        }
        Ok(())
    }

    async fn wake(&mut self) {
        let now = Instant::now();
        self.make_up_for_freezes();
        self.hold_for_other_game(now);
        if self.reload_at.is_some_and(|at| at <= now) {
            Box::pin(self.reload()).await;
        } else if let Some(ending) = self.game.expire(now) {
            let _ = self.commit(&ending, None).await;
        }
    }

    fn suspend(&mut self) {
        if !self.is_over() {
            self.game.suspend();
            self.thinking = Thinking::default();
            self.reload_at.get_or_insert(Instant::now() + RELOAD_EVERY);
        }
    }

    /// Replaces the game with what the database holds, which may include a commit whose answer was lost.
    async fn reload(&mut self) {
        if self.games.db.is_up()
            && let Ok(Some(record)) = self.games.db.game(self.setup.id).await
        {
            let missed = record.history.position().ply() != self.game.history().position().ply()
                || record.history.outcome().is_some();
            self.reload_at = None;
            self.restore(&record);
            if missed {
                self.announce_turn();
            }
            for color in Color::ALL {
                let (known, stored) = (&self.setup.players[color], &record.setup.players[color]);
                if known.id != stored.id {
                    self.replace_player(known.id, stored.clone());
                }
            }
        } else {
            self.reload_at = Some(Instant::now() + RELOAD_EVERY);
        }
    }

    /// While the server stood still nobody could move, so that was an outage like any other.
    fn make_up_for_freezes(&mut self) {
        let freezes = self.games.platform.pulse.freezes();
        if mem::replace(&mut self.freezes, freezes) != freezes
            && self.reload_at.is_none()
            && !self.is_over()
        {
            if self.setup.is_correspondence() {
                // Its turn goes on, and the database knows how much of it was an outage.
                return self.suspend();
            }
            let (setup, history) = (self.setup.clone(), self.game.history().clone());
            self.restore(&Record { setup, history, idle: Duration::ZERO, rematch: None });
        }
    }

    fn restore(&mut self, record: &Record) {
        self.game = Game::restore(record, Instant::now());
        self.take_attendance();
        self.share_position();
        self.announce_reload();
    }

    fn share_position(&self) {
        RankedPosition::of(&self.setup, self.game.history())
            .inspect(|position| self.games.cluster.broadcast(position));
    }

    fn replace_player(&mut self, old: PlayerId, mut new: Player) {
        let Some(color) = self.setup.color_of(old) else { return };
        // A guest who signs in to their opponent's account cannot take both seats.
        if self.setup.players[color.opponent()].id == new.id {
            return;
        }
        if let Some(stakes) = self.setup.stakes {
            stakes.of(color).show_on(&mut new);
        }
        self.handle.players.lock()[color] = new.id;
        self.audience.seat_spectator(new.id, color);
        self.setup.players[color] = new;
        self.take_attendance();
        self.audience.broadcast(&self.snapshot_message(), None);
    }

    fn take_attendance(&mut self) {
        let now = Instant::now();
        for color in Color::ALL {
            self.game.set_presence(color, self.audience.presence(color), now);
        }
        self.check_offerer_is_present();
    }

    /// Leaves the register, unless somebody has the handle and may still send to it.
    fn retire(&self, inbox: &UnboundedReceiver<Message>) -> bool {
        let mut actors = self.games.actors.write();
        // The register's and this actor's own.
        let unused = Arc::strong_count(&self.handle) == 2 && inbox.is_empty();
        unused && actors.remove(&self.setup.id).is_some()
    }
}
