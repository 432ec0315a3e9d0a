use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::harness::*;

#[tokio::test]
async fn each_bad_move_has_its_own_code_and_changes_nothing() {
    let site = Site::start();
    let mut game = Game::start(&site, Value::Null).await;
    game.play("f6 d7").await;
    let before = site.get(&game.path()).await;

    assert_eq!(game.white.refusal(game.move_at(2, "a1")).await, "not_your_turn");
    let elsewhere = |id| json!({"type": "move", "game": id, "ply": 2, "cell": "a1"});
    for (message, code) in [
        (game.move_at(2, "d7"), "cell_occupied"),
        (game.move_at(2, "l1"), "cell_off_board"),
        (game.move_at(2, "z99"), "cell_off_board"),
        (game.move_at(2, "swap"), "invalid_cell"),
        (game.move_at(0, "a1"), "stale_move"),
        (game.says("move"), "invalid_message"),
        (game.says("abort"), "too_late_to_abort"),
        (game.says("undo"), "not_a_bot_game"),
        (game.says("hint"), "not_a_bot_game"),
        (game.says("offer_draw"), "unknown_type"),
        (elsewhere("222222222222"), "unknown_game"),
        (elsewhere("'; DROP TABLE games;--\0"), "unknown_game"),
    ] {
        assert_eq!(game.black.refusal(message.clone()).await, code, "{message}");
    }
    let mut spectator = site.tab().await;
    assert_eq!(spectator.refusal(game.move_at(2, "a1")).await, "not_a_player");
    for kind in ["resign", "abort", "claim_win", "undo", "hint", "rematch", "cancel_rematch"] {
        assert_eq!(spectator.refusal(game.says(kind)).await, "not_a_player");
    }
    assert_eq!(site.get(&game.path()).await, before);
    game.white.assert_no("moved").await;

    game.white.send(game.says("resign")).await;
    game.result().await;
    assert_eq!(game.black.refusal(game.move_at(2, "a1")).await, "game_finished");
    assert_eq!(game.black.refusal(game.says("resign")).await, "game_finished");
}

#[tokio::test]
async fn bad_requests_for_a_game_say_what_is_wrong() {
    let site = Site::start();
    let mut tab = site.tab().await;
    for (message, code) in [
        (json!({"type": "seek", "ranked": false, "clock": clock(300, 3)}), "invalid_clock"),
        (json!({"type": "seek", "ranked": false, "clock": null}), "invalid_clock"),
        (json!({"type": "seek", "ranked": true, "clock": clock(300, 5)}), "account_required"),
        (json!({"type": "create_invite", "color": "black", "clock": clock(0, 0)}), "invalid_clock"),
        (json!({"type": "play_bot", "level": 1, "clock": clock(60, u32::MAX)}), "invalid_clock"),
        (json!({"type": "play_bot", "level": 0}), "invalid_level"),
        (json!({"type": "play_bot", "level": 257}), "invalid_level"),
        (json!({"type": "accept_invite", "code": "nonsense"}), "unknown_invite"),
        (json!({"type": "watch", "game": "nonsense"}), "unknown_game"),
    ] {
        assert_eq!(tab.refusal(message.clone()).await, code, "{message}");
    }
    assert_eq!(site.get("/api/v1/lobby").await["matching"], 0);
    assert_eq!(tab.another(&site).await.hello["games"], json!([]));
}

#[tokio::test]
async fn a_malformed_frame_leaves_the_socket_open_and_a_huge_one_closes_it() {
    let site = Site::start();
    let mut tab = site.tab().await;
    for (frame, code) in [
        (Message::text("{\"type\": "), "malformed_json"),
        (Message::binary(vec![1, 2, 3]), "invalid_message"),
        (Message::text("x".repeat(8_193)), "message_too_large"),
    ] {
        tab.send_frame(frame).await;
        assert_eq!(tab.next("error").await["code"], code);
    }
    tab.assert_closed().await;
}

#[tokio::test]
async fn a_flood_closes_the_socket_unless_limits_are_lifted() {
    let (usual, lifted) = (Site::start(), Site::start_with(&["--no-rate-limits"]));
    let (mut limited, mut free) = (usual.tab().await, lifted.tab().await);
    for tab in [&mut limited, &mut free] {
        for _ in 0..3_000 {
            tab.send(json!({"type": "visibility", "visible": true})).await;
        }
    }
    assert_eq!(limited.next("error").await["code"], "rate_limited");
    limited.assert_closed().await;
    free.assert_no("error").await;
}

#[tokio::test]
async fn invites_bot_games_and_watched_games_have_limits() {
    let site = Site::start();
    let mut tab = site.tab().await;
    for _ in 0..50 {
        tab.invite("random", Value::Null).await;
    }
    assert_eq!(tab.refusal(json!({"type": "create_invite"})).await, "too_many_invites");

    let (play, mut games) = (json!({"type": "play_bot", "level": 1, "color": "black"}), Vec::new());
    for _ in 0..3 {
        let mut player = site.tab().await;
        for _ in 0..30 {
            player.send(play.clone()).await;
            games.push(player.started().await["id"].take());
        }
        assert_eq!(player.refusal(play.clone()).await, "too_many_games");
    }
    for game in games[..64].iter().chain([&games[0]]) {
        tab.watch(game).await;
    }
    assert_eq!(tab.refusal(json!({"type": "watch", "game": games[64]})).await, "too_many_watched");
}
