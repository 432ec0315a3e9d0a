//! The ways in and out: as a guest, by registering, and by signing in.

use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::NoContent;
use hex_play::{Player, PlayerKind};
use hex_protocol::ErrorCode;
use hex_protocol::account::{Credentials, RecoveryCodes, Registered};
use hex_store::{Account, NameClash, NewAccount, SecretHash};

use super::state::Accounts;
use crate::games::Replaced;
use crate::platform::{
    Address, Body, Counter, Error, Result, SignedIn, Token, WithCookies, hash_code, recovery_code,
    session,
};
use crate::players::name::{self, Name};
use crate::players::{guest_names, password};
use crate::realtime::{GuestRegistered, Sessions, SignOut};

const CODES: usize = 8;

pub(super) fn new_codes() -> (RecoveryCodes, Vec<SecretHash>) {
    let recovery_codes: Vec<_> = (0..CODES).map(|_| recovery_code()).collect();
    let hashes = recovery_codes.iter().map(|code| hash_code(code)).collect();
    (RecoveryCodes { recovery_codes }, hashes)
}

pub async fn guest(
    accounts: State<Arc<Accounts>>,
    Address(address): Address,
    headers: HeaderMap,
) -> Result<WithCookies<Json<Player>>> {
    accounts.db.check()?;
    accounts.throttle.charge(&[Counter::Guests(address)], Instant::now())?;
    let (token, name) = (Token::random(), guest_names::random(&mut rand::rng()));
    let player = accounts.db.create_guest(&name, token.hash()).await?;
    Ok(WithCookies(
        vec![session::session_cookie(&accounts.settings, &headers, Some(&token))],
        Json(player),
    ))
}

/// It also renews the cookie, so that whoever keeps coming stays signed in.
pub async fn me(
    accounts: State<Arc<Accounts>>,
    headers: HeaderMap,
    me: SignedIn,
) -> WithCookies<Json<Player>> {
    let renewed = session::bearer(&headers)
        .is_none()
        .then(|| session::session_cookie(&accounts.settings, &headers, Some(&me.token)));
    WithCookies(renewed.into_iter().collect(), Json(me.player))
}

/// A guest who calls it keeps their id, their games and their sockets.
pub async fn register(
    accounts: State<Arc<Accounts>>,
    Address(address): Address,
    headers: HeaderMap,
    caller: Option<SignedIn>,
    Body(credentials): Body<Credentials>,
) -> Result<WithCookies<Json<Registered>>> {
    let name = Name::new(&credentials.name)?;
    accounts.throttle.charge(&[Counter::Registrations(address)], Instant::now())?;
    let password_hash = password::hash_new(&credentials.password, &name.shown).await?;
    let (token, device) = (Token::random(), session::device(&headers));
    let (codes, code_hashes) = new_codes();
    let new = NewAccount {
        guest: guest_of(&caller).map(|guest| guest.id),
        name: &name.shown,
        name_key: &name.key,
        shapes: &name.shapes,
        password_hash: &password_hash,
        recovery_codes: &code_hashes,
        session: token.hash(),
        device: device.hash(),
    };
    let player = accounts.db.register(&new).await?.map_err(|clash| match clash {
        NameClash::Taken => Error::new(ErrorCode::NameTaken, "That name is taken."),
        NameClash::LookAlike => {
            Error::new(ErrorCode::NameLookAlike, "That name looks too much like another player's.")
        }
    })?;

    if let Some(other_account) = caller.filter(|caller| caller.player.id != player.id) {
        end_session(&accounts, &other_account).await?;
    }
    accounts.cluster.broadcast(&GuestRegistered(player.clone(), token.hash()));
    let cookies = [
        session::session_cookie(&accounts.settings, &headers, Some(&token)),
        session::device_cookie(&accounts.settings, &headers, &device),
    ];
    Ok(WithCookies(cookies.into(), Json(Registered { player, codes })))
}

