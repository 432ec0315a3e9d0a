//! An optional mail address, for reset links and the notices that its owner opts in to.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use axum::extract::State;
use axum::response::NoContent;
use hex_protocol::account::{EmailChange, EmailConfirmation, ResetRequest};
use hex_protocol::{Error, ErrorCode};
use lettre::message::Mailbox;
use lettre::message::header::ContentType;
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};

use super::secret::{Token, hash_code, recovery_code};
use super::session::SignedIn;
use super::throttle::Counter;
use super::{manage, name, recovery};
use crate::app::App;
use crate::http::{Address, Body, Failure};

const RESET_LINK_LIFETIME: Duration = Duration::from_hours(1);
const PATIENCE: Duration = Duration::from_secs(7);
const LONGEST_ADDRESS: usize = 254;

pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    /// Links never start with a request's `Host`, which its sender chooses.
    pub public_url: String,
}

impl Mailer {
    pub fn new(smtp_url: &str, from: Mailbox, public_url: String) -> anyhow::Result<Mailer> {
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(smtp_url).context(
            "--smtp-url must look like smtps://USER:PASSWORD@HOST or smtp://HOST:587?tls=required",
        )?;
        Ok(Mailer { transport: transport.build(), from, public_url })
    }

    pub async fn send(&self, to: &str, subject: &str, text: String) -> Result<(), Error> {
        let sending = async {
            let mail =
                Message::builder().from(self.from.clone()).to(Mailbox::new(None, to.parse()?));
            let mail = mail
                .subject(subject)
                .message_id(None)
                .header(ContentType::TEXT_PLAIN)
                .body(text)?;
            tokio::time::timeout(PATIENCE, self.transport.send(mail)).await??;
            anyhow::Ok(())
        };
        sending.await.map_err(|error| {
            tracing::error!(%error, "could not send a mail; check --smtp-url");
            Error::new(
                ErrorCode::MailFailed,
                "The site could not send the mail. Check the address, or try later.",
            )
        })
    }
}

/// `PUT /api/v1/me/email`
pub async fn set_address(
    State(app): State<Arc<App>>,
    Address(address): Address,
    me: SignedIn,
    Body(change): Body<EmailChange>,
) -> Result<NoContent, Failure> {
    manage::confirm(&app, &me, &change.password).await?;
    let (id, token) = (me.player.id, Token::random());
    let email = change.email.as_deref().map(str::trim);
    if let Some(email) = email {
        let mailer = mailer(&app)?;
        if email.len() > LONGEST_ADDRESS
            || email.contains(char::is_control)
            || email.parse::<lettre::Address>().is_err()
        {
            return Err(Error::new(ErrorCode::InvalidEmail, "That is not a mail address.").into());
        }
        app.accounts.throttle.charge(
            &[Counter::ConfirmationsFor(id), Counter::MailsFrom(address)],
            Instant::now(),
        )?;
        let text = format!(
            "To let this address reset the password of the {} account {}, open this link within a day:\n\n\
             {}/verify-email#{}\n\nIf that account is not yours, ignore this mail.\n",
            app.site_name, me.player.name, mailer.public_url, token.0
        );
        // First, so that a mail that fails leaves the old address in place.
        mailer.send(email, &format!("Confirm your address for {}", app.site_name), text).await?;
    }
    app.store.set_email(id, email.map(|email| (email, token.hash()))).await?;
    Ok(NoContent)
}

/// `POST /api/v1/email-confirmations`
pub async fn confirm_address(
    State(app): State<Arc<App>>,
    Body(confirmation): Body<EmailConfirmation>,
) -> Result<NoContent, Failure> {
    if app.store.verify_email(Token(confirmation.token).hash()).await? {
        Ok(NoContent)
    } else {
        Err(Error::new(ErrorCode::WrongCode, "That link has been used, or has expired.").into())
    }
}

/// `POST /api/v1/password-resets`. The answer never says whether the account has an address.
pub async fn send_reset_link(
    State(app): State<Arc<App>>,
    Address(address): Address,
    Body(request): Body<ResetRequest>,
) -> Result<NoContent, Failure> {
    mailer(&app)?;
    app.accounts.throttle.charge(&[Counter::MailsFrom(address)], Instant::now())?;
    let sender = app.clone();
    app.spawn(async move {
        // Failures have been logged, and there is nobody to tell.
        let _ = mail_reset_link(&sender, &request.name).await;
    });
    Ok(NoContent)
}

async fn mail_reset_link(app: &App, name: &str) -> Result<(), Failure> {
    let account =
        app.store.account_named(&name::key(name)).await?.filter(|account| account.email_verified);
    let Some((player, Some(email))) = account.map(|account| (account.player, account.email)) else {
        return Ok(());
    };
    // A stranger who uses this up locks nobody out: the links that were sent still work.
    app.accounts.throttle.charge(&[Counter::ResetsFor(player.id)], Instant::now())?;
    let (mailer, code) = (mailer(app)?, recovery_code());
    app.store.add_recovery_code(player.id, hash_code(&code), RESET_LINK_LIFETIME).await?;
    let text = format!(
        "To set a new password for the {} account {}, open this link within an hour:\n\n{}\n\n\
         If you did not ask for this, ignore it. Your password has not changed.\n",
        app.site_name,
        player.name,
        recovery::link(&mailer.public_url, &player.name, &code)
    );
    Ok(mailer.send(&email, &format!("Reset your {} password", app.site_name), text).await?)
}

fn mailer(app: &App) -> Result<&Mailer, Error> {
    let message = "This site sends no mail. Use a recovery code, or ask its operator for one.";
    app.accounts.mailer.as_ref().ok_or_else(|| Error::new(ErrorCode::MailNotSetUp, message))
}
