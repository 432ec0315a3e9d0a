//! What a player's roles allow, and keeping their tabs up to date with them.

use std::sync::atomic::Ordering;

use hex_play::{Player, PlayerId, PlayerKind};
use hex_protocol::club::{Access, Roles};
use hex_protocol::{ErrorCode, ServerMessage};
use hex_store::Store;
use hex_store::club::Role;
use serde::{Deserialize, Serialize};

use crate::cluster::{Cluster, ClusterEvent};
use crate::platform::{ClubSettings, Database, Error, Result};
use crate::realtime::{Tab, Tell};

/// A player's roles have changed.
#[derive(Serialize, Deserialize)]
pub struct RolesChanged(pub PlayerId, pub Roles);

impl ClusterEvent for RolesChanged {
    const NAME: &'static str = "RolesChanged";
}

pub async fn of(db: &Database, player: &Player) -> Result<Roles> {
    Ok(if player.kind == PlayerKind::Guest {
        Roles::default()
    } else {
        describe(db.roles(player.id).await?)
    })
}

pub fn describe(
    hex_store::club::Roles { admin, moderator, teacher, member, pupil }: hex_store::club::Roles,
) -> Roles {
    Roles { admin, moderator, teacher, member, pupil }
}

/// `by` is `None` for the operator.
pub async fn change(
    db: &Store,
    by: Option<PlayerId>,
    player: PlayerId,
    changes: &[(Role, bool)],
) -> Result<()> {
    refuse_pupil(db, player).await?;
    let last = || {
        Error::new(ErrorCode::LastAdmin, "The site needs an admin. Make someone else one first.")
    };
    db.change_roles(by, player, changes).await?.then_some(()).ok_or_else(last)
}

/// Tells a player's tabs what their roles now are.
pub async fn announce(db: &Database, cluster: &Cluster, player: PlayerId) -> Result<()> {
    cluster.broadcast(&RolesChanged(player, describe(db.roles(player).await?)));
    announce_reports(db, cluster).await
}

pub fn apply(tab: &Tab, roles: Roles) {
    tab.presets_only.store(roles.pupil, Ordering::Relaxed);
    tab.send(&ServerMessage::Roles { roles });
}

/// Tells a new socket of its player's roles, if they have any.
pub async fn greet(db: &Database, tab: &Tab, player: &Player) -> Result<()> {
    let roles = of(db, player).await?;
    if roles != Roles::default() {
        apply(tab, roles);
    }
    if roles.admin || roles.moderator {
        tab.send(&ServerMessage::Reports { waiting: db.moderators_and_reports().await?.1 });
    }
    Ok(())
}

/// Tells the moderators how many players have reports waiting.
pub async fn announce_reports(db: &Database, cluster: &Cluster) -> Result<()> {
    let (moderators, waiting) = db.moderators_and_reports().await?;
    moderators
        .into_iter()
        .for_each(|player| cluster.broadcast(&Tell(player, ServerMessage::Reports { waiting })));
    Ok(())
}

pub async fn refuse_pupil(db: &Store, player: PlayerId) -> Result<()> {
    let refusal = || {
        Error::new(ErrorCode::PupilAccount, "A pupil's account cannot do that. Ask your teacher.")
    };
    (!db.roles(player).await?.pupil).then_some(()).ok_or_else(refusal)
}

/// Whether the club lets a player play and chat. On an open site this asks the database nothing.
pub async fn check_access(club: &ClubSettings, db: &Database, player: PlayerId) -> Result<()> {
    let access = club.access();
    if access == Access::Open {
        return Ok(());
    }
    if db.account(player).await?.is_none() {
        return Err(Error::new(
            ErrorCode::AccountRequired,
            "This club's games are for accounts. Sign up to play.",
        )
        .with("access", serde_json::json!(access)));
    }
    // Staff and pupils belong to the club too.
    if access == Access::Members && describe(db.roles(player).await?) == Roles::default() {
        return Err(Error::new(
            ErrorCode::MembersOnly,
            "This club's games are for its members. Enter its join code to play.",
        ));
    }
    Ok(())
}
