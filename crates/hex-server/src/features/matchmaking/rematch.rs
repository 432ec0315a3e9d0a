//! Another game between the same players, with colours exchanged.

use std::sync::Arc;

use hex_core::ByColor;
use hex_play::Origin;

use super::bots;
use super::state::Matchmaking;
use crate::games::{Agreement, Message, Plan, Seat, explain};
use crate::platform::Result;
use crate::realtime::Tab;

/// Offers a rematch, or starts it if the opponent has offered one too.
pub async fn offer(feature: &Matchmaking, tab: &Arc<Tab>, game: &str) -> Result<()> {
    let handle = feature.games.open_for(tab, game).await?;
    let agreement = handle.ask(|reply| Message::OfferRematch(tab.clone(), reply)).await??;
    let Some(Agreement { earlier, rules, color, opponent_tab }) = agreement else { return Ok(()) };
    if earlier.bot().is_some() {
        bots::check_room(feature, tab.player).await?;
    }
    let opponent = Seat { player: earlier.players[color.opponent()].id, tab: opponent_tab };
    let seats = ByColor::from_side(color.opponent(), tab.into(), opponent);
    let plan = Plan::new(seats, earlier.clock, Origin::Rematch(earlier.id), false);
    let started = feature
        .games
        .start(Plan { rules: rules.for_rematch(), private: earlier.private, ..plan })
        .await?;
    handle.send(Message::RematchSettled(started.ok()));
    started.map(drop).map_err(|obstacle| explain(obstacle, tab.player))
}
