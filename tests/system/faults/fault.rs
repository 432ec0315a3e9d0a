//! The ways in which things break.

use std::os::unix::process::ExitStatusExt;
use std::time::{Duration, Instant};

use nix::sys::signal::Signal;
use rand::RngExt;
use rand::rngs::StdRng;
use tokio::sync::oneshot;
use tokio::time::sleep;

use super::ledger::{Outage, Part};
use super::stage::Stage;
use crate::harness::{Damage, Site, soon, until};

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    KillServer,
    RestartServer,
    FreezeServer,
    KillPostgres,
    RestartPostgres,
    Database(Damage),
    /// Stalls the database's link until the server gives up, so that what it gave up on arrives late.
    LongStall,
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
    pub const ALL: [Fault; 20] = [
        Fault::KillServer,
        Fault::RestartServer,
        Fault::FreezeServer,
        Fault::KillPostgres,
        Fault::RestartPostgres,
        Fault::Database(Damage::Cut),
        Fault::Database(Damage::Stalled),
        Fault::LongStall,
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

    /// Breaks something, checks that it broke, leaves it so for a while, and undoes only what a test
    /// has to.
    pub async fn strike(self, stage: &mut Stage, rng: &mut StdRng) {
        let length = Duration::from_millis(rng.random_range(1_000..1_400));
        let (node, ledger) = (rng.random_range(..stage.sites.len()), stage.ledger.clone());
        let hold = async |part, length| {
            let start = Instant::now();
            sleep(length).await;
            ledger.lock().outages.push(Outage { part, start, end: Instant::now() });
        };
        match self {
            Fault::KillServer | Fault::RestartServer => {
                let is_kill = matches!(self, Fault::KillServer);
                stop(
                    &mut stage.sites[node],
                    if is_kill { Signal::SIGKILL } else { Signal::SIGTERM },
                );
                hold(Part::Server, length).await;
                stage.start_again(node);
            }
            Fault::FreezeServer => {
                stage.sites[node].freeze();
                hold(Part::Server, length * 2).await;
                stage.sites[node].signal(Signal::SIGCONT);
            }
            Fault::LoseNode => {
                stop(&mut stage.sites[node], Signal::SIGKILL);
                let killed_at = Instant::now();
                hold(Part::Server, length * 3).await;
                stage.see_nodes(stage.sites.len() - 1).await;
                stage.see_everyone_go_on().await;
                println!("every game went on within {:.1?}", killed_at.elapsed());
                stage.start_again(node);
            }
            Fault::ReplaceNode => {
                stage.sites[node].freeze();
                hold(Part::Server, length * 3).await;
                stage.see_nodes(stage.sites.len() - 1).await;
                stage.see_everyone_go_on().await;
                stage.sites[node].signal(Signal::SIGCONT);
                stage.see_nodes(stage.sites.len()).await;
            }
            Fault::RollNodes => {
                for node in 0..stage.sites.len() {
                    stop(&mut stage.sites[node], Signal::SIGTERM);
                    stage.start_again(node);
                    stage.see_everyone_go_on().await;
                }
            }
            Fault::RestartNats => {
                stage.nats.as_mut().unwrap().kill();
                hold(Part::Nats, length * rng.random_range(2..5)).await;
                for site in &stage.sites {
                    until("a node to miss NATS", async || site.status("/readyz").await == 503)
                        .await;
                }
                stage.nats.as_mut().unwrap().start_again();
            }
            Fault::KillPostgres => stage.database.host.restart_postgres(Signal::SIGKILL).await,
            Fault::RestartPostgres => stage.database.host.restart_postgres(Signal::SIGINT).await,
            Fault::Database(damage) => {
                let link = &stage.database.link;
                link.damage(damage);
                link.until_damage_takes_effect().await;
                match damage {
                    Damage::LosingAnswers(_) => sleep(length).await,
                    _ => hold(Part::Database, length).await,
                }
                link.mend();
            }
            Fault::LongStall => {
                let link = &stage.database.link;
                link.damage(Damage::Stalled);
                link.until_damage_takes_effect().await;
                hold(Part::Database, length * 5).await;
                let site = &stage.sites[node];
                until("the server to give up", async || site.status("/readyz").await == 503).await;
                link.mend();
            }
            Fault::Mover(damage) => {
                let (report, victim) = oneshot::channel();
                ledger.lock().mishap = Some((damage, report));
                let (link, game, ply) = soon("a player's turn", victim).await.unwrap();
                link.until_damage_takes_effect().await;
                sleep(length).await;
                let blocks =
                    matches!(damage, Damage::Cut | Damage::Stalled | Damage::ClosedOutward);
                ledger.lock().turn(game, ply).own_cut = blocks.then_some(length);
                link.mend();
            }
        }
    }
}

/// Checks that it was this signal that ended the server, and not an earlier failure.
fn stop(site: &mut Site, signal: Signal) {
    let status = site.stop(signal);
    match signal {
        Signal::SIGKILL => assert_eq!(status.signal(), Some(signal as i32), "{status}"),
        _ => assert!(status.success(), "{status}"),
    }
}
