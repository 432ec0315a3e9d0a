//! Another game between the same players, with colours exchanged.

use std::sync::Arc;

use hex_core::{ByColor, Color};
use hex_play::{GameId, Origin};
use hex_protocol::{Error, ErrorCode};
use hex_store::Obstacle;

use super::actor::Actor;
use crate::bots;
use crate::lobby::start::{Plan, Seat, explain, start};
use crate::sockets::Tab;

pub(super) enum Rematch {
    None,
    /// An offer is not stored. It lasts while its maker has the game open.
    Offered(Color, Arc<Tab>),
    Started(GameId),
}

impl Rematch {
    pub fn offered_by(&self) -> Option<Color> {
        if let Rematch::Offered(color, _) = self { Some(*color) } else { None }
    }

    pub fn game(&self) -> Option<GameId> {
        if let Rematch::Started(game) = self { Some(*game) } else { None }
    }

    pub fn drop_offer_if(&mut self, test: impl FnOnce(Color) -> bool) {
        if self.offered_by().is_some_and(test) {
            *self = Rematch::None;
        }
    }
}

impl Actor {
    /// Offers a rematch, or starts it if the opponent has offered too. A bot always has.
    pub async fn offer_rematch(&mut self, color: Color, tab: &Arc<Tab>) -> Result<(), Error> {
        self.check_over()?;
        let opponent_tab = match &self.rematch {
            Rematch::Started(_) => return Err(explain(Obstacle::RematchStarted, tab.player)),
            Rematch::Offered(by, opponent_tab) if *by != color => Some(opponent_tab.clone()),
            _ if self.setup.bot().is_some() => {
                bots::check_room(&self.app, tab.player).await?;
                None
            }
            _ => {
                self.rematch = Rematch::Offered(color, tab.clone());
                return Ok(());
            }
        };
        let opponent = Seat { player: self.setup.players[color.opponent()].id, tab: opponent_tab };
        let seats = ByColor::from_side(color.opponent(), tab.into(), opponent);
        let plan = Plan {
            private: self.setup.private,
            ..Plan::casual(seats, self.setup.clock, Origin::Rematch(self.setup.id))
        };
        let started = start(&self.app, plan).await?;
        self.rematch = started.map_or(Rematch::None, Rematch::Started);
        started.map(drop).map_err(|obstacle| explain(obstacle, tab.player))
    }

    /// Withdraws one's own offer, or declines the opponent's.
    pub fn cancel_rematch(&mut self) -> Result<(), Error> {
        self.check_over()?;
        self.rematch.drop_offer_if(|_| true);
        Ok(())
    }

    fn check_over(&self) -> Result<(), Error> {
        let message = "A rematch has to wait until this game is over.";
        self.is_over().then_some(()).ok_or_else(|| Error::new(ErrorCode::GameNotFinished, message))
    }
}
