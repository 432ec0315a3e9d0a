//! Games by link. Reading an invite never takes its seat: only `accept_invite` does.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_core::ByColor;
use hex_play::{Clock, GameId, InviteCode, Origin};
use hex_protocol::{Error, ErrorCode, Invite, InviteState, ServerMessage, millis};
use hex_store::{Obstacle, Offer};

use super::start::{Plan, Seat, explain, start};
use crate::accounts::session::SignedIn;
use crate::app::App;
use crate::health::unavailable;
use crate::http::{Failure, Segment};
use crate::nodes::{Notice, everywhere};
use crate::sockets::Tab;

/// Stores an invite, and gives its code to the tab.
pub async fn create(app: &App, tab: &Tab, offer: Offer) -> Result<InviteCode, Error> {
    offer.clock.map(Clock::check).transpose()?;
    let (code, most) = (InviteCode::random(&mut rand::rng()), app.limits.open_invites);
    let open = app.store.create_invite(code, tab.player, offer, most).await.map_err(unavailable)?;
    if open.len() >= most {
        let message = format!("You have {} open invites. Cancel one first.", open.len());
        return Err(Error::new(ErrorCode::TooManyInvites, message));
    }
    let mut made_here = tab.invites.lock();
    made_here.retain(|earlier| open.contains(earlier));
    // A seek may be met days later, when its tab is busy with something else.
    made_here.extend((!offer.seek).then_some(code));
    tab.send(&ServerMessage::InviteCreated { code });
    Ok(code)
}

pub async fn accept(app: &Arc<App>, tab: &Arc<Tab>, code: &str) -> Result<(), Error> {
    let invite = find(app, code).await?;
    check_open(&invite, tab)?;
    if invite.inviter.id == tab.player {
        let message = "This is your own invite. Send its link to a friend.";
        return Err(Error::new(ErrorCode::OwnInvite, message));
    }
    if invite.target.as_ref().is_some_and(|target| target.id != tab.player) {
        return Err(Error::new(ErrorCode::NotYourInvite, "This challenge is for someone else."));
    }
    match take(app, tab, &invite).await? {
        Ok(game) if invite.target.is_some() => {
            tell_parties(app, &invite, ServerMessage::InviteAccepted { code: invite.code, game })
        }
        Ok(_) => {}
        Err(obstacle) => {
            // If it was spent just now, say how.
            check_open(&find(app, code).await?, tab)?;
            return Err(explain(obstacle, tab.player));
        }
    }
    Ok(())
}

/// Starts an invite's game.
pub async fn take(
    app: &Arc<App>,
    tab: &Arc<Tab>,
    invite: &Invite,
) -> Result<Result<GameId, Obstacle>, Error> {
    let inviter = Seat { player: invite.inviter.id, tab: None };
    let seats = ByColor::from_side(invite.color.pick(&mut rand::rng()), inviter, tab.into());
    let origin = if invite.seek { Origin::Queue } else { Origin::Invite };
    let plan = Plan::casual(seats, invite.clock, origin);
    start(app, Plan { invite: Some(invite.code), private: invite.private, ..plan }).await
}

pub async fn cancel(app: &Arc<App>, tab: &Tab, code: &str) -> Result<(), Error> {
    let invite = find(app, code).await?;
    if invite.inviter.id != tab.player {
        return Err(Error::new(ErrorCode::NotYourInvite, "Only its maker can cancel an invite."));
    }
    close(app, &invite, false)
        .await?
        .then_some(())
        .ok_or_else(|| explain(Obstacle::InviteSpent, tab.player))
}

/// Withdraws or declines an invite. False if it has been accepted.
pub async fn close(app: &Arc<App>, invite: &Invite, declined: bool) -> Result<bool, Error> {
    let code = invite.code;
    let closed = app.store.cancel_invite(code, declined).await.map_err(unavailable)?;
    match declined {
        _ if !closed => {}
        true => tell_parties(app, invite, ServerMessage::InviteDeclined { code }),
        false => tell_parties(app, invite, ServerMessage::InviteCancelled { code }),
    }
    Ok(closed)
}

fn tell_parties(app: &Arc<App>, invite: &Invite, message: ServerMessage) {
    for party in invite.target.iter().chain([&invite.inviter]) {
        everywhere(app, Notice::Tell(party.id, Box::new(message.clone())));
    }
}

/// `GET /api/v1/invites/{code}`
pub async fn show(
    State(app): State<Arc<App>>,
    Segment(code): Segment,
) -> Result<Json<Invite>, Failure> {
    Ok(Json(find(&app, &code).await?))
}

/// `GET /api/v1/me/invites`
pub async fn mine(
    State(app): State<Arc<App>>,
    SignedIn { player, .. }: SignedIn,
) -> Result<Json<Vec<Invite>>, Failure> {
    Ok(Json(app.store.open_invites(player.id).await?.into_iter().map(describe).collect()))
}

pub async fn find(app: &App, code: &str) -> Result<Invite, Error> {
    let stored = match code.parse() {
        Ok(code) => app.store.invite(code).await.map_err(unavailable)?,
        Err(_) => None,
    };
    let message = "There is no such invite. Check that you have the whole link.";
    stored.map(describe).ok_or_else(|| Error::new(ErrorCode::UnknownInvite, message))
}

pub fn check_open(invite: &Invite, tab: &Tab) -> Result<(), Error> {
    Err(match invite.state {
        InviteState::Open => return Ok(()),
        InviteState::Accepted => explain(Obstacle::InviteSpent, tab.player),
        InviteState::Cancelled => {
            Error::new(ErrorCode::InviteCancelled, "This invite was cancelled.")
        }
        InviteState::Declined => {
            Error::new(ErrorCode::InviteDeclined, "This challenge was declined.")
        }
        InviteState::Expired => Error::new(ErrorCode::InviteExpired, "This invite has expired."),
    })
}

pub fn describe(stored: hex_store::Invite) -> Invite {
    let hex_store::Invite { code, inviter, offer, target, expires_in, declined, cancelled, game } =
        stored;
    let Offer { color, clock, private, seek, .. } = offer;
    let state = match game {
        Some(_) => InviteState::Accepted,
        None if declined => InviteState::Declined,
        None if cancelled => InviteState::Cancelled,
        None if expires_in.is_zero() => InviteState::Expired,
        None => InviteState::Open,
    };
    Invite {
        code,
        inviter,
        color,
        clock,
        target,
        seek,
        private,
        state,
        expires_in_ms: millis(expires_in),
        game,
    }
}
