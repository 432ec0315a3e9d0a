//! What an owner does to their account. Each change asks for the password again.

use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::NoContent;
use hex_protocol::ErrorCode;
use hex_protocol::account::{AccountDetails, Confirmation, PasswordChange, RecoveryCodes};
use hex_store::Account;

use super::entry::{new_codes, signed_out};
use super::state::Accounts;
use crate::games::Replaced;
use crate::platform::{Body, Counter, Error, Result, SignedIn, WithCookies};
use crate::realtime::{Sessions, SignOut};

pub async fn show(accounts: State<Arc<Accounts>>, me: SignedIn) -> Result<Json<AccountDetails>> {
    Ok(Json(details(me.account(&accounts.db).await?)))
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
    let hash = accounts.hasher.hash_new(&change.new_password, &me.player.name).await?;
    let changed = accounts.db.change_password(me.player.id, &hash, me.token.hash()).await;
    accounts.cluster.broadcast(&SignOut(me.player.id, Sessions::AllBut(me.token.hash())));
    changed?;
    Ok(NoContent)
}

/// Games under way are resigned first, so that leaving dodges no loss.
pub async fn delete(
    accounts: State<Arc<Accounts>>,
    headers: HeaderMap,
    me: SignedIn,
    Body(confirmation): Body<Confirmation>,
) -> Result<WithCookies<NoContent>> {
    confirm(&accounts, &me, &confirmation.password).await?;
    let (id, cluster) = (me.player.id, &accounts.cluster);
    let delete = async {
        let nameless = accounts.db.delete_account(id).await;
        cluster.broadcast(&SignOut(id, Sessions::All));
        cluster.broadcast(&Replaced(id, nameless?));
        Ok(())
    };
    accounts.games.resigning_all(id, delete).await?;
    Ok(signed_out(&accounts, &headers))
}

pub fn details(
    Account { email, email_verified, recovery_codes_left, moderator, .. }: Account,
) -> AccountDetails {
    AccountDetails { email, email_verified, recovery_codes_left, moderator }
}

/// Checks that a session is in its owner's hands.
pub(super) async fn confirm(accounts: &Accounts, me: &SignedIn, password: &str) -> Result<()> {
    let account = me.account(&accounts.db).await?;
    accounts.throttle.charge(&[Counter::Changes(me.player.id)], Instant::now())?;
    let counters = [Counter::Known(me.player.id, me.token.hash())];
    accounts.throttle.charge(&counters, Instant::now())?;
    if !accounts.hasher.verify(password, &account.password_hash).await {
        return Err(Error::new(ErrorCode::WrongPassword, "That is not your current password."));
    }
    accounts.throttle.refund(&counters);
    Ok(())
}
