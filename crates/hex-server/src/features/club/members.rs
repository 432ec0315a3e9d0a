//! Who belongs to the club, and with which roles.

use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::State;
use axum::response::NoContent;
use hex_play::PlayerId;
use hex_protocol::ErrorCode;
use hex_protocol::club::{Code, IssuedCode, Member, Members, RoleChange};
use hex_store::Account;
use hex_store::club::{MemberRow, Role};
use schemars::JsonSchema;
use serde::Deserialize;

use super::state::Admin;
use crate::platform::{
    Address, Body, Counter, Error, ISSUED_CODE_LIFETIME, Parameters, Result, Segment, SignedIn,
    hash_code, recovery_code, recovery_link,
};
use crate::players::{name, roles};

const PAGE: u32 = 50;

pub async fn claim(
    admin: State<Arc<Admin>>,
    Address(address): Address,
    me: SignedIn,
    Body(Code { code }): Body<Code>,
) -> Result<NoContent> {
    let id = me.account(&admin.db).await?.player.id;
    roles::refuse_pupil(&admin.db, id).await?;
    admin.throttle.charge(&[Counter::Address(address)], Instant::now())?;
    if !admin.db.claim_admin(id, hash_code(&code)).await? {
        return Err(Error::new(
            ErrorCode::WrongCode,
            "That link has been used, or is not whole. The site may have its admin already.",
        ));
    }
    roles::announce(&admin.db, &admin.cluster, id).await.map(|()| NoContent)
}

pub async fn join(
    admin: State<Arc<Admin>>,
    Address(address): Address,
    me: SignedIn,
    Body(Code { code }): Body<Code>,
) -> Result<NoContent> {
    let id = me.account(&admin.db).await?.player.id;
    admin.throttle.charge(&[Counter::Address(address)], Instant::now())?;
    if admin.describe().await?.join_code.as_deref().map(hash_code) != Some(hash_code(&code)) {
        return Err(Error::new(ErrorCode::WrongCode, "That is not this club's join code."));
    }
    admin.throttle.refund(&[Counter::Address(address)]);
    admin.db.admit_member(id).await?;
    roles::announce(&admin.db, &admin.cluster, id).await.map(|()| NoContent)
}

#[derive(Deserialize, JsonSchema)]
pub struct MemberSearch {
    /// Any part of a name, in any letter case.
    #[serde(default)]
    search: String,
    /// From 1.
    page: Option<std::num::NonZeroU16>,
}

pub async fn list(
    admin: State<Arc<Admin>>,
    me: SignedIn,
    Parameters(MemberSearch { search, page }): Parameters<MemberSearch>,
) -> Result<Json<Members>> {
    admin.check(&me).await?;
    let (rows, total) = admin
        .db
        .members(&name::key(&search), page.map_or(0, |page| u32::from(page.get() - 1) * PAGE), PAGE)
        .await?;
    let member = |MemberRow { player, roles, banned, joined_at_ms, seen_at_ms }| Member {
        player,
        roles: roles::describe(roles),
        banned,
        joined_at_ms,
        seen_at_ms,
    };
    Ok(Json(Members { members: rows.into_iter().map(member).collect(), total }))
}

pub async fn change_roles(
    admin: State<Arc<Admin>>,
    me: SignedIn,
    Segment(player): Segment,
    Body(change): Body<RoleChange>,
) -> Result<NoContent> {
    admin.check(&me).await?;
    let subject = account(&admin, &player).await?;
    let wanted = [
        (Role::Admin, change.admin),
        (Role::Moderator, change.moderator),
        (Role::Teacher, change.teacher),
        (Role::Member, change.member),
    ];
    let changes: Vec<_> =
        wanted.into_iter().filter_map(|(role, is_given)| Some((role, is_given?))).collect();
    if subject.banned && changes.iter().any(|&(_, is_given)| is_given) {
        return Err(Error::new(ErrorCode::Banned, "That account is banned. Lift the ban first."));
    }
    roles::change(&admin.db, Some(me.player.id), subject.player.id, &changes).await?;
    roles::announce(&admin.db, &admin.cluster, subject.player.id).await.map(|()| NoContent)
}

/// A pupil's password is their teacher's to reset.
pub async fn issue_code(
    admin: State<Arc<Admin>>,
    me: SignedIn,
    Segment(player): Segment,
) -> Result<Json<IssuedCode>> {
    admin.check(&me).await?;
    let (player, code) = (account(&admin, &player).await?.player, recovery_code());
    roles::refuse_pupil(&admin.db, player.id).await?;
    // First, so that no code exists that is not in the log.
    admin.db.log_admin(me.player.id, "recovery_code", Some(player.id)).await?;
    admin.db.add_recovery_code(player.id, hash_code(&code), ISSUED_CODE_LIFETIME).await?;
    Ok(Json(IssuedCode { path: recovery_link("", &player.name, &code), code }))
}

async fn account(admin: &Admin, id: &str) -> Result<Account> {
    let unknown = || Error::new(ErrorCode::UnknownPlayer, "No account has that id.");
    admin.db.account(PlayerId(id.parse().map_err(|_| unknown())?)).await?.ok_or_else(unknown)
}
