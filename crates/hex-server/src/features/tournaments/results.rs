//! Counting each game that ends. A pairing is decided once, however often its ending is announced.

use std::sync::Arc;

use hex_core::Color;
use hex_play::{GameId, Origin, Player, Reason, Record};
use hex_protocol::tournament::TournamentNews;
use hex_store::{Ending, StoreError};

use super::snapshot::summarise;
use super::state::Tournaments;
use crate::platform::Result;

pub async fn count_ending(
    feature: Arc<Tournaments>,
    ending: Arc<Ending>,
) -> Result<(), StoreError> {
    let Record { setup, history, .. } = &ending.record;
    let Some(outcome) = history.outcome().filter(|_| setup.origin == Origin::Event) else {
        return Ok(());
    };
    let (ply, mover) = (history.position().ply(), history.position().to_move());
    let (missing, other) = (&setup.players[mover], &setup.players[mover.opponent()]);
    match (outcome.winner, outcome.reason) {
        // It was aborted for want of a first move, or called off, in which case this decides nothing.
        (None, _) => {
            let other_came = ply > 0
                || setup.is_correspondence()
                || other.level.is_some()
                || !feature.presence.online(vec![other.id]).await.is_empty();
            let (winner, absent) = if other_came {
                (Some(mover.opponent()), &[missing][..])
            } else {
                (None, &[missing, other][..])
            };
            forfeit(&feature, setup.id, true, winner, absent).await
        }
        // After a drawn first stone, the clocks run before Black has had to come.
        (Some(Color::White), Reason::Abandonment | Reason::Timeout)
            if ply == 2 && !ending.seen_by.black =>
        {
            forfeit(&feature, setup.id, true, outcome.winner, &[missing]).await
        }
        (winner, _) => {
            feature
                .db
                .decide_pairing(setup.id, true, winner, None)
                .await?
                .inspect(|&id| feature.changed(id));
            Ok(())
        }
    }
}

/// Decides a pairing that was not played. The `absent` are told, and are not paired until they come back.
pub async fn forfeit(
    feature: &Tournaments,
    game: GameId,
    has_started: bool,
    winner: Option<Color>,
    absent: &[&Player],
) -> Result<(), StoreError> {
    let ids: Vec<_> = absent.iter().map(|player| player.id).collect();
    let Some(id) = feature.db.decide_pairing(game, has_started, winner, Some(&ids)).await? else {
        return Ok(());
    };
    feature.changed(id);
    if !absent.is_empty()
        && let Some(row) = feature.db.tournament(id).await?
    {
        let event = summarise(&row)?;
        absent.iter().for_each(|player| feature.tell(&event, player, TournamentNews::Missed));
    }
    Ok(())
}
