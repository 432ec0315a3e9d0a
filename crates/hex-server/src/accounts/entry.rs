//! The ways in and out: as a guest, by registering, and by signing in.

use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::NoContent;
use hex_play::{Player, PlayerKind};
use hex_protocol::account::{Credentials, Registered};
use hex_protocol::{Error, ErrorCode};
use hex_store::{Account, NameClash, NewAccount};

use super::name::{self, Name};
use super::secret::Token;
use super::session::{self, SignedIn, WithCookies, device_cookie, session_cookie};
use super::throttle::Counter;
use super::{guest_names, recovery};
use crate::app::App;
use crate::http::{Address, Body, Failure};
use crate::nodes::{Notice, Sessions, everywhere};

/// `POST /api/v1/guests`
pub async fn guest(
    State(app): State<Arc<App>>,
    Address(address): Address,
    headers: HeaderMap,
) -> Result<WithCookies<Json<Player>>, Failure> {
    app.health.check_database()?;
    app.accounts.throttle.charge(&[Counter::Guests(address)], Instant::now())?;
    let (token, name) = (Token::random(), guest_names::random(&mut rand::rng()));
    let player = app.store.create_guest(&name, token.hash()).await?;
    Ok(WithCookies(vec![session_cookie(&app, &headers, Some(&token))], Json(player)))
}

/// `GET /api/v1/me`. It also renews the cookie, so that whoever keeps coming stays signed in.
pub async fn me(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    me: SignedIn,
) -> WithCookies<Json<Player>> {
    let renewed = session::bearer(&headers)
        .is_none()
        .then(|| session_cookie(&app, &headers, Some(&me.token)));
    WithCookies(renewed.into_iter().collect(), Json(me.player))
}

/// `POST /api/v1/accounts`. A guest who calls it keeps their id, their games and their sockets.
pub async fn register(
    State(app): State<Arc<App>>,
    Address(address): Address,
    headers: HeaderMap,
    caller: Option<SignedIn>,
    Body(credentials): Body<Credentials>,
) -> Result<WithCookies<Json<Registered>>, Failure> {
    let name = Name::new(&credentials.name)?;
    app.accounts.throttle.charge(&[Counter::Registrations(address)], Instant::now())?;
    let password_hash = app.accounts.hasher.hash_new(&credentials.password, &name.shown).await?;
    let (token, device) = (Token::random(), session::device(&headers));
    let (codes, code_hashes) = recovery::new_codes();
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
    let player = app.store.register(&new).await?.map_err(|clash| match clash {
        NameClash::Taken => Error::new(ErrorCode::NameTaken, "That name is taken."),
        NameClash::LookAlike => {
            Error::new(ErrorCode::NameLookAlike, "That name looks too much like another player's.")
        }
    })?;

    if let Some(other_account) = caller.filter(|caller| caller.player.id != player.id) {
        end_session(&app, &other_account).await?;
    }
    everywhere(&app, Notice::Registered(Box::new(player.clone()), token.hash()));
    let cookies =
        [session_cookie(&app, &headers, Some(&token)), device_cookie(&app, &headers, &device)];
    Ok(WithCookies(cookies.into(), Json(Registered { player, codes })))
}

/// `POST /api/v1/sessions`
pub async fn sign_in(
    State(app): State<Arc<App>>,
    Address(address): Address,
    headers: HeaderMap,
    caller: Option<SignedIn>,
    Body(credentials): Body<Credentials>,
) -> Result<WithCookies<Json<Player>>, Failure> {
    let Some(account) = app.store.account_named(&name::key(&credentials.name)).await? else {
        // Names are public, so answering this sooner gives nothing away.
        app.accounts.throttle.charge(&[Counter::Address(address)], Instant::now())?;
        return Err(wrong_name_or_password());
    };
    let (id, device) = (account.player.id, session::device(&headers).hash());
    let counters = if app.store.knows_device(id, device).await? {
        vec![Counter::Known(id, device)]
    } else {
        vec![Counter::Address(address), Counter::Account(id), Counter::AccountFrom(id, address)]
    };
    app.accounts.throttle.charge(&counters, Instant::now())?;
    let checked = app.accounts.throttle.charge(&[Counter::SignIns(address)], Instant::now());
    checked.inspect_err(|_| app.accounts.throttle.refund(&counters))?;
    if !app.accounts.hasher.verify(&credentials.password, &account.password_hash).await {
        return Err(wrong_name_or_password());
    }
    app.accounts.throttle.refund(&counters);
    enter(&app, &headers, account, caller).await
}

/// Opens a new session in place of the caller's, and gives the account a guest's games.
pub(super) async fn enter(
    app: &Arc<App>,
    headers: &HeaderMap,
    account: Account,
    caller: Option<SignedIn>,
) -> Result<WithCookies<Json<Player>>, Failure> {
    if account.banned {
        return Err(Error::new(ErrorCode::Banned, "A moderator has banned this account.").into());
    }
    let (token, device) = (Token::random(), session::device(headers));
    let guest = guest_of(&caller).map(|guest| guest.id);
    let entered = app.store.sign_in(&account, token.hash(), device.hash(), guest).await;
    let close = |guest| everywhere(app, Notice::SignOut(guest, Sessions::All));
    if !entered.inspect_err(|_| guest.into_iter().for_each(close))? {
        return Err(wrong_name_or_password());
    }
    if let Some(guest) = guest {
        everywhere(app, Notice::Replaced(guest, Box::new(account.player.clone())));
        close(guest);
    } else if let Some(caller) = caller {
        end_session(app, &caller).await?;
    }
    let cookies =
        [session_cookie(app, headers, Some(&token)), device_cookie(app, headers, &device)];
    Ok(WithCookies(cookies.into(), Json(account.player)))
}

/// `DELETE /api/v1/sessions/current`
pub async fn sign_out(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    me: SignedIn,
) -> Result<WithCookies<NoContent>, Failure> {
    end_session(&app, &me).await?;
    Ok(signed_out(&app, &headers))
}

/// `DELETE /api/v1/sessions`
pub async fn sign_out_everywhere(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    me: SignedIn,
) -> Result<WithCookies<NoContent>, Failure> {
    let ended = app.store.sign_out(me.player.id, None).await;
    everywhere(&app, Notice::SignOut(me.player.id, Sessions::All));
    ended?;
    Ok(signed_out(&app, &headers))
}

pub(super) fn signed_out(app: &App, headers: &HeaderMap) -> WithCookies<NoContent> {
    WithCookies(vec![session_cookie(app, headers, None)], NoContent)
}

async fn end_session(app: &Arc<App>, SignedIn { player, token }: &SignedIn) -> Result<(), Failure> {
    let ended = app.store.sign_out(player.id, Some(token.hash())).await;
    everywhere(app, Notice::SignOut(player.id, Sessions::Only(token.hash())));
    Ok(ended?)
}

fn guest_of(caller: &Option<SignedIn>) -> Option<&Player> {
    caller.as_ref().map(|caller| &caller.player).filter(|player| player.kind == PlayerKind::Guest)
}

fn wrong_name_or_password() -> Failure {
    Error::new(ErrorCode::WrongPassword, "That name and password do not match.").into()
}
