use serde_json::Value;

use crate::harness::*;

fn node(database: &ProxiedDatabase, nats_url: &str) -> Site {
    Site::start_with(&["--database-url", &database.url, "--nats-url", nats_url])
}

/// The ending, or else the news of a pause.
async fn ending_or_pause(tab: &mut Tab) -> Value {
    let is_either =
        |message: &Value| message["type"] == "game_over" || message["paused"].is_string();
    tab.take("the ending", is_either).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_clock_runs_out_while_nats_is_away_if_both_players_are_on_the_games_node() {
    let (database, mut nats) = (ProxiedDatabase::start().await, Nats::start());
    let (_other, own) = (node(&database, &nats.url()), node(&database, &nats.url()));
    // Longer than the 20 s after which a node that is cut off excuses absent players again.
    let mut game = Game::start(&own, clock(23, 0)).await;
    nats.kill();
    until("the node to miss NATS", async || own.status("/readyz").await == 503).await;

    game.play("f6 d7").await;
    // Both must go on reading, or they would answer no pings.
    let told = tokio::join!(ending_or_pause(&mut game.black), ending_or_pause(&mut game.white));
    for message in [told.0, told.1] {
        assert_eq!(message["result"]["reason"], "timeout", "{message}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_message_lost_between_nodes_closes_no_socket_and_pauses_no_game_that_needs_only_one() {
    let (database, nats) = (ProxiedDatabase::start().await, Nats::start());
    let link = Link::to(Target::Tcp(vec![nats.address()])).await;
    let other = node(&database, &nats.url());
    let own = node(&database, &nats.url().replace(&nats.address(), &link.address));
    let (mut game, mut idle) = (Game::start(&own, clock(300, 0)).await, own.tab().await);
    game.play("f6 d7").await;
    let _first = other.tab().await;
    idle.next_where("lobby", |lobby| lobby["online"] == 4).await;

    link.damage(Damage::LosingAnswers("MSG hex.notes."));
    link.until_damage_takes_effect().await;
    link.mend();
    // This count comes in a later message, so by then the loss has been noticed.
    let _second = other.tab().await;
    idle.next_where("lobby", |lobby| lobby["online"] == 5).await;

    game.play("e5 c3").await;
    game.black.send(game.says("resign")).await;
    for tab in [&mut game.black, &mut game.white] {
        let message = ending_or_pause(tab).await;
        assert_eq!(message["result"]["reason"], "resignation", "{message}");
    }
    idle.assert_no("error").await;
}
