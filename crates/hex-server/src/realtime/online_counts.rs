//! One set of counts for the whole site. Each node tells the leader who is there, so that someone
//! with tabs on two nodes counts once.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use hex_play::PlayerId;
use hex_store::NodeId;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::presence::Presence;
use crate::cluster::{Beat, LinkReset, NodeMessage};
use crate::platform::Platform;

const COUNT_EVERY: Duration = Duration::from_millis(250);
/// Well within NATS's limit of 1 MB a message.
const PLAYERS_A_MESSAGE: usize = 5_000;

/// For the leader: who has come to the sender and who has gone.
#[derive(Serialize, Deserialize)]
struct Arrivals {
    came: Vec<PlayerId>,
    went: Vec<PlayerId>,
}

impl NodeMessage for Arrivals {
    const NAME: &'static str = "Visitors";
}

pub(super) struct OnlineCounts {
    presence: Arc<Presence>,
    /// On the leader, who is on each other node.
    elsewhere: Mutex<HashMap<NodeId, HashSet<PlayerId>>>,
}

impl OnlineCounts {
    pub fn start(platform: &Platform, presence: Arc<Presence>) {
        let counts = &Arc::new(OnlineCounts { presence, elsewhere: Mutex::default() });
        counts.presence.cluster.on_message(counts, |counts, link, Arrivals { came, went }| {
            let mut elsewhere = counts.elsewhere.lock();
            let there = elsewhere.entry(link.peer).or_default();
            there.extend(came);
            went.iter().for_each(|player| _ = there.remove(player));
        });
        counts.presence.cluster.on_message(counts, |counts, link, Beat(site)| {
            if let Some(site) = site.filter(|_| counts.presence.cluster.leader() == link.peer) {
                counts.presence.set_site_counts(site);
            }
        });
        platform
            .events
            .on(counts, |counts, LinkReset(node)| drop(counts.elsewhere.lock().remove(node)));
        platform.tasks.supervise(counts, OnlineCounts::keep_counting);
    }

    async fn keep_counting(self: Arc<Self>) {
        // The leader that has been told and the link's epoch then, and whom it has been told of.
        let (cluster, mut told, mut reported) = (&self.presence.cluster, None, HashSet::new());
        loop {
            let (leader, mut here) = (cluster.leader(), self.presence.people());
            if leader == cluster.me {
                here.extend(self.elsewhere.lock().values().flatten());
                self.presence.set_site_online(here.len());
                cluster
                    .links()
                    .iter()
                    .for_each(|link| link.send(&Beat(Some(self.presence.counts()))));
            } else if let Some(link) = cluster.link(leader).filter(|link| link.is_up()) {
                if told.replace((leader, link.epoch())) != told {
                    reported.clear();
                }
                let only = |these: &HashSet<_>, those| {
                    these.difference(those).copied().collect::<Vec<_>>()
                };
                for came in only(&here, &reported).chunks(PLAYERS_A_MESSAGE) {
                    link.send(&Arrivals { came: came.into(), went: Vec::new() });
                }
                for went in only(&reported, &here).chunks(PLAYERS_A_MESSAGE) {
                    link.send(&Arrivals { came: Vec::new(), went: went.into() });
                }
                reported = here;
            }
            tokio::time::sleep(COUNT_EVERY).await;
        }
    }
}
