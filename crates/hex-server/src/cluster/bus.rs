//! The connection to NATS. Each node has one subject for messages and one for questions.

use std::time::Duration;

use anyhow::{Context, anyhow};
use async_nats::ConnectErrorKind::{Dns, Io, TimedOut};
use async_nats::connection::State;
use async_nats::{Client, ConnectOptions, ServerAddr, Subscriber};

use hex_store::NodeId;
use percent_encoding::percent_decode_str;
use tokio::sync::{Mutex, mpsc};

use super::link::{Envelope, Outbox};

const RECONNECT_EVERY: Duration = Duration::from_millis(200);
/// A connection that has gone silent is replaced after three of these.
const PING_EVERY: Duration = Duration::from_secs(1);
const ANSWER_WITHIN: Duration = Duration::from_secs(2);

pub struct Bus {
    pub(super) client: Client,
    pub(super) outbox: Outbox,
    pub(super) messages: Mutex<Subscriber>,
    pub(super) questions: Mutex<Subscriber>,
}

/// Waits until NATS is there. The URL may hold a password, so no message repeats it.
pub async fn connect_nats(url: &str) -> anyhow::Result<Client> {
    let address: ServerAddr = (url.parse().ok())
        .context("--nats-url must look like nats://HOST:4222 or nats://USER:PASSWORD@HOST:4222")?;
    // The library reads credentials from a URL, but does not use them.
    let plain = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let options = match (address.username().map(plain), address.password().map(plain)) {
        (Some(user), Some(password)) => ConnectOptions::with_user_and_password(user, password),
        (Some(token), None) => ConnectOptions::with_token(token),
        (None, _) => ConnectOptions::new(),
    };
    let options = options
        .name("hex-server")
        .ping_interval(PING_EVERY)
        .request_timeout(Some(ANSWER_WITHIN))
        .reconnect_delay_callback(|attempts| RECONNECT_EVERY * u32::from(attempts > 1));
    let (place, mut has_warned) = (format!("{}:{}", address.host(), address.port()), false);
    loop {
        match options.clone().connect(address.clone()).await {
            Ok(client) => return Ok(client),
            // At boot, it may start a moment after this server.
            Err(error) if matches!(error.kind(), Io | Dns | TimedOut) => {
                if !std::mem::replace(&mut has_warned, true) {
                    tracing::warn!(%error, "waiting for NATS at {place}; check that nats-server is running there");
                }
                tokio::time::sleep(RECONNECT_EVERY).await;
            }
            Err(cause) => {
                return Err(anyhow!(cause).context(format!(
                    "cannot connect to NATS at {place}. Check the user and password in --nats-url"
                )));
            }
        }
    }
}

impl Bus {
    pub async fn open(client: Client, me: NodeId) -> anyhow::Result<Bus> {
        let messages = client.subscribe(subject("notes", me)).await?.into();
        let questions = client.subscribe(subject("questions", me)).await?.into();
        let (outbox, mut waiting) = mpsc::unbounded_channel::<(NodeId, Envelope)>();
        let publisher = client.clone();
        tokio::spawn(async move {
            while let Some((to, envelope)) = waiting.recv().await {
                let json = serde_json::to_vec(&envelope).expect("every message has a JSON form");
                // The receiver sees the gap.
                if let Err(error) = publisher.publish(subject("notes", to), json.into()).await {
                    tracing::warn!(%error, "a message to another node was not sent");
                }
            }
        });
        Ok(Bus { client, outbox, messages, questions })
    }

    pub(super) fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected
    }
}

pub(super) fn subject(kind: &str, node: NodeId) -> String {
    format!("hex.{kind}.{}", node.0)
}
