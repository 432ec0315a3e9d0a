use serde_json::{Value, json};

use crate::harness::*;

#[tokio::test]
async fn a_game_is_played_to_a_connection_and_can_be_read_afterwards() {
    let site = Site::start();
    let mut game = Game::start(&site, clock(300, 3)).await;
    let first = game.play("a1").await;
    assert_eq!((&first["seq"], &first["running"]), (&json!(1), &Value::Null));
    assert_eq!(first["remaining_ms"], json!({"black": 300_000, "white": 300_000}));
    game.play(&BLACK_WINS[3..]).await;
    let won = json!({"winner": "black", "reason": "connection"});
    assert_eq!(game.result().await, won);

    let stored = site.get(&game.path()).await;
    assert_eq!(stored["moves"], json!(BLACK_WINS.split(' ').collect::<Vec<_>>()));
    assert_eq!(stored["winning_path"], json!(BLACK_WINS.split(' ').step_by(2).collect::<Vec<_>>()));
    assert_eq!(
        (&stored["result"], &stored["seq"], &stored["ranked"]),
        (&won, &json!(22), &json!(false))
    );
    assert_eq!((&stored["black"], &stored["clock"]), (&game.black.guest.player, &clock(300, 3)));
    assert_eq!(site.get("/api/v1/games").await["finished"][0]["id"], game.id);
    assert_eq!(game.black.next("game_unlisted").await["game"], game.id);
}

#[tokio::test]
async fn a_move_sent_again_after_a_dropped_connection_is_played_once() {
    let site = Site::start();
    let mut game = Game::start(&site, clock(300, 3)).await;
    let moved = game.play("f6 d7 e5").await;
    game.play("c3").await;
    game.black = game.black.another(&site).await;
    assert_eq!(game.black.hello["games"], json!([game.id]));
    game.black.send(game.move_at(2, "e5")).await;
    assert_eq!(game.black.next("moved").await, moved);
    game.white.assert_no("moved").await;
    assert_eq!(site.get(&game.path()).await["seq"], 4);
}

#[tokio::test]
async fn a_heartbeat_carries_the_latest_event_of_each_watched_game() {
    let site = Site::start();
    let mut game = Game::start(&site, Value::Null).await;
    game.play("f6 d7").await;
    game.black.watch(&game.id).await;
    game.black.forget();
    game.black.send(json!({"type": "ping"})).await;
    assert_eq!(game.black.next("heartbeat").await["games"], json!({game.id.as_str().unwrap(): 2}));
}

#[tokio::test]
async fn a_clock_runs_out_with_nobody_connected() {
    let site = Site::start();
    let mut game = Game::start(&site, clock(1, 0)).await;
    game.play("f6 d7").await;
    let path = game.path();
    drop(game);
    // Read from the database, so that no request to the server can be what ends the game.
    let mut database = site.database().await;
    let ended = || sqlx::query("SELECT FROM games WHERE ended_at IS NOT NULL");
    until("the flag", async || ended().fetch_optional(&mut database).await.unwrap().is_some())
        .await;
    let stored = site.get(&path).await;
    assert_eq!(stored["result"], json!({"winner": "white", "reason": "timeout"}));
    assert_eq!(stored["remaining_ms"], json!({"black": 0, "white": 1000}));
}

#[tokio::test]
async fn a_resignation_and_a_winning_move_together_give_one_result() {
    let site = Site::start();
    let mut game = Game::start(&site, Value::Null).await;
    game.play(BLACK_WINS.strip_suffix("a11").unwrap()).await;
    let (resign, win) = (game.says("resign"), game.move_at(20, "a11"));
    let mut second_tab = game.black.another(&site).await;
    tokio::join!(second_tab.send(resign), game.black.send(win));
    let result = game.result().await;
    assert_eq!(site.get(&game.path()).await["result"], result);
    tokio::join!(second_tab.settle(), game.black.settle());
    game.white.assert_no("game_over").await;
}

#[tokio::test]
async fn an_opponent_who_leaves_is_shown_with_a_countdown_to_the_claim() {
    let site = Site::start();
    let mut game = Game::start(&site, clock(300, 3)).await;
    game.play("f6 d7").await;
    let claim = game.says("claim_win");
    assert_eq!(game.black.refusal(claim.clone()).await, "nothing_to_claim");
    game.black.forget();
    game.white = game.white.another(&site).await;
    let status =
        game.black.next_where("game_status", |status| status["present"]["white"] == false).await;
    assert!((1..=60_000).contains(&status["claim_in_ms"]["black"].as_u64().unwrap()));
    assert_eq!(game.black.refusal(claim).await, "claim_too_early");

    game.white.watch(&game.id).await;
    let status =
        game.black.next_where("game_status", |status| status["present"]["white"] == true).await;
    assert_eq!(status["claim_in_ms"]["black"], Value::Null);
}

#[tokio::test]
async fn an_aborted_game_has_no_winner() {
    let site = Site::start();
    let mut game = Game::start(&site, clock(300, 3)).await;
    game.play("f6").await;
    game.white.send(game.says("abort")).await;
    assert_eq!(game.result().await, json!({"winner": null, "reason": "aborted"}));
}

#[tokio::test]
async fn both_pressing_rematch_at_once_starts_one_game_with_colours_exchanged() {
    let site = Site::start();
    let mut game = Game::start(&site, clock(300, 3)).await;
    let (rematch, cancel) = (game.says("rematch"), game.says("cancel_rematch"));
    assert_eq!(game.black.refusal(rematch.clone()).await, "game_not_finished");
    game.white.send(game.says("resign")).await;
    assert_eq!(game.result().await, json!({"winner": "black", "reason": "resignation"}));

    game.black.send(rematch.clone()).await;
    game.white.next_where("game_status", |status| status["rematch_offer"] == "black").await;
    game.white.forget();
    game.white.send(cancel).await;
    assert_eq!(game.white.next("game_status").await["rematch_offer"], Value::Null);

    tokio::join!(game.black.send(rematch.clone()), game.white.send(rematch.clone()));
    let next = game.black.started().await;
    assert_eq!(game.white.started().await["id"], next["id"]);
    assert_eq!((&next["white"], &next["clock"]), (&game.black.guest.player, &clock(300, 3)));
    assert_eq!(game.black.refusal(rematch).await, "rematch_started");
    assert_eq!(game.black.another(&site).await.hello["games"], json!([next["id"]]));
    assert_eq!(site.get(&game.path()).await["rematch"], next["id"]);
}

#[tokio::test]
async fn spectators_count_once_each_and_previews_not_at_all() {
    let site = Site::start();
    let mut game = Game::start(&site, Value::Null).await;
    game.play("f6 d7").await;
    let (mut spectator, mut passer_by) = (site.tab().await, site.tab().await);
    let mut second_tab = spectator.another(&site).await;
    passer_by.send(json!({"type": "watch", "game": game.id, "preview": true})).await;
    assert_eq!(passer_by.snapshot(&game.id).await["watchers"], 0);
    spectator.watch(&game.id).await;
    assert_eq!(second_tab.watch(&game.id).await["watchers"], 1);
    game.black.next_where("game_status", |status| status["watchers"] == 1).await;
    assert_eq!(site.get("/api/v1/games").await["live"][0]["id"], game.id);

    spectator.send(game.says("unwatch")).await;
    spectator.assert_no("moved").await;
    let moved = game.play("e5").await;
    assert_eq!(passer_by.next("moved").await, moved);
    spectator.assert_no("moved").await;
}
