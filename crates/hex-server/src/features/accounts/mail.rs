//! An optional mail address, for reset links and the notices that its owner opts in to.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::NoContent;
use hex_protocol::ErrorCode;
use hex_protocol::account::{EmailChange, EmailConfirmation, ResetRequest};
use tokio::sync::oneshot;

use super::manage;
use super::state::Accounts;
use crate::notify::Mailer;
use crate::platform::{
    Address, Body, Counter, Error, Result, SignedIn, Texts, Token, hash_code, recovery_code,
    recovery_link,
};
use crate::players::name;

const RESET_LINK_LIFETIME: Duration = Duration::from_hours(1);

const REQUEST_WAITS_FOR: Duration = Duration::from_secs(5);
const LONGEST_ADDRESS: usize = 254;

pub async fn set_address(
    accounts: State<Arc<Accounts>>,
    Address(address): Address,
    me: SignedIn,
    headers: HeaderMap,
    Body(change): Body<EmailChange>,
) -> Result<NoContent> {
    manage::confirm(&accounts, &me, &change.password).await?;
    let (id, token) = (me.player.id, Token::random());
    let email = change.email.as_deref().map(str::trim);
    if let Some(email) = email {
        let mailer = mailer(&accounts)?;
        if email.len() > LONGEST_ADDRESS
            || email.contains(char::is_control)
            || email.parse::<lettre::Address>().is_err()
        {
            return Err(Error::new(ErrorCode::InvalidEmail, "That is not a mail address."));
        }
        accounts.throttle.charge(
            &[Counter::ConfirmationsFor(id), Counter::MailsFrom(address)],
            Instant::now(),
        )?;
        let link = format!("{}/verify-email#{}", mailer.public_url, token.0);
        let (subject, text) =
            write(&accounts, accounts.club.texts_for(&headers), "confirm", &me.player.name, &link);
        let (mailer, to) = (mailer.clone(), email.to_owned());
        let (report, outcome) = oneshot::channel();
        accounts.tasks.spawn(async move {
            // If the request is no longer waiting to be told of a failure, the address has been stored.
            if let Err(Err(_)) = report.send(mailer.send(&to, &subject, &text).await) {
                mailer.keep_trying(&to, &subject, &text).await;
            }
        });
        // A mail that fails soon leaves the old address in place. A slow one must find its link working.
        if let Ok(Ok(sent)) = tokio::time::timeout(REQUEST_WAITS_FOR, outcome).await {
            sent?;
        }
    }
    accounts.db.set_email(id, email.map(|email| (email, token.hash()))).await?;
    Ok(NoContent)
}

pub async fn confirm_address(
    accounts: State<Arc<Accounts>>,
    Body(confirmation): Body<EmailConfirmation>,
) -> Result<NoContent> {
    if accounts.db.verify_email(Token(confirmation.token).hash()).await? {
        Ok(NoContent)
    } else {
        Err(Error::new(ErrorCode::WrongCode, "That link has been used, or has expired."))
    }
}

/// The answer never says whether the account has an address.
pub async fn send_reset_link(
    accounts: State<Arc<Accounts>>,
    Address(address): Address,
    headers: HeaderMap,
    Body(request): Body<ResetRequest>,
) -> Result<NoContent> {
    mailer(&accounts)?;
    accounts.throttle.charge(&[Counter::MailsFrom(address)], Instant::now())?;
    let (sender, texts) = (accounts.clone(), accounts.club.texts_for(&headers));
    accounts.tasks.spawn(async move {
        // Failures have been logged, and there is nobody to tell.
        let _ = mail_reset_link(&sender, texts, &request.name).await;
    });
    Ok(NoContent)
}

async fn mail_reset_link(accounts: &Accounts, texts: &Texts, name: &str) -> Result<()> {
    let account =
        accounts.db.account_named(&name::key(name)).await?.filter(|account| account.email_verified);
    let Some((player, Some(email))) = account.map(|account| (account.player, account.email)) else {
        return Ok(());
    };
    // A stranger who uses this up locks nobody out: the links that were sent still work.
    accounts.throttle.charge(&[Counter::ResetsFor(player.id)], Instant::now())?;
    let (mailer, code) = (mailer(accounts)?, recovery_code());
    accounts.db.add_recovery_code(player.id, hash_code(&code), RESET_LINK_LIFETIME).await?;
    let link = recovery_link(&mailer.public_url, &player.name, &code);
    let (subject, text) = write(accounts, texts, "reset", &player.name, &link);
    mailer.keep_trying(&email, &subject, &text).await;
    Ok(())
}

/// The subject and the text of a mail, whose texts' names begin with `kind`.
fn write(
    accounts: &Accounts,
    texts: &Texts,
    kind: &str,
    name: &str,
    link: &str,
) -> (String, String) {
    let say = |part| {
        texts.say(
            &format!("{kind}-{part}"),
            [("site", accounts.club.name().into()), ("name", name.into())],
        )
    };
    (say("subject"), format!("{}\n\n{link}\n\n{}\n", say("text"), say("ignore")))
}

fn mailer(accounts: &Accounts) -> Result<&Mailer> {
    let message = "This site sends no mail. Use a recovery code, or ask its operator for one.";
    accounts.notifier.mailer.as_ref().ok_or_else(|| Error::new(ErrorCode::MailNotSetUp, message))
}
