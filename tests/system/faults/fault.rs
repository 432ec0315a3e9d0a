//! The ways in which things break.

use std::time::{Duration, Instant};

use nix::sys::signal::Signal;
use rand::RngExt;
use rand::rngs::StdRng;
use tokio::time::sleep;

use super::stage::Stage;
use crate::harness::{Damage, until};

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    KillServer,
    RestartServer,
    FreezeServer,
    KillPostgres,
    RestartPostgres,
    Database(Damage),
    /// Breaks the link of the next player whose clock starts, before they move.
    Mover(Damage),
    /// The rest need several nodes. This kills one, and leaves the others to take over.
    LoseNode,
    /// Freezes one until it has been replaced, and wakes it.
    ReplaceNode,
    /// Restarts them one by one.
    RollNodes,
    RestartNats,
}

impl Fault {
    pub const ALL: [Fault; 19] = [
        Fault::KillServer,
        Fault::RestartServer,
        Fault::FreezeServer,
        Fault::KillPostgres,
        Fault::RestartPostgres,
        Fault::Database(Damage::Cut),
        Fault::Database(Damage::Stalled),
        Fault::Database(Damage::Silent),
        Fault::Database(Damage::ClosedOutward),
        Fault::Database(Damage::ClosedInward),
        // Just after the commit of a move, and then of a game's start or end.
        Fault::Database(Damage::LosingAnswers("INSERT 0")),
        Fault::Database(Damage::LosingAnswers("COMMIT")),
        Fault::Database(Damage::LOSING_STARTS),
        Fault::Database(Damage::LOSING_ENDINGS),
        Fault::Mover(Damage::Cut),
        Fault::Mover(Damage::Stalled),
        Fault::Mover(Damage::ClosedOutward),
        Fault::Mover(Damage::ClosedInward),
        Fault::Mover(Damage::LosingAnswers("\"moved\"")),
    ];

    pub const OF_NODES: [Fault; 4] =
        [Fault::LoseNode, Fault::ReplaceNode, Fault::RollNodes, Fault::RestartNats];

    /// Breaks something, leaves it broken for a while, and undoes only what a test has to.
    pub async fn strike(self, stage: &mut Stage, rng: &mut StdRng) {
        let length = Duration::from_millis(rng.random_range(1_000..1_400));
        let (node, mut outage) = (rng.random_range(..stage.sites.len()), None);
        let mut hold = async |length| {
            let began = Instant::now();
            sleep(length).await;
            outage = Some(began..Instant::now());
        };
        match self {
            Fault::KillServer | Fault::RestartServer => {
                stage.sites[node].stop(if let Fault::KillServer = self {
                    Signal::SIGKILL
                } else {
                    Signal::SIGTERM
                });
                hold(length).await;
                stage.start_again(node);
            }
            Fault::FreezeServer => {
                stage.sites[node].freeze();
                hold(length * 2).await;
                stage.sites[node].signal(Signal::SIGCONT);
            }
            Fault::LoseNode => {
                stage.sites[node].stop(Signal::SIGKILL);
                let killed_at = Instant::now();
                hold(length * 3).await;
                stage.see_everyone_go_on().await;
                println!("every game went on within {:.1?}", killed_at.elapsed());
                stage.start_again(node);
            }
            Fault::ReplaceNode => {
                stage.sites[node].freeze();
                hold(length * 3).await;
                stage.see_everyone_go_on().await;
                stage.sites[node].signal(Signal::SIGCONT);
            }
            Fault::RollNodes => {
                for node in 0..stage.sites.len() {
                    stage.sites[node].stop(Signal::SIGTERM);
                    stage.start_again(node);
                    stage.see_everyone_go_on().await;
                }
            }
            Fault::RestartNats => {
                let nats = stage.nats.as_mut().unwrap();
                nats.kill();
                hold(length * rng.random_range(2..5)).await;
                nats.start_again();
            }
            Fault::KillPostgres => stage.database.host.restart_postgres(Signal::SIGKILL).await,
            Fault::RestartPostgres => stage.database.host.restart_postgres(Signal::SIGINT).await,
            Fault::Database(damage) => {
                stage.database.link.damage(damage);
                match damage {
                    Damage::LosingAnswers(_) => sleep(length).await,
                    // Now and then it outlasts the server's patience, and what was given up on arrives.
                    Damage::Stalled if rng.random_ratio(1, 3) => hold(length * 6).await,
                    _ => hold(length).await,
                }
                stage.database.link.mend();
            }
            Fault::Mover(damage) => {
                stage.ledger.lock().mishap = Some((damage, length));
                until("a player's turn", async || stage.ledger.lock().mishap.is_none()).await;
            }
        }
        stage.ledger.lock().outages.extend(outage);
    }
}
