//! Getting back in without the password. A mailed link and an operator's help are both recovery
//! codes that expire.

use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use hex_play::Player;
use hex_protocol::account::{Confirmation, Recovery, RecoveryCodes};
use hex_protocol::{Error, ErrorCode};
use hex_store::{Account, SecretHash};

use super::secret::{hash_code, recovery_code};
use super::session::{SignedIn, WithCookies};
use super::throttle::Counter;
use super::{entry, manage, name};
use crate::app::App;
use crate::http::{Address, Body, Failure};
use crate::nodes::{Notice, Sessions, everywhere};

const CODES: usize = 8;

pub(super) fn new_codes() -> (RecoveryCodes, Vec<SecretHash>) {
    let recovery_codes: Vec<_> = (0..CODES).map(|_| recovery_code()).collect();
    let hashes = recovery_codes.iter().map(|code| hash_code(code)).collect();
    (RecoveryCodes { recovery_codes }, hashes)
}

/// The page that takes a code, filled in. Browsers send what follows `#` to no server or log.
pub fn link(public_url: &str, name: &str, code: &str) -> String {
    let mut fields = url::form_urlencoded::Serializer::new(String::new());
    format!(
        "{public_url}/recover#{}",
        fields.append_pair("name", name).append_pair("code", code).finish()
    )
}

/// `POST /api/v1/me/recovery-codes`
pub async fn renew_codes(
    State(app): State<Arc<App>>,
    me: SignedIn,
    Body(confirmation): Body<Confirmation>,
) -> Result<Json<RecoveryCodes>, Failure> {
    manage::confirm(&app, &me, &confirmation.password).await?;
    let (codes, hashes) = new_codes();
    app.store.replace_recovery_codes(me.player.id, &hashes).await?;
    Ok(Json(codes))
}

/// `POST /api/v1/recoveries`. A code cannot be guessed, so only the address is throttled.
pub async fn recover(
    State(app): State<Arc<App>>,
    Address(address): Address,
    headers: HeaderMap,
    caller: Option<SignedIn>,
    Body(recovery): Body<Recovery>,
) -> Result<WithCookies<Json<Player>>, Failure> {
    let wrong_code = || {
        Error::new(
            ErrorCode::WrongCode,
            "That code is not for this name, or it has been used or has expired.",
        )
    };
    app.accounts.throttle.charge(&[Counter::Address(address)], Instant::now())?;
    let account =
        app.store.account_named(&name::key(&recovery.name)).await?.ok_or_else(wrong_code)?;
    // First, so that a refused password spends no code.
    let password_hash =
        app.accounts.hasher.hash_new(&recovery.password, &account.player.name).await?;
    let recovered =
        app.store.recover(account.player.id, hash_code(&recovery.code), &password_hash).await;
    if let Ok(false) = recovered {
        return Err(wrong_code().into());
    }
    everywhere(&app, Notice::SignOut(account.player.id, Sessions::All));
    recovered?;
    entry::enter(&app, &headers, Account { password_hash, ..account }, caller).await
}
