//! For programs: personal API tokens, and marking an account as a bot.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::NoContent;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use hex_protocol::ErrorCode;
use hex_protocol::account::{ApiToken, Confirmation, NewToken};

use super::manage::confirm;
use super::state::Accounts;
use crate::platform::{Body, Error, Result, Segment, SignedIn, Token, one_line, session};
use crate::realtime::{Sessions, SignOut};

const MOST_TOKENS: u32 = 20;
const LONGEST_LABEL: usize = 60;

pub async fn list(accounts: State<Arc<Accounts>>, me: SignedIn) -> Result<Json<Vec<ApiToken>>> {
    me.account(&accounts.db).await?;
    Ok(Json(accounts.db.tokens(me.player.id).await?.into_iter().map(describe).collect()))
}

pub async fn create(
    accounts: State<Arc<Accounts>>,
    me: SignedIn,
    Body(new): Body<NewToken>,
) -> Result<Json<ApiToken>> {
    confirm(&accounts, &me, &new.password).await?;

    let (label, token) = (
        one_line(&new.label, LONGEST_LABEL)?,
        Token(format!("{}{}", session::API_TOKEN_PREFIX, Token::random().0)),
    );
    let Some(stored) =
        accounts.db.create_token(me.token.hash(), token.hash(), &label, MOST_TOKENS).await?
    else {
        let message = format!("You have {MOST_TOKENS} tokens. Revoke one first.");
        return Err(Error::new(ErrorCode::TooManyTokens, message));
    };
    Ok(Json(ApiToken { token: Some(token.0), ..describe(stored) }))
}

/// Its sockets close.
pub async fn revoke(
    accounts: State<Arc<Accounts>>,
    me: SignedIn,
    Segment(wanted): Segment,
) -> Result<NoContent> {
    let tokens = accounts.db.tokens(me.player.id).await?;
    let Some(token) = tokens.iter().find(|token| id(token) == wanted) else {
        return Err(Error::new(ErrorCode::NotFound, "You have no token with that id."));
    };
    let ended = accounts.db.sign_out(me.player.id, Some(token.token_hash)).await;
    accounts.cluster.broadcast(&SignOut(me.player.id, Sessions::Only(token.token_hash)));
    ended?;
    Ok(NoContent)
}

pub async fn become_bot(
    accounts: State<Arc<Accounts>>,
    me: SignedIn,
    Body(confirmation): Body<Confirmation>,
) -> Result<NoContent> {
    confirm(&accounts, &me, &confirmation.password).await?;
    let marked = accounts.db.become_bot(me.player.id).await;
    if let Ok(false) = marked {
        let message =
            "Only an account with no ranked games and no game under way can become a bot.";
        return Err(Error::new(ErrorCode::CannotBecomeBot, message));
    }
    // This ends its seeks, and its sockets come back as a bot's.
    accounts.cluster.broadcast(&SignOut(me.player.id, Sessions::All));
    marked?;
    Ok(NoContent)
}

pub fn describe(token: hex_store::Token) -> ApiToken {
    ApiToken {
        id: id(&token),
        label: token.label,
        used_at_ms: token.used_at_ms.unsigned_abs(),
        token: None,
    }
}

fn id(token: &hex_store::Token) -> String {
    BASE64.encode(&token.token_hash[..9])
}
