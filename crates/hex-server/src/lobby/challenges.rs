//! Challenges: invites that one named player alone can accept, and is told of.

use std::sync::Arc;
use std::time::Instant;

use hex_play::{Clock, PlayerId, PlayerKind};
use hex_protocol::{Error, ErrorCode, ServerMessage};
use hex_store::{Obstacle, Offer};

use super::invites;
use super::start::explain;
use crate::accounts::name;
use crate::accounts::throttle::Counter;
use crate::app::App;
use crate::correspondence::notices::{self, News};
use crate::health::unavailable;
use crate::nodes::{Notice, everywhere};
use crate::sockets::Tab;

pub async fn create(app: &Arc<App>, tab: &Tab, to: &str, offer: Offer) -> Result<(), Error> {
    let target = admit(app, tab.player, to).await?;
    let code = invites::create(app, tab, Offer { target: Some(target), ..offer }).await?;
    let invite = Box::new(invites::find(app, code.as_str()).await?);
    if offer.clock.and_then(Clock::per_move).is_some() {
        notices::send(app, target, &invite.inviter, News::Challenge(code));
    }
    everywhere(app, Notice::Tell(target, Box::new(ServerMessage::Challenged { invite })));
    Ok(())
}

pub async fn decline(app: &Arc<App>, tab: &Tab, code: &str) -> Result<(), Error> {
    let invite = invites::find(app, code).await?;
    if invite.target.as_ref().is_none_or(|target| target.id != tab.player) {
        return Err(Error::new(
            ErrorCode::NotYourInvite,
            "Only the player who is challenged can decline.",
        ));
    }
    invites::check_open(&invite, tab)?;
    let declined = invites::close(app, &invite, true).await?;
    declined.then_some(()).ok_or_else(|| explain(Obstacle::InviteSpent, tab.player))
}

/// Declines whatever `challenger` has open against `target`.
pub async fn decline_all(
    app: &Arc<App>,
    challenger: PlayerId,
    target: PlayerId,
) -> Result<(), Error> {
    let open = app.store.open_invites(challenger).await.map_err(unavailable)?;
    for invite in open.into_iter().filter(|invite| invite.offer.target == Some(target)) {
        invites::close(app, &invites::describe(invite), true).await?;
    }
    Ok(())
}

/// The id of the account named `to`, if `challenger` may challenge it now.
async fn admit(app: &App, challenger: PlayerId, to: &str) -> Result<PlayerId, Error> {
    let unknown = || Error::new(ErrorCode::UnknownPlayer, "No other account has that name.");
    let account = app.store.account_named(&name::key(to)).await.map_err(unavailable)?;
    let target = account
        .filter(|account| !account.banned && account.player.id != challenger)
        .ok_or_else(unknown)?
        .player;
    let both = app
        .store
        .acquaintances(Some(challenger), &[challenger, target.id])
        .await
        .map_err(unavailable)?;
    // A guest costs nothing to make, so a block means nothing to one.
    if target.kind != PlayerKind::Bot && both.iter().any(|one| one.player.kind == PlayerKind::Guest)
    {
        return Err(Error::new(
            ErrorCode::AccountRequired,
            "Sign up to challenge a person. A guest can send an invite's link.",
        ));
    }
    if both.iter().any(|one| one.blocks_viewer || one.blocked == Some(true)) {
        return Err(explain(Obstacle::Blocked, challenger));
    }
    if app.store.has_challenged(challenger, target.id).await.map_err(unavailable)? {
        let message = "Your last challenge to this player is still open, or was declined less than a minute ago.";
        return Err(Error::new(ErrorCode::AlreadyChallenged, message));
    }
    app.accounts.throttle.charge(&[Counter::Challenges(challenger)], Instant::now())?;
    Ok(target.id)
}
