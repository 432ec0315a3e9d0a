use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::harness::*;

#[tokio::test]
async fn a_request_for_a_takeback_and_a_gift_of_time_outlast_a_restart() {
    let mut site = Site::start();
    let mut game = Game::start(&site, clock(300, 0)).await;
    let moved = game.play("f6 d7 e5").await;
    game.white.send(game.says("give_time")).await;
    assert_eq!(game.black.next("time_given").await["ms"], 15_000);
    game.black.send(game.says("ask_takeback")).await;
    game.white.next_where("game", |message| message["game"]["takeback_asked_by"] == "black").await;

    site.restart(Signal::SIGKILL);
    (game.black, game.white) = (game.black.another(&site).await, game.white.another(&site).await);
    let waiting = game.black.watch(&game.id).await;
    let left = |message: &Value| message["remaining_ms"]["black"].as_u64().unwrap();
    assert_eq!(
        (left(&waiting) - left(&moved), &waiting["takeback_asked_by"]),
        (15_000, &json!("black"))
    );
    game.white.send(game.says("accept_takeback")).await;
    let after = game.black.snapshot(&game.id).await;
    assert_eq!(
        (&after["moves"], &after["takeback_asked_by"]),
        (&json!(["f6", "d7"]), &Value::Null)
    );

    let mut resent = game.move_at(2, "e5");
    resent["seq"] = json!(2);
    assert_eq!(game.black.refusal(resent).await, "stale_move");
}

#[tokio::test]
async fn a_ranked_game_has_no_courtesies() {
    let site = Site::start();
    let [mut ada, mut bo] = [site.account("Ada").await, site.account("Bo").await];
    for tab in [&mut ada, &mut bo] {
        tab.send(json!({"type": "seek", "ranked": true, "clock": clock(300, 5)})).await;
    }
    let game = ada.started().await["id"].take();
    for kind in ["ask_takeback", "accept_takeback", "cancel_takeback", "give_time"] {
        assert_eq!(ada.refusal(json!({"type": kind, "game": game})).await, "no_courtesies");
    }
}

#[tokio::test]
async fn the_score_follows_the_players_through_their_rematches() {
    let site = Site::start();
    let mut game = Game::start(&site, Value::Null).await;
    assert_eq!(site.get(&game.path()).await["score"], Value::Null);
    // The first game's White wins it and the next, and loses the last. The third is aborted.
    for (ending, by_black, score) in [
        ("resign", true, [1, 0]),
        ("resign", false, [0, 2]),
        ("abort", true, [2, 0]),
        ("resign", true, [1, 2]),
    ] {
        let message = game.says(ending);
        if by_black { &mut game.black } else { &mut game.white }.send(message).await;
        game.result().await;
        game.black.send(game.says("rematch")).await;
        game.white.send(game.says("rematch")).await;
        game.white.started().await;
        let mut next = game.black.started().await;
        assert_eq!(next["score"], json!({"black": score[0], "white": score[1]}));
        game = Game { id: next["id"].take(), black: game.white, white: game.black, ply: 0 };
        assert_eq!(site.get(&game.path()).await["score"], next["score"]);
    }
}
