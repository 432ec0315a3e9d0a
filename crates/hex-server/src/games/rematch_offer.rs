//! Who has offered a rematch. Storing the offer and starting the game are the matchmaking feature's job.

use std::sync::Arc;

use hex_play::GameId;
use hex_protocol::ErrorCode;
use hex_protocol::inbox::News;
use hex_store::Obstacle;

use super::actor::{Actor, Rematch};
use super::handle::Agreement;
use super::obstacles::explain;
use crate::platform::{Error, Result};
use crate::realtime::Tab;

impl Actor {
    /// A built-in bot has always offered one.
    pub fn answer_rematch(&mut self, tab: Arc<Tab>, wanted: bool) -> Result<Option<Agreement>> {
        let ((color, _), rules) = (self.handle.side_of(tab.player)?, self.game.rules());
        if !self.is_over() {
            return Err(Error::new(
                ErrorCode::GameNotFinished,
                "A rematch has to wait until this game is over.",
            ));
        }
        let opponent_tab = match &self.rematch {
            _ if !wanted => {
                self.settle_rematch(None);
                return Ok(None);
            }
            _ if !rules.rematch => {
                return Err(Error::new(ErrorCode::NoRematch, "This game has no rematch."));
            }
            Rematch::Started(_) => return Err(explain(Obstacle::RematchStarted, tab.player)),
            Rematch::Offered(by, opponent_tab) if *by != color => opponent_tab.clone(),
            _ if self.setup.bot().is_some() => None,
            earlier => {
                if earlier.offered_by().is_none() {
                    self.tell_absent(
                        color.opponent(),
                        News::RematchOffered { game: self.setup.id },
                    );
                }
                self.rematch = Rematch::Offered(color, Some(tab));
                return Ok(None);
            }
        };
        Ok(Some(Agreement { earlier: self.setup.clone(), rules, opponent_tab }))
    }

    pub fn settle_rematch(&mut self, game: Option<GameId>) {
        self.rematch = game.or(self.rematch.game()).map_or(Rematch::None, Rematch::Started);
    }

    /// A correspondence offer outlasts its maker's visit, but must not take their tab from another page.
    pub fn check_offerer_is_present(&mut self) {
        if let Some(by) = self.rematch.offered_by().filter(|&by| !self.game.is_present(by)) {
            self.rematch = if self.setup.is_correspondence() {
                Rematch::Offered(by, None)
            } else {
                Rematch::None
            };
        }
    }
}