pub async fn sign_in(
    accounts: State<Arc<Accounts>>,
    Address(address): Address,
    headers: HeaderMap,
    caller: Option<SignedIn>,
    Body(credentials): Body<Credentials>,
) -> Result<WithCookies<Json<Player>>> {
    let Some(account) = accounts.db.account_named(&name::key(&credentials.name)).await? else {
        // Names are public, so answering this sooner gives nothing away.
        accounts.throttle.charge(&[Counter::Address(address)], Instant::now())?;
        return Err(wrong_name_or_password());
    };
    let (id, device) = (account.player.id, session::device(&headers).hash());
    let counters = if accounts.db.knows_device(id, device).await? {
        vec![Counter::Known(id, device)]
    } else {
        vec![Counter::Address(address), Counter::Account(id), Counter::AccountFrom(id, address)]
    };
    accounts.throttle.charge(&counters, Instant::now())?;
    let checked = accounts.throttle.charge(&[Counter::SignIns(address)], Instant::now());
    checked.inspect_err(|_| accounts.throttle.refund(&counters))?;
    if !password::verify(&credentials.password, &account.password_hash).await {
        return Err(wrong_name_or_password());
    }
    accounts.throttle.refund(&counters);
    enter(&accounts, &headers, account, caller).await
}

/// Opens a new session in place of the caller's, and gives the account a guest's games.
pub(super) async fn enter(
    accounts: &Arc<Accounts>,
    headers: &HeaderMap,
    account: Account,
    caller: Option<SignedIn>,
) -> Result<WithCookies<Json<Player>>> {
    if account.banned {
        let log = accounts.db.moderation_log_about(Some(account.player.id)).await?;
        let ban = log.into_iter().find(|(entry, _)| entry.action == "ban");
        return Err(banned(&ban.map(|(_, reason)| reason).unwrap_or_default()));
    }
    let (token, device) = (Token::random(), session::device(headers));
    // On a classroom's computer the guest may have been another child, or have met strangers.
    let is_pupil = accounts.db.class_with(account.player.id).await?.is_some();
    let guest = guest_of(&caller).map(|guest| guest.id).filter(|_| !is_pupil);
    let entered = accounts.db.sign_in(&account, token.hash(), device.hash(), guest).await;
    let close = |guest| accounts.cluster.broadcast(&SignOut(guest, Sessions::All));
    if !entered.inspect_err(|_| guest.into_iter().for_each(close))? {
        return Err(wrong_name_or_password());
    }
    if let Some(guest) = guest {
        accounts.cluster.broadcast(&Replaced(guest, account.player.clone()));
        close(guest);
    } else if let Some(caller) = caller {
        end_session(accounts, &caller).await?;
    }
    let cookies = [
        session::session_cookie(&accounts.settings, headers, Some(&token)),
        session::device_cookie(&accounts.settings, headers, &device),
    ];
    Ok(WithCookies(cookies.into(), Json(account.player)))
}

pub async fn sign_out(
    accounts: State<Arc<Accounts>>,
    headers: HeaderMap,
    me: SignedIn,
) -> Result<WithCookies<NoContent>> {
    end_session(&accounts, &me).await?;
    Ok(signed_out(&accounts, &headers))
}

pub async fn sign_out_everywhere(
    accounts: State<Arc<Accounts>>,
    headers: HeaderMap,
    me: SignedIn,
) -> Result<WithCookies<NoContent>> {
    let ended = accounts.db.sign_out(me.player.id, None).await;
    accounts.cluster.broadcast(&SignOut(me.player.id, Sessions::All));
    ended?;
    Ok(signed_out(&accounts, &headers))
}

pub(super) fn signed_out(accounts: &Accounts, headers: &HeaderMap) -> WithCookies<NoContent> {
    WithCookies(vec![session::session_cookie(&accounts.settings, headers, None)], NoContent)
}

async fn end_session(
    accounts: &Arc<Accounts>,
    SignedIn { player, token }: &SignedIn,
) -> Result<()> {
    let ended = accounts.db.sign_out(player.id, Some(token.hash())).await;
    accounts.cluster.broadcast(&SignOut(player.id, Sessions::Only(token.hash())));
    Ok(ended?)
}

fn guest_of(caller: &Option<SignedIn>) -> Option<&Player> {
    caller.as_ref().map(|caller| &caller.player).filter(|player| player.kind == PlayerKind::Guest)
}

pub(super) fn banned(reason: &str) -> Error {
    let because = if reason.is_empty() { String::new() } else { format!(" The reason: {reason}") };
    Error::new(ErrorCode::Banned, format!("A moderator has banned this account.{because}"))
        .with("reason", reason)
}

fn wrong_name_or_password() -> Error {
    Error::new(ErrorCode::WrongPassword, "That name and password do not match.")
}
