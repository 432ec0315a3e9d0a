//! This server's place in the database: getting it, keeping it, and noticing who else comes and goes.

use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, anyhow};
use hex_store::{
    LEASE, NodeId, NodeMode, PgConnection, RENEW_EVERY, RunningServer, Store, StoreError,
};

use super::Peers;
use crate::app::App;

pub async fn join(store: &Store, mode: NodeMode) -> anyhow::Result<Store> {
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

pub(super) async fn keep_renewing(app: Arc<App>) {
    let (mut connection, mut good_since, mut renewed_at) = (None, Instant::now(), Instant::now());
    loop {
        tokio::time::sleep(RENEW_EVERY).await;
        // After an outage of the database every lease has run out, and each node gets a whole new one.
        if renewed_at.elapsed() > LEASE / 2 {
            good_since = Instant::now();
        }
        let expel = app.nodes.is_shared() && good_since.elapsed() > LEASE;
        match renew(&app, &mut connection, expel).await {
            Ok(()) if renewed_at.elapsed() < LEASE / 2 => {}
            _ => good_since = Instant::now(),
        }
        renewed_at = Instant::now();
    }
}

/// If this node has been replaced, it stops, and `serve` starts it again under a new id.
pub(super) async fn renew(
    app: &App,
    connection: &mut Option<PgConnection>,
    expel: bool,
) -> Result<(), StoreError> {
    let asked_at = Instant::now();
    let members = app.store.renew(connection, expel).await?;
    if members.contains(&app.nodes.me) {
        set_members(app, members, asked_at);
    } else {
        tracing::warn!("this node was silent for too long and has been replaced; joining again");
        app.shutdown.cancel();
    }
    Ok(())
}

fn set_members(app: &App, listed: Vec<NodeId>, asked_at: Instant) {
    for &node in &listed {
        app.nodes.link(node);
    }
    let gone: Vec<_> = {
        let Peers { members, links, departed } = &mut *app.nodes.peers.write();
        *members = listed;
        // A link that is newer than the list may be to a node that is newer too.
        let gone =
            links.extract_if(|node, link| !members.contains(node) && link.opened_at < asked_at);
        let gone: Vec<_> = gone.collect();
        departed.extend(gone.iter().map(|&(node, _)| node));
        gone
    };
    for (node, link) in gone {
        tracing::info!(node = %node.0, "a node has gone; taking over its games");
        link.clear(app);
        app.games.look_for_strays();
    }
}
