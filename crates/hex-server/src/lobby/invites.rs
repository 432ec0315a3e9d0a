//! Games by link. Reading an invite never takes its seat: only `accept_invite` does.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_core::ByColor;
use hex_play::{Clock, ColorChoice, InviteCode, Origin};
use hex_protocol::{Error, ErrorCode, Invite, InviteState, ServerMessage, millis};
use hex_store::Obstacle;

use super::start::{Plan, Seat, explain, start};
use crate::accounts::session::SignedIn;
use crate::app::App;
use crate::health::unavailable;
use crate::http::{Failure, Segment};
use crate::nodes::{Notice, everywhere};
use crate::sockets::Tab;

pub async fn create(
    app: &App,
    tab: &Tab,
    color: ColorChoice,
    clock: Option<Clock>,
) -> Result<(), Error> {
    clock.map(Clock::check).transpose()?;
    let (code, most) = (InviteCode::random(&mut rand::rng()), app.limits.open_invites);
    let open =
        app.store.create_invite(code, tab.player, color, clock, most).await.map_err(unavailable)?;
    if open.len() >= app.limits.open_invites {
        let message = format!("You have {} open invites. Cancel one first.", open.len());
        return Err(Error::new(ErrorCode::TooManyInvites, message));
    }
    let mut made_here = tab.invites.lock();
    made_here.retain(|earlier| open.contains(earlier));
    made_here.push(code);
    tab.send(&ServerMessage::InviteCreated { code });
    Ok(())
}

pub async fn accept(app: &Arc<App>, tab: &Arc<Tab>, code: &str) -> Result<(), Error> {
    let invite = find(app, code).await?;
    check_open(&invite, tab)?;
    if invite.inviter.id == tab.player {
        let message = "This is your own invite. Send its link to a friend.";
        return Err(Error::new(ErrorCode::OwnInvite, message));
    }
    let inviter = Seat { player: invite.inviter.id, tab: None };
    let seats = ByColor::from_side(invite.color.pick(&mut rand::rng()), inviter, tab.into());
    let plan =
        Plan { invite: Some(invite.code), ..Plan::casual(seats, invite.clock, Origin::Invite) };
    if let Err(obstacle) = start(app, plan).await? {
        // If it was spent just now, say how.
        check_open(&find(app, code).await?, tab)?;
        return Err(explain(obstacle, tab.player));
    }
    Ok(())
}

pub async fn cancel(app: &Arc<App>, tab: &Tab, code: &str) -> Result<(), Error> {
    let invite = find(app, code).await?;
    if invite.inviter.id != tab.player {
        return Err(Error::new(ErrorCode::NotYourInvite, "Only its maker can cancel an invite."));
    }
    if !app.store.cancel_invite(invite.code).await.map_err(unavailable)? {
        return Err(explain(Obstacle::InviteSpent, tab.player));
    }
    let cancelled = ServerMessage::InviteCancelled { code: invite.code };
    everywhere(app, Notice::Tell(tab.player, Box::new(cancelled)));
    Ok(())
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

fn check_open(invite: &Invite, tab: &Tab) -> Result<(), Error> {
    Err(match invite.state {
        InviteState::Open => return Ok(()),
        InviteState::Accepted => explain(Obstacle::InviteSpent, tab.player),
        InviteState::Cancelled => {
            Error::new(ErrorCode::InviteCancelled, "This invite was cancelled.")
        }
        InviteState::Expired => Error::new(ErrorCode::InviteExpired, "This invite has expired."),
    })
}

pub fn describe(stored: hex_store::Invite) -> Invite {
    let hex_store::Invite { code, inviter, color, clock, expires_in, cancelled, game } = stored;
    let state = match game {
        Some(_) => InviteState::Accepted,
        None if cancelled => InviteState::Cancelled,
        None if expires_in.is_zero() => InviteState::Expired,
        None => InviteState::Open,
    };
    Invite { code, inviter, color, clock, state, expires_in_ms: millis(expires_in), game }
}
