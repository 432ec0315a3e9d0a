//! Open seeks, which are stored as invites so that they wait while their owners are away.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_play::{Clock, PlayerId};
use hex_protocol::{SeekCount, ServerMessage};
use hex_store::{Obstacle, Offer};

use super::invites;
use super::state::Matchmaking;
use crate::games::explain;
use crate::games::invites::{close, describe};
use crate::platform::{Result, SignedIn};
use crate::realtime::Tab;

/// Meets the oldest seek that fits, or else waits.
pub async fn seek(feature: &Matchmaking, tab: &Arc<Tab>, days: u32, ranked: bool) -> Result<()> {
    let _seeking = feature.seeking_days.lock(days).await;
    let open = feature.db.open_seeks(days).await?;
    let (own, others): (Vec<_>, Vec<_>) = open
        .into_iter()
        .filter(|seek| seek.ranked == ranked)
        .map(describe)
        .partition(|seek| seek.inviter.id == tab.player);
    for seek in &others {
        match invites::take(feature, tab, seek).await? {
            Ok(_) => return Ok(()),
            Err(Obstacle::Full(player)) if player == tab.player => {
                return Err(explain(Obstacle::Full(player), player));
            }
            Err(_) => {}
        }
    }
    match own.first() {
        Some(waiting) => tab.send(&ServerMessage::InviteCreated { code: waiting.code }),
        None => {
            let clock = Some(Clock::Correspondence { days });
            invites::create(
                feature,
                tab,
                invites::Terms {
                    offer: Offer { clock, seek: true, ..Offer::default() },
                    position: None,
                    ranked,
                },
            )
            .await?;
        }
    }
    Ok(())
}

/// Withdraws a player's seeks that match. Each `None` matches all.
pub async fn cancel(
    feature: &Matchmaking,
    player: PlayerId,
    ranked: Option<bool>,
    clock: Option<Clock>,
) -> Result<()> {
    feature.db.check()?;
    let open = feature.db.open_invites(player).await?;
    for invite in open.into_iter().map(describe) {
        let has_clock = clock.is_none() || invite.clock == clock;
        if invite.seek && has_clock && ranked.is_none_or(|ranked| invite.ranked == ranked) {
            close(&feature.games, &invite, false).await?;
        }
    }
    Ok(())
}

pub async fn count(
    feature: State<Arc<Matchmaking>>,
    me: Option<SignedIn>,
) -> Result<Json<Vec<SeekCount>>> {
    let (me, mut counts) = (me.map(|me| me.player.id), Vec::new());
    for days in Clock::DAYS {
        let open = feature.db.open_seeks(days).await?;
        let others = || open.iter().filter(|seek| Some(seek.inviter.id) != me);
        let [waiting, waiting_ranked] =
            [false, true].map(|ranked| others().filter(|seek| seek.ranked == ranked).count());
        counts.push(SeekCount { clock: Clock::Correspondence { days }, waiting, waiting_ranked });
    }
    Ok(Json(counts))
}
