//! The connection to NATS. Each node has one subject for messages and one for questions.

use std::time::Duration;

use anyhow::{Context, anyhow};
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

/// The URL may hold a password, so no message repeats it.
pub async fn connect_nats(url: &str) -> anyhow::Result<Client> {
    let address: ServerAddr = (url.parse().ok())
        .context("--nats-url must look like nats://HOST:4222 or nats://USER:PASSWORD@HOST:4222")?;
    let options = ConnectOptions::new()
        .name("hex-server")
        .ping_interval(PING_EVERY)
        .request_timeout(Some(ANSWER_WITHIN))
        .reconnect_delay_callback(|attempts| RECONNECT_EVERY * u32::from(attempts > 1));
    // The library reads credentials from a URL, but does not use them.
    let plain = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let options = match (address.username().map(plain), address.password().map(plain)) {
        (Some(user), Some(password)) => options.user_and_password(user, password),
        (Some(token), None) => options.token(token),
        (None, _) => options,
    };
    let place = format!("{}:{}", address.host(), address.port());
    options.connect(address).await.map_err(|cause| {
        anyhow!(cause).context(format!(
            "cannot connect to NATS at {place}. Check that nats-server is running there, and the \
             user and password in --nats-url; a site with one node needs no NATS"
        ))
    })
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
