//! A tournament whose leading server is killed in the middle of each of its writes in turn.
//!
//! A write that is a statement of its own is then stored with its answer lost, and one that is part of
//! a transaction is rolled back.

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::harness::*;

const PLAYERS: usize = 8;
/// The write that the end of each round is stopped at. The last is the final places.
const KILL_AFTER: [&str; 5] = [
    "UPDATE OF decided_by ON pairings",
    "INSERT ON pairings",
    "INSERT ON games",
    "UPDATE OF launched_round ON tournaments",
    "UPDATE OF place ON entries",
];

#[tokio::test(flavor = "multi_thread")]
async fn a_lone_server_that_is_killed_pairs_no_round_twice_and_counts_each_game_once() {
    endure(1).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_next_of_three_nodes_takes_a_tournament_over_from_a_leader_that_is_killed() {
    endure(3).await;
}

async fn endure(nodes: usize) {
    let (database, nats) = (ProxiedDatabase::start().await, (nodes > 1).then(Nats::start));
    let bus = nats.as_ref().map(|nats| format!("--nats-url={}", nats.url()));
    let flags: Vec<_> =
        ["--database-url", &database.url].into_iter().chain(bus.as_deref()).collect();
    // The oldest leads.
    let mut sites: Vec<_> = (0..nodes).map(|_| Site::start_with(&flags)).collect();
    let event = Event::create(
        &sites[0],
        json!({"format": "round_robin", "grace_seconds": 600, "ranked": true}),
    )
    .await;
    let mut players = Vec::new();
    for number in 0..PLAYERS {
        players.push(
            event.join(&sites[0], sites[0].account(&format!("Ada {number}")).await).await.guest,
        );
    }
    event.start(&sites[0]).await;

    let mut kills = [None; PLAYERS - 1];
    kills[2..].copy_from_slice(&KILL_AFTER.map(Some));
    for (round, kill) in (1..).zip(kills) {
        let has_games =
            |pairings: &Value| (0..PLAYERS / 2).all(|board| pairings[board]["game"].is_string());
        let pairings = event.until(&sites[0], &format!("/pairings?round={round}"), has_games).await;
        until("the round to be noted", async || {
            sqlx::query_scalar::<_, i32>("SELECT launched_round FROM tournaments")
                .fetch_one(&mut database.direct().await)
                .await
                .unwrap()
                == round
        })
        .await;
        let hold = match kill {
            Some(write) => Some(Hold::after_in(database.direct().await, write).await),
            None => None,
        };
        for pairing in pairings.as_array().unwrap() {
            let loser = players.iter().rfind(|guest| {
                ["black", "white"].iter().any(|color| pairing[color]["id"] == guest.player["id"])
            });
            resign(&sites[nodes - 1], loser.unwrap(), &pairing["game"]).await;
        }
        if let Some(mut hold) = hold {
            hold.until_waiting(1).await;
            sites[0].stop(Signal::SIGKILL);
            hold.release().await;
            // The endings that the dead server had taken would wait for half a minute.
            sqlx::raw_sql("UPDATE game_endings SET due_at = now()")
                .execute(&mut database.direct().await)
                .await
                .unwrap();
            sites[0].start_again();
            sites.rotate_left(1);
        }
    }

    let standings = &event.finished(&sites[0]).await["standings"];
    for (seed, guest) in players.iter().enumerate() {
        assert_eq!(
            (&standings[seed]["player"]["id"], &standings[seed]["points"]),
            (&guest.player["id"], &json!(PLAYERS - 1 - seed))
        );
    }
    let mut direct = database.direct().await;
    let mut count =
        async |query: &'static str| sqlx::query(query).fetch_all(&mut direct).await.unwrap().len();
    until("the places", async || count("SELECT FROM tournaments WHERE unsettled").await == 0).await;
    let meetings = PLAYERS * (PLAYERS - 1) / 2;
    assert_eq!(count("SELECT FROM pairings").await, meetings);
    assert_eq!(count("SELECT FROM games").await, meetings);
    assert_eq!(
        count(
            "SELECT FROM pairings JOIN games ON games.id = game AND games.winner = pairings.winner"
        )
        .await,
        meetings
    );
    assert_eq!(count("SELECT FROM ratings WHERE games = 7").await, PLAYERS);
    assert_eq!(count("SELECT FROM inbox WHERE news ->> 'what' = 'finished'").await, PLAYERS);
}

/// As a page does, it connects again if its socket is closed while the nodes find each other.
async fn resign(site: &Site, loser: &Guest, game: &Value) {
    until("a resignation", async || {
        let mut tab = Tab::open(site, loser).await;
        if tab.try_watch(game).await.is_none() {
            return false;
        }
        tab.send(json!({"type": "resign", "game": game})).await;
        tab.try_watch(game).await.is_some_and(|game| !game["result"].is_null())
    })
    .await;
}
