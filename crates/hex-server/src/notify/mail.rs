//! Sending mail.

use std::time::Duration;

use anyhow::Context;
use hex_protocol::ErrorCode;
use lettre::message::Mailbox;
use lettre::message::header::ContentType;
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};

use crate::platform::{Error, Result};

const PATIENCE: Duration = Duration::from_secs(7);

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

    pub async fn send(&self, to: &str, subject: &str, text: String) -> Result<()> {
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
