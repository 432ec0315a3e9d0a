//! For programs: personal API tokens, and marking an account as a bot.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::NoContent;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use hex_protocol::account::{ApiToken, Confirmation, NewToken};
use hex_protocol::{Error, ErrorCode};

use super::manage::{confirm, own_account};
use super::secret::Token;
use super::session::{API_TOKEN_PREFIX, SignedIn};
use crate::app::App;
use crate::community::text::one_line;
use crate::http::{Body, Failure, Segment};
use crate::nodes::{Notice, Sessions, everywhere};

const MOST_TOKENS: u32 = 20;
const LONGEST_LABEL: usize = 60;

/// `GET /api/v1/me/tokens`
pub async fn list(
    State(app): State<Arc<App>>,
    me: SignedIn,
) -> Result<Json<Vec<ApiToken>>, Failure> {
    own_account(&app, &me).await?;
    Ok(Json(app.store.tokens(me.player.id).await?.into_iter().map(describe).collect()))
}

/// `POST /api/v1/me/tokens`
pub async fn create(
    State(app): State<Arc<App>>,
    me: SignedIn,
    Body(new): Body<NewToken>,
) -> Result<Json<ApiToken>, Failure> {
    confirm(&app, &me, &new.password).await?;

    let (label, token) = (
        one_line(&new.label, LONGEST_LABEL)?,
        Token(format!("{API_TOKEN_PREFIX}{}", Token::random().0)),
    );
    let Some(stored) =
        app.store.create_token(me.token.hash(), token.hash(), &label, MOST_TOKENS).await?
    else {
        let message = format!("You have {MOST_TOKENS} tokens. Revoke one first.");
        return Err(Error::new(ErrorCode::TooManyTokens, message).into());
    };
    Ok(Json(ApiToken { token: Some(token.0), ..describe(stored) }))
}

/// `DELETE /api/v1/me/tokens/{token}`. Its sockets close.
pub async fn revoke(
    State(app): State<Arc<App>>,
    me: SignedIn,
    Segment(wanted): Segment,
) -> Result<NoContent, Failure> {
    let tokens = app.store.tokens(me.player.id).await?;
    let Some(token) = tokens.iter().find(|token| id(token) == wanted) else {
        return Err(Error::new(ErrorCode::NotFound, "You have no token with that id.").into());
    };
    let ended = app.store.sign_out(me.player.id, Some(token.token_hash)).await;
    everywhere(&app, Notice::SignOut(me.player.id, Sessions::Only(token.token_hash)));
    ended?;
    Ok(NoContent)
}

/// `PUT /api/v1/me/bot`
pub async fn become_bot(
    State(app): State<Arc<App>>,
    me: SignedIn,
    Body(confirmation): Body<Confirmation>,
) -> Result<NoContent, Failure> {
    confirm(&app, &me, &confirmation.password).await?;
    let marked = app.store.become_bot(me.player.id).await;
    if let Ok(false) = marked {
        let message =
            "Only an account with no ranked games and no game under way can become a bot.";
        return Err(Error::new(ErrorCode::CannotBecomeBot, message).into());
    }
    // This ends its seeks, and its sockets come back as a bot's.
    everywhere(&app, Notice::SignOut(me.player.id, Sessions::All));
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
