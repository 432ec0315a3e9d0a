//! Which nodes there are, and the link to each.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use futures_util::future::BoxFuture;
use hex_protocol::ErrorCode;
use hex_store::NodeId;
use parking_lot::RwLock;

use super::bus::Bus;
use super::link::Link;
use crate::platform::{Database, Error, Events, Platform, Result, Tasks};

/// Enough for a silent node's lease to run out, so that a request waits for the takeover.
const WAIT_FOR_TAKEOVER: Duration = Duration::from_secs(6);
const LOOK_EVERY: Duration = Duration::from_millis(250);

/// What this node does with each kind of message, cluster event or question, by its name.
pub(super) type Handlers<F> = RwLock<HashMap<&'static str, Box<F>>>;
pub(super) type Receive = dyn Fn(&Arc<Link>, &str) -> serde_json::Result<()> + Send + Sync;
pub(super) type Answer =
    dyn Fn(serde_json::Value) -> Option<BoxFuture<'static, Vec<u8>>> + Send + Sync;

pub struct Cluster {
    pub me: NodeId,
    pub(super) db: Arc<Database>,
    pub(super) tasks: Tasks,
    pub(super) events: Events,
    /// `None` on a lone server.
    pub(super) bus: Option<Bus>,
    pub(super) peers: RwLock<Peers>,
    pub(super) message_handlers: Handlers<Receive>,
    pub(super) event_handlers: Handlers<Receive>,
    pub(super) question_handlers: Handlers<Answer>,
}

#[derive(Default)]
pub(super) struct Peers {
    /// As the database last listed them, oldest first and this node among them.
    pub members: Vec<NodeId>,
    pub links: HashMap<NodeId, Arc<Link>>,
    /// An expelled node may wake and speak before it learns of that.
    pub departed: HashSet<NodeId>,
}

impl Cluster {
    pub(super) async fn new(
        platform: &Platform,
        nats: Option<async_nats::Client>,
    ) -> anyhow::Result<Cluster> {
        let Platform { db, tasks, events, .. } = platform.clone();
        let me = db.node().context("the server has not joined its database")?;
        let bus = match nats {
            Some(nats) => Some(Bus::open(nats, me).await?),
            None => None,
        };
        let (peers, message_handlers, event_handlers, question_handlers) = Default::default();
        Ok(Cluster {
            me,
            db,
            tasks,
            events,
            bus,
            peers,
            message_handlers,
            event_handlers,
            question_handlers,
        })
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

    /// The oldest node, which keeps the queue and adds up the counts.
    pub fn leader(&self) -> NodeId {
        self.peers.read().members.first().copied().unwrap_or(self.me)
    }

    pub fn links(&self) -> Vec<Arc<Link>> {
        self.peers.read().links.values().cloned().collect()
    }

    /// A node can be heard of before the database lists it, so any that has not departed has a link.
    pub fn link(&self, node: NodeId) -> Option<Arc<Link>> {
        let bus = self.bus.as_ref().filter(|_| node != self.me)?;
        if let Some(link) = self.peers.read().links.get(&node) {
            return Some(link.clone());
        }
        let Peers { links, departed, .. } = &mut *self.peers.write();
        let open = || Arc::new(Link::new(self.me, node, bus.outbox.clone()));
        (!departed.contains(&node)).then(|| links.entry(node).or_insert_with(open).clone())
    }

    /// A working link to the node that `find` names, or `None` if that is this one.
    pub async fn reach<F: Future<Output = Result<NodeId>>>(
        &self,
        find: impl Fn() -> F,
    ) -> Result<Option<Arc<Link>>> {
        let deadline = Instant::now() + WAIT_FOR_TAKEOVER;
        while Instant::now() < deadline && !self.tasks.shutdown.is_cancelled() {
            let node = find().await?;
            match self.link(node) {
                Some(link) if link.is_up() => return Ok(Some(link)),
                None if node == self.me => return Ok(None),
                _ => tokio::time::sleep(LOOK_EVERY).await,
            }
        }
        Err(out_of_reach())
    }
}

pub fn out_of_reach() -> Error {
    Error::new(ErrorCode::Unavailable, "Part of the site is out of reach. Try again in a moment.")
}
