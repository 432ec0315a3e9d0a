//! The connection to NATS. Each node has one subject for notes and one for questions.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use async_nats::connection::State;
use async_nats::{Client, ConnectOptions, ServerAddr, Subscriber};
use futures_util::StreamExt;
use hex_store::NodeId;
use percent_encoding::percent_decode_str;
use tokio::sync::{Mutex, mpsc};

use super::note::Envelope;
use crate::app::App;

const RECONNECT_EVERY: Duration = Duration::from_millis(200);
/// A connection that has gone silent is replaced after three of these.
const PING_EVERY: Duration = Duration::from_secs(1);
const ANSWER_WITHIN: Duration = Duration::from_secs(2);

/// Unbounded, so that no game waits. While NATS is away, no tab's requests are passed on.
pub(super) type Outbox = mpsc::UnboundedSender<(NodeId, Envelope)>;

pub struct Bus {
    pub(super) client: Client,
    outbox: Outbox,
    notes: Mutex<Subscriber>,
    pub(super) questions: Mutex<Subscriber>,
}

/// The URL may hold a password, so no message repeats it.
pub async fn connect(url: &str) -> anyhow::Result<Client> {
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
        let notes = client.subscribe(subject("notes", me)).await?.into();
        let questions = client.subscribe(subject("questions", me)).await?.into();
        let (outbox, mut waiting) = mpsc::unbounded_channel::<(NodeId, Envelope)>();
        let publisher = client.clone();
        tokio::spawn(async move {
            while let Some((to, envelope)) = waiting.recv().await {
                let json = serde_json::to_vec(&envelope).expect("every note has a JSON form");
                // The receiver sees the gap.
                if let Err(error) = publisher.publish(subject("notes", to), json.into()).await {
                    tracing::warn!(%error, "a note to another node was not sent");
                }
            }
        });
        Ok(Bus { client, outbox, notes, questions })
    }

    pub(super) fn outbox(&self) -> Outbox {
        self.outbox.clone()
    }

    pub(super) fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected
    }
}

pub(super) fn subject(kind: &str, node: NodeId) -> String {
    format!("hex.{kind}.{}", node.0)
}

pub(super) async fn keep_listening(app: Arc<App>) {
    let Some(bus) = &app.nodes.bus else { return };
    let mut notes = bus.notes.lock().await;
    while let Some(message) = notes.next().await {
        match serde_json::from_slice::<Envelope>(&message.payload) {
            Ok(envelope) => {
                if let Some(link) = app.nodes.link(envelope.from) {
                    link.receive(&app, envelope);
                }
            }
            Err(_) => tracing::warn!("something on NATS is not a note"),
        }
    }
}
