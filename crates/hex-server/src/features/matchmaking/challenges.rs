//! Challenges: invites that one named player alone can accept, and is told of.

use std::time::Instant;

use hex_play::{Clock, PlayerId, PlayerKind};
use hex_protocol::inbox::News;
use hex_protocol::{ErrorCode, ServerMessage};
use hex_store::Obstacle;

use super::invites;
use super::state::Matchmaking;
use crate::games::explain;
use crate::games::invites::{close, describe, find};
use crate::notify::Delivery;
use crate::platform::{Counter, Error, Result};
use crate::players::name;
use crate::realtime::{Tab, Tell};

pub async fn create(
    feature: &Matchmaking,
    tab: &Tab,
    to: &str,
    mut terms: invites::Terms,
) -> Result<()> {
    let _counting = feature.counting.lock(tab.player).await;
    let target = admit(feature, tab.player, to, terms.ranked).await?;
    terms.offer.target = Some(target);
    let code = invites::store(feature, tab, terms).await?;
    let invite = Box::new(find(&feature.games, code.as_str()).await?);
    if invite.clock.and_then(Clock::per_move).is_some() {
        feature.inbox.add_soon(target, tab.player, News::Challenged { code }, Delivery::Sent);
    }
    feature.cluster.broadcast(&Tell(target, ServerMessage::Challenged { invite }));
    Ok(())
}

pub async fn decline(feature: &Matchmaking, tab: &Tab, code: &str) -> Result<()> {
    let invite = find(&feature.games, code).await?;
    if invite.target.as_ref().is_none_or(|target| target.id != tab.player) {
        return Err(Error::new(
            ErrorCode::NotYourInvite,
            "Only the player who is challenged can decline.",
        ));
    }
    invites::check_open(&invite, tab)?;
    if !close(&feature.games, &invite, true).await? {
        return Err(explain(Obstacle::InviteSpent, tab.player));
    }
    let delivery =
        invite.clock.and_then(Clock::per_move).map_or(Delivery::Listed, |_| Delivery::Sent);
    feature.inbox.add_soon(
        invite.inviter.id,
        tab.player,
        News::ChallengeDeclined { code: invite.code },
        delivery,
    );
    Ok(())
}

/// Tells a new socket of the challenges that are waiting for its player.
pub async fn greet(feature: &Matchmaking, tab: &Tab) -> Result<()> {
    for invite in feature.db.challenges_to(tab.player).await? {
        tab.send(&ServerMessage::Challenged { invite: Box::new(describe(invite)) });
    }
    Ok(())
}

/// The id of the account named `to`, if `challenger` may challenge it now.
async fn admit(
    feature: &Matchmaking,
    challenger: PlayerId,
    to: &str,
    ranked: bool,
) -> Result<PlayerId> {
    let unknown = || Error::new(ErrorCode::UnknownPlayer, "No other account has that name.");
    let account = feature.db.account_named(&name::key(to)).await?;
    let target = account
        .filter(|account| !account.banned && account.player.id != challenger)
        .ok_or_else(unknown)?
        .player;
    if feature.db.is_hidden(target.id, Some(challenger)).await? {
        return Err(unknown());
    }
    if feature.db.class_with(challenger).await?.is_some_and(|class| !class.open)
        && feature.db.is_hidden(challenger, Some(target.id)).await?
    {
        return Err(explain(Obstacle::OutsideClass, challenger));
    }
    if ranked && target.rating.is_none() {
        return Err(Error::new(
            ErrorCode::AccountRequired,
            "That player has no rating, so cannot play a ranked game.",
        ));
    }
    let both = feature.db.acquaintances(Some(challenger), &[challenger, target.id]).await?;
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
    if feature.db.has_challenged(challenger, target.id).await? {
        let message = "Your last challenge to this player is still open, or was declined less than a minute ago.";
        return Err(Error::new(ErrorCode::AlreadyChallenged, message));
    }
    feature.throttle.charge(&[Counter::Challenges(challenger)], Instant::now())?;
    Ok(target.id)
}
