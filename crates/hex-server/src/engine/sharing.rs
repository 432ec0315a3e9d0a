//! Telling the other nodes what this node's games put under embargo.
//!
//! A change is sent at once. Every claim is also repeated, and lapses where it is not, so a lost
//! message, a new node and a dead one all come right by themselves.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hex_play::GameId;
use hex_store::NodeId;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::embargo::{Claim, Embargo, Terms};
use crate::cluster::{Cluster, ClusterEvent};
use crate::platform::Tasks;

const REPEAT_EVERY: Duration = Duration::from_secs(3);
/// Longer than it takes another node to take over a dead one's games.
const LAPSE_AFTER: Duration = Duration::from_secs(15);
/// Claims in one message, which keeps it far below the megabyte that NATS allows.
const BATCH: usize = 500;

/// The claims of games on other nodes, and when each was last heard.
#[derive(Default)]
struct Heard(Mutex<HashMap<GameId, (Claim, Instant)>>);

impl Heard {
    fn take_in(&self, embargo: &Arc<Embargo>, claims: &[(GameId, Terms)], now: Instant) {
        let mut heard = self.0.lock();
        heard.extend(claims.iter().map(|&(game, terms)| (game, (Claim::of(embargo, terms), now))));
    }

    fn forget_lapsed(&self, now: Instant) {
        self.0.lock().retain(|_, (_, heard_at)| now < *heard_at + LAPSE_AFTER);
    }
}

/// What the engine may not help with, because of games on this node.
#[derive(Serialize, Deserialize)]
struct Claims(NodeId, Vec<(GameId, Terms)>);

impl ClusterEvent for Claims {
    const NAME: &'static str = "Claims";
    const IS_KEPT: bool = false;
}

struct Sharing {
    cluster: Arc<Cluster>,
    embargo: Arc<Embargo>,
    heard: Heard,
}

pub fn share_claims(tasks: &Tasks, cluster: Arc<Cluster>, embargo: Arc<Embargo>) {
    let sharing = &Arc::new(Sharing { cluster, embargo, heard: Heard::default() });
    sharing.cluster.on(sharing, |sharing, Claims(node, claims)| {
        if *node != sharing.cluster.me {
            sharing.heard.take_in(&sharing.embargo, claims, Instant::now());
        }
    });
    tasks.supervise(sharing, keep_sharing);
}

async fn keep_sharing(sharing: Arc<Sharing>) {
    let Sharing { cluster, embargo, heard } = &*sharing;
    let mut changes = embargo.changes();
    let mut repeats = tokio::time::interval(REPEAT_EVERY);
    loop {
        let claims = tokio::select! {
            Ok(change) = changes.recv() => {
                [change].into_iter().chain(std::iter::from_fn(|| changes.try_recv().ok())).collect()
            }
            _ = repeats.tick() => {
                heard.forget_lapsed(Instant::now());
                embargo.own_claims()
            }
        };
        for batch in claims.chunks(BATCH) {
            cluster.broadcast(&Claims(cluster.me, batch.to_vec()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_from_another_node_lasts_while_it_is_repeated() {
        let (embargo, heard, start) = (Arc::default(), Heard::default(), Instant::now());
        let player = serde_json::from_str(&format!("\"{:032x}\"", 1)).unwrap();
        let terms = Terms { players: Some([player; 2]), positions: None };
        let claims = [(GameId::random(&mut rand::rng()), terms)];
        heard.take_in(&embargo, &claims, start);
        heard.take_in(&embargo, &claims, start + REPEAT_EVERY);
        heard.forget_lapsed(start + LAPSE_AFTER);
        assert!(embargo.check_player(player).is_err());
        heard.forget_lapsed(start + REPEAT_EVERY + LAPSE_AFTER);
        assert!(embargo.check_player(player).is_ok());
    }
}
