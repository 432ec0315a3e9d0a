//! Open seeks, which are stored as invites so that they wait while their owners are away.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_play::{Clock, PlayerId};
use hex_protocol::{Error, SeekCount, ServerMessage};
use hex_store::{Obstacle, Offer};

use crate::accounts::session::SignedIn;
use crate::app::App;
use crate::health::unavailable;
use crate::http::Failure;
use crate::lobby::invites;
use crate::lobby::start::explain;
use crate::sockets::Tab;

/// Meets the oldest seek that fits, or else waits. The caller holds the queue's pairing lock.
pub async fn seek(app: &Arc<App>, tab: &Arc<Tab>, days: u32) -> Result<(), Error> {
    let open = app.store.open_seeks(days).await.map_err(unavailable)?;
    let (own, others): (Vec<_>, Vec<_>) =
        open.into_iter().map(invites::describe).partition(|seek| seek.inviter.id == tab.player);
    for seek in &others {
        match invites::take(app, tab, seek).await? {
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
            invites::create(app, tab, Offer { clock, seek: true, ..Offer::default() }).await?;
        }
    }
    Ok(())
}

/// Withdraws a player's seek at `clock`, or with none all of them.
pub async fn cancel(app: &Arc<App>, player: PlayerId, clock: Option<Clock>) -> Result<(), Error> {
    app.health.check_database()?;
    let open = app.store.open_invites(player).await.map_err(unavailable)?;
    for invite in open.into_iter().map(invites::describe) {
        if invite.seek && (clock.is_none() || invite.clock == clock) {
            invites::close(app, &invite, false).await?;
        }
    }
    Ok(())
}

/// `GET /api/v1/seeks`
pub async fn count(
    State(app): State<Arc<App>>,
    me: Option<SignedIn>,
) -> Result<Json<Vec<SeekCount>>, Failure> {
    let (me, mut counts) = (me.map(|me| me.player.id), Vec::new());
    for days in Clock::DAYS {
        let open = app.store.open_seeks(days).await?;
        let waiting = open.iter().filter(|seek| Some(seek.inviter.id) != me).count();
        counts.push(SeekCount {
            clock: Clock::Correspondence { days },
            waiting,
            waiting_ranked: 0,
        });
    }
    Ok(Json(counts))
}
