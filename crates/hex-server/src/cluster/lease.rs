//! This server's place in the database: getting it, keeping it, and noticing who else comes and goes.

use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, anyhow};
use hex_store::{
    LEASE, NodeId, NodeMode, PgConnection, RENEW_EVERY, RunningServer, Store, StoreError,
};

use super::members::{Cluster, Peers};
use super::messages::LinkReset;
use crate::platform::Result;

/// An event: a node has stopped or been expelled, so its games have no owner.
pub struct NodeLeft;

pub async fn join_database(store: &Store, mode: NodeMode) -> anyhow::Result<Store> {
    let joined = store.join(mode).await.context("could not enter this server in the database")?;
    joined.map_err(|RunningServer { shared }| {
        let advice = if shared {
            "It is a node of a site on NATS. Give this one the same --nats-url"
        } else {
            "It runs without NATS, so the two would not see each other's players. Stop it first, \
             or start every node with the same --nats-url"
        };
        anyhow!("another server is running on this database. {advice}")
    })
}

impl Cluster {
    pub(super) async fn keep_renewing(self: Arc<Self>) {
        let (mut connection, mut good_since, mut renewed_at) =
            (None, Instant::now(), Instant::now());
        loop {
            tokio::time::sleep(RENEW_EVERY).await;
            // After an outage of the database every lease has run out, and each node gets a whole new one.
            if renewed_at.elapsed() > LEASE / 2 {
                good_since = Instant::now();
            }
            let expel = self.is_shared() && good_since.elapsed() > LEASE;
            match self.renew(&mut connection, expel).await {
                Ok(()) if renewed_at.elapsed() < LEASE / 2 => {}
                _ => good_since = Instant::now(),
            }
            renewed_at = Instant::now();
        }
    }

    /// If this node has been replaced, it stops, and `serve` starts it again under a new id.
    pub(super) async fn renew(
        &self,
        connection: &mut Option<PgConnection>,
        expel: bool,
    ) -> Result<(), StoreError> {
        let asked_at = Instant::now();
        let members = self.db.renew(connection, expel).await?;
        if members.contains(&self.me) {
            self.set_members(members, asked_at);
        } else {
            tracing::warn!(
                "this node was silent for too long and has been replaced; joining again"
            );
            self.tasks.shutdown.cancel();
        }
        Ok(())
    }

    fn set_members(&self, listed: Vec<NodeId>, asked_at: Instant) {
        for &node in &listed {
            self.link(node);
        }
        let gone: Vec<_> = {
            let Peers { members, links, departed } = &mut *self.peers.write();
            *members = listed;
            // A link that is newer than the list may be to a node that is newer too.
            let gone =
                links.extract_if(|node, link| !members.contains(node) && link.opened_at < asked_at);
            gone.map(|(node, _)| node).inspect(|&node| _ = departed.insert(node)).collect()
        };
        for node in gone {
            tracing::info!(node = %node.0, "a node has gone; taking over its games");
            self.events.emit(&LinkReset(node));
            self.events.emit(&NodeLeft);
        }
    }
}
