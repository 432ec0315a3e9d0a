//! What an owner does to their account. Each change asks for the password again.

use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::NoContent;
use hex_protocol::account::{AccountDetails, Confirmation, PasswordChange};
use hex_protocol::{Error, ErrorCode};
use hex_store::Account;

use super::entry::signed_out;
use super::session::{SignedIn, WithCookies};
use super::throttle::Counter;
use crate::app::App;
use crate::games;
use crate::http::{Body, Failure};
use crate::nodes::{Notice, Sessions, everywhere};

/// `GET /api/v1/me/account`
pub async fn show(
    State(app): State<Arc<App>>,
    me: SignedIn,
) -> Result<Json<AccountDetails>, Failure> {
    Ok(Json(details(own_account(&app, &me).await?)))
}

/// `PUT /api/v1/me/password`. Every other session ends.
pub async fn change_password(
    State(app): State<Arc<App>>,
    me: SignedIn,
    Body(change): Body<PasswordChange>,
) -> Result<NoContent, Failure> {
    confirm(&app, &me, &change.password).await?;
    let hash = app.accounts.hasher.hash_new(&change.new_password, &me.player.name).await?;
    let changed = app.store.change_password(me.player.id, &hash, me.token.hash()).await;
    everywhere(&app, Notice::SignOut(me.player.id, Sessions::AllBut(me.token.hash())));
    changed?;
    Ok(NoContent)
}

/// `DELETE /api/v1/me`. Games under way are resigned first, so that leaving dodges no loss.
pub async fn delete(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    me: SignedIn,
    Body(confirmation): Body<Confirmation>,
) -> Result<WithCookies<NoContent>, Failure> {
    confirm(&app, &me, &confirmation.password).await?;
    games::resign_all(&app, me.player.id).await?;
    let nameless = app.store.delete_account(me.player.id).await;
    everywhere(&app, Notice::SignOut(me.player.id, Sessions::All));
    everywhere(&app, Notice::Replaced(me.player.id, Box::new(nameless?)));
    Ok(signed_out(&app, &headers))
}

pub fn details(
    Account { email, email_verified, recovery_codes_left, moderator, .. }: Account,
) -> AccountDetails {
    AccountDetails { email, email_verified, recovery_codes_left, moderator }
}

/// Checks that a session is in its owner's hands.
pub(super) async fn confirm(app: &App, me: &SignedIn, password: &str) -> Result<(), Failure> {
    let account = own_account(app, me).await?;
    app.accounts.throttle.charge(&[Counter::Changes(me.player.id)], Instant::now())?;
    let counters = [Counter::Known(me.player.id, me.token.hash())];
    app.accounts.throttle.charge(&counters, Instant::now())?;
    if !app.accounts.hasher.verify(password, &account.password_hash).await {
        return Err(
            Error::new(ErrorCode::WrongPassword, "That is not your current password.").into()
        );
    }
    app.accounts.throttle.refund(&counters);
    Ok(())
}

pub async fn own_account(app: &App, me: &SignedIn) -> Result<Account, Failure> {
    let account = app.store.account(me.player.id).await?;
    account.ok_or_else(|| Error::new(ErrorCode::AccountRequired, "A guest has no account.").into())
}
