//! Sending mail.

use std::time::Duration;

use anyhow::Context;
use hex_protocol::ErrorCode;
use lettre::message::{Mailbox, SinglePart};
use lettre::transport::smtp::extension::ClientId;
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use url::{Host, Url};

use crate::platform::{Error, Result, Settings};

const PATIENCE: Duration = Duration::from_mins(1);
const RETRY_AFTER: Duration = Duration::from_mins(1);
const RETRIES: usize = 3;

#[derive(Clone)]
pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    /// What the site calls itself to mail servers.
    name: ClientId,
    /// Links never start with a request's `Host`, which its sender chooses.
    pub public_url: String,
}

impl Mailer {
    pub(super) fn new(settings: &Settings) -> anyhow::Result<Option<Mailer>> {
        let Settings {
            smtp_url: Some(smtp_url),
            mail_from: Some(from),
            public_url: Some(site),
            ..
        } = settings
        else {
            return Ok(None);
        };
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(smtp_url).context(
            "--smtp-url must look like smtps://USER:PASSWORD@HOST or smtp://HOST:587?tls=required",
        )?;
        let name = match Url::parse(site)?.host().context("--public-url has no host")? {
            Host::Domain(name) => ClientId::Domain(name.to_owned()),
            Host::Ipv4(address) => ClientId::Ipv4(address),
            Host::Ipv6(address) => ClientId::Ipv6(address),
        };
        // A path in the URL is the operator's own choice of that name.
        let is_named = Url::parse(smtp_url)?.path().len() > 1;
        let transport = if is_named { transport } else { transport.hello_name(name.clone()) };
        Ok(Some(Mailer {
            transport: transport.build(),
            from: from.clone(),
            name,
            public_url: site.clone(),
        }))
    }

    pub async fn send(&self, to: &str, subject: &str, text: &str) -> Result<()> {
        let sending = async {
            let mail = Message::builder()
                .from(self.from.clone())
                .to(Mailbox::new(None, to.parse()?))
                .subject(subject)
                .message_id(Some(format!("<{:032x}@{}>", rand::random::<u128>(), self.name)))
                .singlepart(SinglePart::plain(text.to_owned()))?;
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

    /// For a mail with a secret in it, which cannot wait in the database. Failures are logged.
    pub async fn keep_trying(&self, to: &str, subject: &str, text: &str) {
        for _ in 0..RETRIES {
            if self.send(to, subject, text).await.is_ok() {
                return;
            }
            tokio::time::sleep(RETRY_AFTER).await;
        }
    }
}
