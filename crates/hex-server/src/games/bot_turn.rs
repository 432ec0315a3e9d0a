//! Asking the engine for a game's bot moves and hints, without holding up its actor.

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hex_core::{Cell, Color};
use hex_engine::{Level, Strength};
use hex_play::Command;
use hex_protocol::ServerMessage;
use tokio_util::task::AbortOnDropHandle;

use super::actor::{Actor, Hint, Thinking};
use super::handle::Message;
use crate::engine::pace::{self, Pace};
use crate::platform::Result;
use crate::realtime::Tab;

const RECHECK_EVERY: Duration = Duration::from_secs(1);

impl Actor {
    /// A bot cannot be played during a game with a person, so its game's clock waits. That other game may
    /// be on any node, and so this returns when to look again.
    pub fn hold_for_other_game(&mut self, now: Instant) -> Option<Instant> {
        let bot = self.setup.bot().filter(|_| {
            self.setup.clock.is_some() && self.game.rules().practice && !self.is_over()
        })?;
        let is_busy =
            self.games.embargo.check_player(self.setup.players[bot.opponent()].id).is_err();
        self.game.set_held(is_busy, now);
        Some(now + RECHECK_EVERY)
    }

    /// Sets the bot thinking if it is to move and is not thinking already.
    pub fn prompt_bot(&mut self, now: Instant) {
        let (seq, position) = (self.game.history().seq(), self.game.history().position());
        if self.thinking.seq != seq {
            self.thinking = Thinking { seq, ..Thinking::default() };
        }
        if !self.game.awaits_bot() || self.thinking.reply.is_some() {
            return;
        }
        let bot = position.to_move();
        let Some(level) = self.setup.players[bot].level.and_then(Level::new) else { return };
        let strength =
            self.game.rules().strength.and_then(Strength::from_hundredths).unwrap_or(level.into());
        let pace =
            Pace::new(self.game.remaining(now).map(|remaining| remaining[bot]), &mut rand::rng());
        let (games, handle, position) = (self.games.clone(), self.handle.clone(), position.clone());
        self.thinking.reply = Some(AbortOnDropHandle::new(tokio::spawn(async move {
            let thought = games.pool.think(position, strength, pace.budget).await;
            // Its clock is charged for thinking, and not for waiting in the queue.
            let at = now + thought.took.max(pace.pause);
            tokio::time::sleep_until(at.into()).await;
            handle.send(Message::BotMove { seq, cell: thought.cell, at });
        })));
    }

    /// Refuses a person's legal move if the bot's reply to it would be help in a live game.
    pub fn check_bot_may_reply(&self, tab: &Tab, command: Command) -> Result<()> {
        let (Command::Move { cell, .. }, Some(_)) = (command, self.setup.bot()) else {
            return Ok(());
        };
        let mut next = self.game.history().position().clone();
        match next.play(cell) {
            Ok(()) if next.winner().is_none() => self.games.embargo.check(tab.player, next.board()),
            _ => Ok(()),
        }
    }

    /// A position is searched once, however often its hint is asked for.
    pub fn hint(&mut self, color: Color, tab: &Arc<Tab>) -> Result<()> {
        self.game.check_hint(color)?;
        self.games.embargo.check(tab.player, self.game.history().position().board())?;
        let seq = self.game.history().seq();
        match &mut self.thinking.hint {
            Hint::Found(cell) => {
                tab.send(&ServerMessage::Hint { game: self.setup.id, seq, cell: *cell })
            }
            Hint::Sought { askers, .. } => {
                askers.retain(|asker| asker != tab);
                askers.push(tab.clone());
            }
            Hint::Unasked => {
                let (games, handle) = (self.games.clone(), self.handle.clone());
                let position = self.game.history().position().clone();
                let search = AbortOnDropHandle::new(tokio::spawn(async move {
                    let thought =
                        games.pool.think(position, pace::HINT_LEVEL.into(), pace::HINT_BUDGET);
                    handle.send(Message::Hint { seq, cell: thought.await.cell });
                }));
                self.thinking.hint = Hint::Sought { askers: vec![tab.clone()], _search: search };
            }
        }
        Ok(())
    }

    pub fn hint_found(&mut self, seq: u32, cell: Cell) {
        if seq == self.thinking.seq
            && let Hint::Sought { askers, .. } =
                mem::replace(&mut self.thinking.hint, Hint::Found(cell))
        {
            let hint = ServerMessage::Hint { game: self.setup.id, seq, cell };
            askers.iter().for_each(|tab| tab.send(&hint));
        }
    }
}
