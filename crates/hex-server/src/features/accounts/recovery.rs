//! Getting back in without the password. A mailed link and an operator's help are both recovery
//! codes that expire.

use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use hex_play::Player;
use hex_protocol::ErrorCode;
use hex_protocol::account::Recovery;
use hex_store::Account;

use super::entry;
use super::state::Accounts;
use crate::platform::{Address, Body, Counter, Error, Result, SignedIn, WithCookies, hash_code};
use crate::players::{name, password};
use crate::realtime::{Sessions, SignOut};

/// A code cannot be guessed, so only the address is throttled.
pub async fn recover(
    accounts: State<Arc<Accounts>>,
    Address(address): Address,
    headers: HeaderMap,
    caller: Option<SignedIn>,
    Body(recovery): Body<Recovery>,
) -> Result<WithCookies<Json<Player>>> {
    let wrong_code = || {
        Error::new(
            ErrorCode::WrongCode,
            "That code is not for this name, or it has been used or has expired.",
        )
    };
    accounts.throttle.charge(&[Counter::Address(address)], Instant::now())?;
    let account =
        accounts.db.account_named(&name::key(&recovery.name)).await?.ok_or_else(wrong_code)?;
    if account.banned {
        // The reason is only for someone who has shown that the account is theirs.
        return Err(entry::banned(""));
    }
    // First, so that a refused password spends no code.
    let password_hash = password::hash_new(&recovery.password, &account.player.name).await?;
    let recovered =
        accounts.db.recover(account.player.id, hash_code(&recovery.code), &password_hash).await;
    if let Ok(false) = recovered {
        return Err(wrong_code());
    }
    accounts.cluster.broadcast(&SignOut(account.player.id, Sessions::All));
    recovered?;
    entry::enter(&accounts, &headers, Account { password_hash, ..account }, caller).await
}
