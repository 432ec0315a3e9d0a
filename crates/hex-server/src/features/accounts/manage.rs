//! What an owner does to their account. Each change asks for the password again.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::NoContent;
use hex_protocol::ErrorCode;
use hex_protocol::account::{AccountDetails, Confirmation, PasswordChange, RecoveryCodes};
use hex_protocol::club::Roles;
use hex_store::Account;
use hex_store::club::Role;

use super::entry::{new_codes, signed_out};
use super::state::Accounts;
use crate::platform::{Body, Error, Result, SignedIn, WithCookies};
use crate::players::{password, roles};
use crate::realtime::{Sessions, SignOut};

pub async fn show(accounts: State<Arc<Accounts>>, me: SignedIn) -> Result<Json<AccountDetails>> {
    Ok(Json(details(me.account(&accounts.db).await?, roles::of(&accounts.db, &me.player).await?)))
}

pub async fn renew_codes(
    accounts: State<Arc<Accounts>>,
    me: SignedIn,
    Body(confirmation): Body<Confirmation>,
) -> Result<Json<RecoveryCodes>> {
    confirm(&accounts, &me, &confirmation.password).await?;
    let (codes, hashes) = new_codes();
    accounts.db.replace_recovery_codes(me.player.id, &hashes).await?;
    Ok(Json(codes))
}

/// Every other session ends.
pub async fn change_password(
    accounts: State<Arc<Accounts>>,
    me: SignedIn,
    Body(change): Body<PasswordChange>,
) -> Result<NoContent> {
    confirm(&accounts, &me, &change.password).await?;
    let hash = password::hash_new(&change.new_password, &me.player.name).await?;
    let changed = accounts.db.change_password(me.player.id, &hash, me.token.hash()).await;
    accounts.cluster.broadcast(&SignOut(me.player.id, Sessions::AllBut(me.token.hash())));
    changed?;
    Ok(NoContent)
}

pub async fn delete(
    accounts: State<Arc<Accounts>>,
    headers: HeaderMap,
    me: SignedIn,
    Body(confirmation): Body<Confirmation>,
) -> Result<WithCookies<NoContent>> {
    confirm(&accounts, &me, &confirmation.password).await?;
    let id = me.player.id;
    if !accounts.db.classes_of(id).await?.is_empty() {
        return Err(Error::new(
            ErrorCode::HasClasses,
            "Delete your classes first, or have an admin take them over.",
        ));
    }
    if roles::of(&accounts.db, &me.player).await?.admin {
        roles::change(&accounts.db, Some(id), id, &[(Role::Admin, false)]).await?;
    }
    accounts.games.delete_account(id).await?;
    Ok(signed_out(&accounts, &headers))
}

pub fn details(
    Account { email, email_verified, recovery_codes_left, moderator, .. }: Account,
    roles: Roles,
) -> AccountDetails {
    AccountDetails { email, email_verified, recovery_codes_left, moderator, roles }
}

pub(super) async fn confirm(accounts: &Accounts, me: &SignedIn, password: &str) -> Result<()> {
    password::confirm(&accounts.db, &accounts.throttle, me, password).await
}
