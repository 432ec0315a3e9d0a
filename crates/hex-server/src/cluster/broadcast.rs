//! Events that every node hears, since a player's tabs and games may be on any of them.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::link::{Link, NodeMessage, named};
use super::members::Cluster;
use super::messages::deliver_by_name;

/// As with a [`NodeMessage`], add to these types but change nothing in them.
pub trait ClusterEvent: Serialize + DeserializeOwned + 'static {
    const NAME: &'static str;
    /// Whether a node that is out of reach gets it afterwards. What is soon repeated need not be kept.
    const IS_KEPT: bool = true;
}

/// An object whose one key is the event's name.
#[derive(Serialize, Deserialize)]
pub(super) struct NamedEvent(Box<RawValue>);

impl NodeMessage for NamedEvent {
    const NAME: &'static str = "Notice";
}

impl Cluster {
    /// Calls `listener` with each `E` from any node, this one included. It must not wait for anything.
    pub fn on<T: Send + Sync + 'static, E: ClusterEvent>(
        &self,
        owner: &Arc<T>,
        listener: fn(&Arc<T>, &E),
    ) {
        self.events.on(owner, listener);
        let events = self.events.clone();
        let emit = move |_: &Arc<Link>, json: &str| {
            serde_json::from_str(json).map(|event: E| events.emit(&event))
        };
        self.event_handlers.write().insert(E::NAME, Box::new(emit));
    }

    /// Sends an event to the other nodes, and calls this one's listeners at once.
    pub fn broadcast<E: ClusterEvent>(&self, event: &E) {
        if self.is_shared() {
            let message = NamedEvent(named(E::NAME, event));
            for link in self.links() {
                if E::IS_KEPT {
                    link.send_event(named(NamedEvent::NAME, &message));
                } else if link.is_up() {
                    link.send(&message);
                }
            }
        }
        self.events.emit(event);
    }

    pub(super) fn receive_event(self: &Arc<Self>, link: &Arc<Link>, event: NamedEvent) {
        deliver_by_name(&self.event_handlers, link, &event.0);
    }
}
