//! Receiving other nodes' messages, and acting on their silence.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use hex_protocol::LobbyCounts;
use hex_store::NodeId;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::link::{Envelope, Link, NodeMessage, OVERDUE_AFTER, Verdict};
use super::members::{Cluster, Handlers, Receive};

const BEAT_EVERY: Duration = Duration::from_millis(250);
const REMIND_EVERY: Duration = Duration::from_secs(20);

/// The sender is there. The leader also sends these with the whole site's counts.
#[derive(Serialize, Deserialize)]
pub struct Beat(pub Option<LobbyCounts>);

impl NodeMessage for Beat {
    const NAME: &'static str = "Beat";
}

/// An event: this node has been silent for over a second. It repeats until the node speaks.
pub struct LinkOverdue(pub NodeId);
/// An event: messages to or from this node may have been lost, and it has forgotten what it held for this one.
pub struct LinkReset(pub NodeId);
/// An event that repeats every 20 s while any node is out of reach.
pub struct NodesOutOfReach;

impl Cluster {
    /// Calls `handler` with each `M` that another node sends. It must not wait for anything.
    pub fn on_message<T: Send + Sync + 'static, M: NodeMessage>(
        &self,
        owner: &Arc<T>,
        handler: fn(&Arc<T>, &Arc<Link>, M),
    ) {
        let owner = Arc::downgrade(owner);
        let receive = move |link: &Arc<Link>, json: &str| {
            let message = serde_json::from_str(json)?;
            if let Some(owner) = owner.upgrade() {
                handler(&owner, link, message);
            }
            Ok(())
        };
        self.message_handlers.write().insert(M::NAME, Box::new(receive));
    }

    pub(super) async fn keep_receiving(self: Arc<Self>) {
        let Some(bus) = &self.bus else { return };
        let mut messages = bus.messages.lock().await;
        while let Some(message) = messages.next().await {
            let Ok(envelope) = serde_json::from_slice::<Envelope>(&message.payload) else {
                tracing::warn!("something on NATS is not from a node");
                continue;
            };
            let Some(link) = self.link(envelope.from) else { continue };
            let Verdict { reset, deliver, events_lost } = link.receive(&envelope);
            if reset {
                tracing::warn!(node = %link.peer.0, "messages from another node were lost");
                self.events.emit(&LinkReset(link.peer));
            }
            if events_lost {
                self.events.emit(&EventsLost);
            }
            if deliver {
                deliver_by_name(&self.message_handlers, &link, &envelope.note);
            }
        }
    }

    /// Sends the beats, and acts on the others' silence.
    pub(super) async fn watch_links(self: Arc<Self>) {
        let mut reminded_at = Instant::now();
        loop {
            let (links, began) = (self.links(), Instant::now());
            links.iter().for_each(|link| link.send(&Beat(None)));
            tokio::time::sleep(BEAT_EVERY).await;
            // If it was this node that stood still, the others' messages have yet to be read.
            for link in links.iter().filter(|_| began.elapsed() < 2 * BEAT_EVERY) {
                if link.give_up_if_silent() {
                    tracing::warn!(node = %link.peer.0, "another node is out of reach");
                    self.events.emit(&LinkReset(link.peer));
                } else if link.silence() > OVERDUE_AFTER {
                    self.events.emit(&LinkOverdue(link.peer));
                }
            }
            if links.iter().all(|link| link.is_up()) {
                reminded_at = Instant::now();
            } else if reminded_at.elapsed() > REMIND_EVERY {
                reminded_at = Instant::now();
                self.events.emit(&NodesOutOfReach);
            }
        }
    }
}

/// An event: another node has had to drop cluster events that this one never got.
pub struct EventsLost;

/// What is from a later release, and so has no handler or cannot be read, is skipped.
pub(super) fn deliver_by_name(handlers: &Handlers<Receive>, link: &Arc<Link>, note: &RawValue) {
    let named: BTreeMap<&str, &RawValue> = serde_json::from_str(note.get()).unwrap_or_default();
    for (name, value) in named {
        if let Some(Err(error)) =
            handlers.read_recursive().get(name).map(|handle| handle(link, value.get()))
        {
            tracing::warn!(name, cause = ?error.classify(), "a message from another node cannot be read");
        }
    }
}
