//! Several servers as one site. `docs/nodes.md` has the design; a lone server uses only `lease`.
//!
//! Each game has one owner and the queue has one keeper. A request for either is passed to that node,
//! where a stand-in for the tab makes it just as a local tab would.

mod bus;
mod census;
pub mod lease;
mod link;
mod note;
mod notice;
pub mod questions;
mod relay;
mod stand_in;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

pub use bus::{Bus, connect};
use hex_store::{NodeId, StoreError};
pub use link::Link;
pub use note::{Note, Order, Sender};
pub use notice::{Notice, Seating, Sessions, everywhere};
use parking_lot::RwLock;
pub use relay::{follow, out_of_reach, pass_on};

use crate::app::App;

pub struct Nodes {
    pub me: NodeId,
    /// `None` on a lone server.
    bus: Option<Bus>,
    peers: RwLock<Peers>,
}

#[derive(Default)]
struct Peers {
    /// As the database last listed them, oldest first and this node among them.
    members: Vec<NodeId>,
    links: HashMap<NodeId, Arc<Link>>,
    /// An expelled node may wake and speak before it learns of that.
    departed: HashSet<NodeId>,
}

impl Nodes {
    pub fn new(me: NodeId, bus: Option<Bus>) -> Nodes {
        Nodes { me, bus, peers: RwLock::default() }
    }

    pub fn is_shared(&self) -> bool {
        self.bus.is_some()
    }

    /// Whether a game can be given to this node.
    pub fn reaches(&self, node: NodeId) -> bool {
        node == self.me || self.link(node).is_some_and(|link| link.is_up())
    }

    /// False while NATS is away.
    pub fn is_connected(&self) -> bool {
        self.bus.as_ref().is_none_or(Bus::is_connected)
    }

    /// The node that keeps the queue and adds up the counts: the oldest.
    fn keeper(&self) -> NodeId {
        self.peers.read().members.first().copied().unwrap_or(self.me)
    }

    fn links(&self) -> Vec<Arc<Link>> {
        self.peers.read().links.values().cloned().collect()
    }

    /// A node can be heard of before the database lists it, so any that has not departed has a link.
    fn link(&self, node: NodeId) -> Option<Arc<Link>> {
        let bus = self.bus.as_ref().filter(|_| node != self.me)?;
        if let Some(link) = self.peers.read().links.get(&node) {
            return Some(link.clone());
        }
        let Peers { links, departed, .. } = &mut *self.peers.write();
        let open = || Arc::new(Link::new(self.me, node, bus.outbox()));
        (!departed.contains(&node)).then(|| links.entry(node).or_insert_with(open).clone())
    }
}

/// Starts listening to the other nodes, and telling them that this one is there.
pub async fn start(app: &Arc<App>) -> Result<(), StoreError> {
    lease::renew(app, &mut None, false).await?;
    app.keep(lease::keep_renewing);
    if app.nodes.is_shared() {
        app.keep(bus::keep_listening);
        app.keep(questions::keep_answering);
        app.keep(link::keep_watch);
        app.keep(crate::study::sharing::keep_sharing);
    }
    Ok(())
}
