//! Invites that start from a position.

use nix::sys::signal::Signal;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

const NONE: Value = Value::Null;

#[tokio::test]
async fn handicap_stones_count_toward_the_win_and_outlast_a_takeback_and_a_restart() {
    let mut site = Site::start();
    let (mut black, mut white) = (site.tab().await, site.tab().await);
    let column: Vec<_> = (1..=10).map(|row| format!("a{row}")).collect();
    let position = json!({"black": column, "white": ["f6"], "to_move": "white"});
    black.send(json!({"type": "create_invite", "color": "black", "clock": clock(60, 0), "position": position})).await;
    let code = black.next("invite_created").await["code"].take();
    assert_eq!(
        site.get(&format!("/api/v1/invites/{}", code.as_str().unwrap())).await["position"],
        position
    );
    white.send(json!({"type": "accept_invite", "code": code})).await;
    let start = white.started().await;
    assert_eq!(
        (&start["stones"], &start["moves"]),
        (&json!({"black": column[..9], "white": ["f6"]}), &json!(["a10"]))
    );
    assert_eq!(
        (&start["remaining_ms"], &start["running"]),
        (&json!({"black": 60_000, "white": 60_000}), &NONE)
    );

    black.started().await;
    let mut game = Game { id: start["id"].clone(), black, white, ply: 1 };
    assert_eq!(game.white.refusal(game.move_at(1, "a1")).await, "cell_occupied");
    game.play("a11").await;
    game.white.send(game.says("ask_takeback")).await;
    game.black.next_where("game", |message| message["game"]["takeback_asked_by"] == "white").await;
    game.black.send(game.says("accept_takeback")).await;
    game.black.next_where("game", |message| message["game"]["moves"] == start["moves"]).await;

    site.restart(Signal::SIGKILL);
    let mut game = Game {
        black: game.black.another(&site).await,
        white: game.white.another(&site).await,
        ply: 1,
        ..game
    };
    assert_eq!(game.black.watch(&game.id).await["stones"], start["stones"]);
    game.white.watch(&game.id).await;
    game.play("k1 a11").await;
    assert_eq!(game.result().await, json!({"winner": "black", "reason": "connection"}));

    let sgf = site
        .request(Method::GET, &format!("{}/sgf", game.path()))
        .send()
        .await
        .unwrap()
        .bytes()
        .await
        .unwrap();
    let read = site.upload(&game.black.guest, "POST records/parse", sgf).await;
    assert_eq!(read["position"]["black"].as_array().unwrap().len(), 11);
    let review = format!("{}/review?known=3", game.path());
    assert_eq!(site.get_as(&game.black.guest, &review).await["steps"][3]["black_chance"], 1.0);
    assert_eq!(site.status(&format!("{}/png", game.path())).await, 200);
}

#[tokio::test]
async fn a_position_that_cannot_be_played_from_is_refused() {
    let site = Site::start();
    let (mut tab, won): (_, Vec<_>) =
        (site.tab().await, (1..=11).map(|row| format!("a{row}")).collect());
    for position in [
        json!({"black": ["a1"], "white": ["a1"], "to_move": "black"}),
        json!({"black": ["m13"], "to_move": "black"}),
        json!({"white": ["a1"], "to_move": "white"}),
        json!({"black": won, "to_move": "white"}),
    ] {
        assert_eq!(
            tab.refusal(json!({"type": "create_invite", "position": position})).await,
            "invalid_position"
        );
    }
}
