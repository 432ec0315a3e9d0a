//! Reading and closing invites, which several features do.

use hex_play::PlayerId;
use hex_protocol::{ErrorCode, Invite, InviteState, ServerMessage, millis};
use hex_store::Offer;

use super::registry::Games;
use crate::platform::{Error, Result};
use crate::realtime::Tell;

/// Withdraws or declines an invite. False if it has been accepted.
pub async fn close(games: &Games, invite: &Invite, declined: bool) -> Result<bool> {
    let code = invite.code;
    let closed = games.db.cancel_invite(code, declined).await?;
    match declined {
        _ if !closed => {}
        true => tell_parties(games, invite, ServerMessage::InviteDeclined { code }),
        false => tell_parties(games, invite, ServerMessage::InviteCancelled { code }),
    }
    Ok(closed)
}

pub fn tell_parties(games: &Games, invite: &Invite, message: ServerMessage) {
    for party in invite.target.iter().chain([&invite.inviter]) {
        games.cluster.broadcast(&Tell(party.id, message.clone()));
    }
}

pub async fn find(games: &Games, code: &str) -> Result<Invite> {
    let stored = match code.parse() {
        Ok(code) => games.db.invite(code).await?,
        Err(_) => None,
    };
    let message = "There is no such invite. Check that you have the whole link.";
    stored.map(describe).ok_or_else(|| Error::new(ErrorCode::UnknownInvite, message))
}

/// Withdraws the challenges that a player has sent and declines those sent to them, all or only those
/// with one `other` player.
pub async fn close_challenges(
    games: &Games,
    player: PlayerId,
    other: Option<PlayerId>,
) -> Result<()> {
    let open = [games.db.open_invites(player).await?, games.db.challenges_to(player).await?];
    for invite in open.into_iter().flatten().map(describe) {
        let Some(target) = invite.target.as_ref().map(|target| target.id) else { continue };
        if other.is_none_or(|other| [invite.inviter.id, target].contains(&other)) {
            close(games, &invite, target == player).await?;
        }
    }
    Ok(())
}

pub fn describe(stored: hex_store::Invite) -> Invite {
    let hex_store::Invite {
        code,
        inviter,
        offer,
        target,
        position,
        ranked,
        expires_in,
        declined,
        cancelled,
        game,
    } = stored;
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
        position,
        ranked,
        state,
        expires_in_ms: millis(expires_in),
        game,
    }
}
