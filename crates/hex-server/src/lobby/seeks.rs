//! Quick match.

use std::sync::Arc;

use hex_core::ByColor;
use hex_play::{Clock, ClockError, Origin, Seek};
use hex_protocol::{Error, ErrorCode, ServerMessage};
use hex_store::Obstacle;

use super::Lobby;
use super::start::{Plan, explain, start};
use crate::app::App;
use crate::health::unavailable;
use crate::sockets::Tab;

pub async fn seek(
    app: &Arc<App>,
    tab: &Arc<Tab>,
    ranked: bool,
    clock: Option<Clock>,
) -> Result<(), Error> {
    if ranked {
        return Err(Error::new(ErrorCode::AccountRequired, "Guests play casual games only."));
    }
    let clock = clock.ok_or(ClockError::NotQuickMatch)?;
    clock.check_for_seek()?;
    let player = tab.player.id;

    let _pairing = app.lobby.pairing.lock().await;
    if app.store.live_game_of(player).await.map_err(unavailable)?.is_some() {
        return Err(explain(Obstacle::Busy(player), &tab.player));
    }
    while let Some(partner) = app.lobby.partner_or_wait(tab, clock) {
        let own_run = app.store.color_run(player).await.map_err(unavailable)?;
        let other_run = app.store.color_run(partner.player.id).await.map_err(unavailable)?;
        let color = own_run.color_against(other_run, &mut rand::rng());
        let seats = ByColor::from_side(color, tab.into(), (&partner).into());
        match start(app, Plan { seats, clock: Some(clock), origin: Origin::Queue, invite: None })
            .await?
        {
            Ok(_) => break,
            // An invite or a rematch got to the partner first.
            Err(Obstacle::Busy(busy)) if busy != player => {
                app.lobby.end_seeks(|seek| seek.player == busy)
            }
            Err(obstacle) => return Err(explain(obstacle, &tab.player)),
        }
    }
    Ok(())
}

/// Ends the tab's seek at `clock`, or with no clock all of the player's seeks.
pub async fn cancel(app: &App, tab: &Arc<Tab>, clock: Option<Clock>) {
    let _pairing = app.lobby.pairing.lock().await;
    app.lobby.end_seeks(|seek| match clock {
        Some(clock) => seek.tab == *tab && seek.clock == clock,
        None => seek.player == tab.player.id,
    });
}

impl Lobby {
    /// Finds someone to play, or else joins the queue.
    fn partner_or_wait(&self, tab: &Arc<Tab>, clock: Clock) -> Option<Arc<Tab>> {
        let mut partner = None;
        self.update(|state| {
            state.queue.remove(|seek| seek.tab.is_closed());
            partner = state.queue.partner(tab.player.id, clock).map(|seek| seek.tab.clone());
            if partner.is_none() {
                state.queue.add(Seek { player: tab.player.id, clock, tab: tab.clone() });
                tab.send(&ServerMessage::Seeking { clocks: state.queue.clocks_of(tab) });
            }
        });
        partner
    }

    /// Ends the seeks that pass `test`, and tells their tabs what is left.
    pub(super) fn end_seeks(&self, test: impl FnMut(&Seek<Arc<Tab>>) -> bool) {
        self.update(|state| {
            let mut ended = state.queue.remove(test);
            ended.dedup_by_key(|seek| seek.tab.id);
            for Seek { tab, .. } in ended {
                tab.send(&ServerMessage::Seeking { clocks: state.queue.clocks_of(&tab) });
            }
        });
    }
}
