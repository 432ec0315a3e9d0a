//! Several servers as one site. `docs/nodes.md` has the design. A lone server uses only its lease.

mod broadcast;
mod bus;
mod lease;
mod link;
mod members;
mod messages;
mod rpc;

use std::sync::Arc;

use anyhow::Context;

use crate::platform::Platform;

pub use broadcast::ClusterEvent;
pub use bus::connect_nats;
pub use lease::{NodeLeft, join_database};
pub use link::{Link, NodeMessage};
pub use members::{Cluster, out_of_reach};
pub use messages::{Beat, EventsLost, LinkOverdue, LinkReset, NodesOutOfReach};
pub use rpc::Question;

impl Cluster {
    /// Reads which other nodes there are. This one hears nothing from them until [`Cluster::listen`].
    pub async fn join(
        platform: &Platform,
        nats: Option<async_nats::Client>,
    ) -> anyhow::Result<Arc<Cluster>> {
        let cluster = Arc::new(Cluster::new(platform, nats).await?);
        cluster
            .renew(&mut None, false)
            .await
            .context("could not read which servers are running")?;
        cluster.on_message(&cluster, Cluster::receive_event);
        cluster.tasks.supervise(&cluster, Cluster::keep_renewing);
        Ok(cluster)
    }

    /// Call once every module has said what it listens for.
    pub fn listen(self: &Arc<Cluster>) {
        if self.is_shared() {
            self.tasks.supervise(self, Cluster::keep_receiving);
            self.tasks.supervise(self, Cluster::keep_answering);
            self.tasks.supervise(self, Cluster::watch_links);
        }
    }
}
