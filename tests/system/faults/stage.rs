//! A site, its database, and a room of players who each have a link of their own.

use std::sync::Arc;

use parking_lot::Mutex;
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::sync::watch;
use tokio::task::JoinSet;

use super::ledger::Ledger;
use super::player::{Player, Seat};
use crate::harness::*;

const PLAYERS: usize = 24;
/// These have accounts and play ranked games. The rest are guests.
const RANKED: usize = 12;

pub struct Stage {
    players: JoinSet<()>,
    /// One server, or several nodes.
    pub sites: Vec<Site>,
    pub nats: Option<Nats>,
    pub database: ProxiedDatabase,
    /// Where the players' links lead.
    pub target: watch::Sender<Target>,
    pub ledger: Arc<Mutex<Ledger>>,
}

impl Stage {
    /// Returns once games are under way.
    pub async fn set(seed: u64, nodes: usize) -> Stage {
        let database = ProxiedDatabase::start().await;
        let nats = (nodes > 1).then(Nats::start);
        let bus = nats.as_ref().map(|nats| format!("--nats-url={}", nats.url()));
        let mut flags = vec!["--database-url", &database.url, "--no-rate-limits"];
        flags.extend(bus.as_deref());
        let sites: Vec<_> = (0..nodes).map(|_| Site::start_with(&flags)).collect();
        let (site, target) = (&sites[0], watch::Sender::new(addresses(&sites)));
        let ledger =
            Arc::new(Mutex::new(Ledger { progress: vec![0; PLAYERS], ..Ledger::default() }));
        let (mut players, mut rng) = (JoinSet::new(), StdRng::seed_from_u64(seed));
        for number in 0..PLAYERS {
            let ranked = number < RANKED;
            let guest = if ranked {
                site.account(&format!("Ada {number}")).await.guest
            } else {
                site.guest().await
            };
            let player = Player {
                number,
                id: serde_json::from_value(guest.player["id"].clone()).unwrap(),
                cookie: guest.cookie,
                ranked,
                link: Arc::new(Link::following(target.subscribe(), number).await),
                ledger: ledger.clone(),
                rng: StdRng::from_rng(&mut rng),
                seat: Seat::default(),
            };
            players.spawn(player.run());
        }
        let stage = Stage { players, sites, nats, database, target, ledger };
        stage.see_everyone_go_on().await;
        stage
    }

    /// Waits until each player has seen new moves, or is known to be in the queue, or one complains.
    pub async fn see_everyone_go_on(&self) {
        let before = self.ledger.lock().progress.clone();
        until("every game to go on", async || {
            let ledger = self.ledger.lock();
            // The first may have been on its way since before the fault.
            let going = ledger.progress.iter().zip(&before).all(|(now, before)| *now >= before + 3);
            going || !ledger.complaints.is_empty()
        })
        .await;
    }

    pub async fn see_every_server_ready(&self) {
        for site in &self.sites {
            until("the site to be ready", async || site.status("/readyz").await == 200).await;
        }
    }

    /// Waits until the database lists this many nodes.
    pub async fn see_nodes(&self, count: usize) {
        let mut database = self.database.direct().await;
        until(&format!("{count} nodes"), async || {
            let nodes = sqlx::query("SELECT FROM nodes").fetch_all(&mut database).await;
            nodes.unwrap().len() == count
        })
        .await;
    }

    pub fn start_again(&mut self, node: usize) {
        self.sites[node].start_again();
        self.target.send_replace(addresses(&self.sites));
    }

    pub async fn finish(&mut self) {
        until("a rated game", async || {
            let ledger = self.ledger.lock();
            ledger.games.values().any(|told| matches!(told.result, Some((_, Some(_)))))
        })
        .await;
        self.ledger.lock().closing = true;
        soon("the last games to end", std::mem::take(&mut self.players).join_all()).await;
    }
}

fn addresses(sites: &[Site]) -> Target {
    Target::Tcp(sites.iter().map(|site| site.address.clone()).collect())
}
