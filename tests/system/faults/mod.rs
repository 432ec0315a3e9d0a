//! Many games go on while the server, Postgres and the links between them are broken in a seeded
//! order. The players write down what they are told, and the database must then agree.
//!
//! `HEX_FAULTS` sets the number of faults, which is otherwise one of each kind, and `HEX_SEED` the seed.

mod audit;
mod event;
mod fault;
mod ledger;
mod player;
mod stage;

use std::time::Instant;

use fault::Fault;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use stage::Stage;

use crate::harness::until;

fn setting(name: &str) -> Option<u64> {
    std::env::var(name)
        .ok()
        .map(|text| text.parse().unwrap_or_else(|_| panic!("{name} is no number")))
}

#[tokio::test(flavor = "multi_thread")]
async fn whatever_breaks_all_that_was_acknowledged_is_stored_and_time_is_charged_fairly() {
    let (count, totals) = endure(1, &Fault::ALL).await;
    if count >= Fault::ALL.len() {
        assert!(totals.turns_across_outages > 0 && totals.own_cuts_charged > 0, "{totals:?}");
    }
}

/// With `HEX_FAULTS`, the faults of a lone server are mixed in.
#[tokio::test(flavor = "multi_thread")]
async fn three_nodes_lose_no_move_and_no_time_when_they_or_nats_break() {
    let others = if setting("HEX_FAULTS").is_some() { &Fault::ALL[..] } else { &[] };
    let (_, totals) = endure(3, &[&Fault::OF_NODES, others].concat()).await;
    assert!(totals.turns_across_outages > 0, "{totals:?}");
}

async fn endure(nodes: usize, kinds: &[Fault]) -> (usize, audit::Totals) {
    let seed = setting("HEX_SEED").unwrap_or(1);
    let count = setting("HEX_FAULTS").map_or(kinds.len(), |count| count as usize);
    let mut rng = StdRng::seed_from_u64(seed);
    let mut faults: Vec<_> = kinds.iter().cycle().take(count).collect();
    faults.shuffle(&mut rng);

    let mut stage = Stage::set(seed, nodes).await;
    let began = Instant::now();
    for (number, fault) in (1..).zip(&faults) {
        println!("{number}, after {:.0?}: {fault:?}", began.elapsed());
        fault.strike(&mut stage, &mut rng).await;
        stage.see_everyone_go_on().await;
        stage.see_every_server_ready().await;
        assert_eq!(stage.ledger.lock().complaints, [""; 0]);
    }
    println!("finishing, after {:.0?}", began.elapsed());
    stage.finish().await;
    let totals = audit::check(&stage).await;
    println!("{count} faults with seed {seed}: {totals:?}");
    assert!(totals.moves > 0 && totals.rated_games > 0, "{totals:?}");
    (count, totals)
}

#[tokio::test(flavor = "multi_thread")]
async fn the_check_fails_if_a_move_is_acknowledged_without_being_safe_on_disk() {
    let (mut stage, mut rng) = (Stage::set(1, 1).await, StdRng::seed_from_u64(1));
    // Postgres empties an unlogged table when it recovers from a crash.
    let unsafe_journal = sqlx::raw_sql("ALTER TABLE game_events SET UNLOGGED");
    unsafe_journal.execute(&mut stage.database.direct().await).await.unwrap();
    stage.see_everyone_go_on().await;
    assert_eq!(stage.ledger.lock().complaints, [""; 0]);

    Fault::KillPostgres.strike(&mut stage, &mut rng).await;
    until("a player to miss a move", async || {
        stage.ledger.lock().complaints.iter().any(|complaint| complaint.contains("was lost"))
    })
    .await;
}
