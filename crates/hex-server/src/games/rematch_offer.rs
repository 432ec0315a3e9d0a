//! Who has offered a rematch. Starting it is the matchmaking feature's job.

use std::sync::Arc;

use hex_play::GameId;
use hex_protocol::ErrorCode;
use hex_store::Obstacle;

use super::actor::{Actor, Rematch};
use super::handle::Agreement;
use super::obstacles::explain;
use crate::platform::{Error, Result};
use crate::realtime::Tab;

impl Actor {
    /// A built-in bot has always offered one.
    pub fn offer_rematch(&mut self, tab: Arc<Tab>) -> Result<Option<Agreement>> {
        let (color, rules) = (self.color_of(&tab)?, self.game.rules());
        self.check_over()?;
        let opponent_tab = match &self.rematch {
            _ if !rules.rematch => {
                return Err(Error::new(ErrorCode::NoRematch, "This game has no rematch."));
            }
            Rematch::Started(_) => return Err(explain(Obstacle::RematchStarted, tab.player)),
            Rematch::Offered(by, opponent_tab) if *by != color => Some(opponent_tab.clone()),
            _ if self.setup.bot().is_some() => None,
            _ => {
                self.rematch = Rematch::Offered(color, tab);
                return Ok(None);
            }
        };
        Ok(Some(Agreement { earlier: self.setup.clone(), rules, color, opponent_tab }))
    }

    pub fn settle_rematch(&mut self, game: Option<GameId>) {
        self.rematch = game.or(self.rematch.game()).map_or(Rematch::None, Rematch::Started);
    }

    /// Withdraws one's own offer, or declines the opponent's.
    pub fn cancel_rematch(&mut self) -> Result<()> {
        self.check_over()?;
        self.rematch.drop_offer_if(|_| true);
        Ok(())
    }

    fn check_over(&self) -> Result<()> {
        let message = "A rematch has to wait until this game is over.";
        self.is_over().then_some(()).ok_or_else(|| Error::new(ErrorCode::GameNotFinished, message))
    }
}
