//! Games by link. Reading an invite never takes its seat: only `accept_invite` does.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_core::ByColor;
use hex_play::{Clock, ColorChoice, GameId, InviteCode, Origin, PlayerId, StartPosition};
use hex_protocol::{ErrorCode, Invite, InviteState, ServerMessage};
use hex_store::{Obstacle, Offer};

use super::state::Matchmaking;
use crate::games::invites::{close, describe, find, tell_parties};
use crate::games::{Plan, Seat, explain};
use crate::platform::{Error, Result, Segment, SignedIn};
use crate::players::roles;
use crate::realtime::Tab;

/// The game that an invite is for.
#[derive(Default)]
pub struct Terms {
    pub offer: Offer,
    pub position: Option<StartPosition>,
    pub ranked: bool,
}

pub async fn create(feature: &Matchmaking, tab: &Tab, terms: Terms) -> Result<()> {
    let _counting = feature.counting.lock(tab.player).await;
    store(feature, tab, terms).await.map(drop)
}

/// Stores an invite, and gives its code to the tab. The caller holds the player's `counting` lock.
pub async fn store(feature: &Matchmaking, tab: &Tab, terms: Terms) -> Result<InviteCode> {
    let Terms { mut offer, position, ranked } = terms;
    position.as_ref().map(StartPosition::position).transpose()?;
    if ranked {
        check_ranked(offer, position.is_some())?;
        standing(feature, tab.player).await?;
        offer.color = ColorChoice::Random;
    }
    offer.clock.map(Clock::check).transpose()?;
    let (code, most) = (InviteCode::random(&mut rand::rng()), feature.limits.open_invites);
    let open = feature
        .db
        .create_invite_with(code, tab.player, offer, position.as_ref(), ranked, most)
        .await?;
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

pub async fn accept(feature: &Matchmaking, tab: &Arc<Tab>, code: &str) -> Result<()> {
    let invite = find(&feature.games, code).await?;
    check_open(&invite, tab)?;
    if invite.inviter.id == tab.player {
        let message = "This is your own invite. Send its link to a friend.";
        return Err(Error::new(ErrorCode::OwnInvite, message));
    }
    if invite.target.as_ref().is_some_and(|target| target.id != tab.player) {
        return Err(Error::new(ErrorCode::NotYourInvite, "This challenge is for someone else."));
    }
    match take(feature, tab, &invite).await? {
        Ok(game) if invite.target.is_some() => tell_parties(
            &feature.games,
            &invite,
            ServerMessage::InviteAccepted { code: invite.code, game },
        ),
        Ok(_) => {}
        Err(obstacle) => {
            // If it was spent just now, say how.
            check_open(&find(&feature.games, code).await?, tab)?;
            return Err(explain(obstacle, tab.player));
        }
    }
    Ok(())
}

/// Starts an invite's game.
pub async fn take(
    feature: &Matchmaking,
    tab: &Arc<Tab>,
    invite: &Invite,
) -> Result<Result<GameId, Obstacle>> {
    let inviter = Seat { player: invite.inviter.id, tab: None };
    let color = if invite.ranked {
        let own = standing(feature, tab.player).await?;
        let Some(theirs) = feature.db.seeker(inviter.player).await?.standing else {
            return Ok(Err(Obstacle::Gone(inviter.player)));
        };
        let (own, theirs) = if invite.clock.and_then(Clock::per_move).is_some() {
            let db = &feature.db;
            (
                db.correspondence_standing(tab.player).await?,
                db.correspondence_standing(inviter.player).await?,
            )
        } else {
            (own, theirs)
        };
        theirs.color_against(&own, &mut rand::rng())
    } else {
        invite.color.pick(&mut rand::rng())
    };
    let seats = ByColor::from_side(color, inviter, tab.into());
    let origin = if invite.seek { Origin::Queue } else { Origin::Invite };
    let mut plan = Plan::new(seats, invite.clock, origin, invite.ranked);
    if let Some(position) = &invite.position {
        plan.start = position.position()?;
    }
    feature.games.start(Plan { invite: Some(invite.code), private: invite.private, ..plan }).await
}

pub async fn cancel(feature: &Matchmaking, tab: &Tab, code: &str) -> Result<()> {
    let invite = find(&feature.games, code).await?;
    if invite.inviter.id != tab.player {
        return Err(Error::new(ErrorCode::NotYourInvite, "Only its maker can cancel an invite."));
    }
    close(&feature.games, &invite, false)
        .await?
        .then_some(())
        .ok_or_else(|| explain(Obstacle::InviteSpent, tab.player))
}

pub async fn show(
    feature: State<Arc<Matchmaking>>,
    Segment(code): Segment,
) -> Result<Json<Invite>> {
    Ok(Json(find(&feature.games, &code).await?))
}

pub async fn mine(
    feature: State<Arc<Matchmaking>>,
    SignedIn { player, .. }: SignedIn,
) -> Result<Json<Vec<Invite>>> {
    Ok(Json(feature.db.open_invites(player.id).await?.into_iter().map(describe).collect()))
}

pub fn check_open(invite: &Invite, tab: &Tab) -> Result<()> {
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

fn check_ranked(offer: Offer, has_position: bool) -> Result<()> {
    match offer.clock {
        None => Err(Error::new(ErrorCode::InvalidClock, "A ranked game needs a clock.")),

        _ if has_position => Err(Error::new(
            ErrorCode::InvalidPosition,
            "A ranked game starts from the empty board.",
        )),
        _ if offer.private => {
            Err(Error::new(ErrorCode::InvalidMessage, "A ranked game cannot be private."))
        }
        _ => Ok(()),
    }
}

async fn standing(feature: &Matchmaking, player: PlayerId) -> Result<hex_play::Standing> {
    roles::refuse_pupil(&feature.db, player).await?;
    feature
        .db
        .seeker(player)
        .await?
        .standing
        .ok_or_else(|| Error::new(ErrorCode::AccountRequired, "Ranked games need an account."))
}
