//! Another game between the same players, with colours exchanged.

use std::sync::Arc;

use hex_core::ByColor;
use hex_play::Origin;
use hex_store::Obstacle;

use super::bots;
use super::state::Matchmaking;
use crate::games::{Agreement, Message, Plan, Seat, explain};
use crate::platform::Result;
use crate::realtime::Tab;

/// Offers a rematch, or starts it if the opponent has offered one too. With `wanted` false, it withdraws
/// or declines the offer.
pub async fn answer(feature: &Matchmaking, tab: &Arc<Tab>, game: &str, wanted: bool) -> Result<()> {
    let handle = feature.games.open_for(tab, game).await?;
    let (color, opponent) = handle.side_of(tab.player)?;
    if wanted && !feature.games.bots.iter().any(|bot| bot.id == opponent) {
        match feature.db.acquaintances(Some(tab.player), &[opponent]).await?.pop() {
            Some(known) if known.blocks_viewer || known.blocked == Some(true) => {
                return Err(explain(Obstacle::Blocked, tab.player));
            }
            Some(_)
                if feature.db.sanctions_on(opponent).await?.is_some_and(|state| !state.banned) => {}
            _ => return Err(explain(Obstacle::Gone(opponent), tab.player)),
        }
    }
    let agreement = handle.ask(|reply| Message::Rematch(tab.clone(), wanted, reply)).await??;
    if handle.is_correspondence {
        let offer = (wanted && agreement.is_none()).then_some(color);
        feature.db.set_rematch_offer(handle.id, offer).await?;
    }
    let Some(Agreement { earlier, rules, opponent_tab }) = agreement else { return Ok(()) };
    if earlier.bot().is_some() {
        bots::check_room(feature, tab.player).await?;
    }
    let (mut opponent, mut rules) =
        (Seat { player: opponent, tab: opponent_tab }, rules.for_rematch());
    if rules.strength.is_some() {
        (opponent.player, rules.strength) =
            bots::matched_to(feature, tab.player, color.opponent()).await?;
    }
    let seats = ByColor::from_side(color.opponent(), tab.into(), opponent);
    let plan = Plan::new(seats, earlier.clock, Origin::Rematch(earlier.id), false);
    let started = feature.games.start(Plan { rules, private: earlier.private, ..plan }).await?;
    handle.send(Message::RematchSettled(started.ok()));
    started.map(drop).map_err(|obstacle| explain(obstacle, tab.player))
}
