use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::harness::*;

async fn play_bot(tab: &mut Tab, level: u8, color: &str) -> Value {
    tab.send(json!({"type": "play_bot", "level": level, "color": color, "clock": clock(600, 0)}))
        .await;
    tab.started().await
}

#[tokio::test]
async fn every_level_is_marked_as_a_bot_and_opens_as_black() {
    let site = Site::start();
    let mut tab = site.tab().await;
    for listed in site.get("/api/v1/site").await["levels"].as_array().unwrap() {
        let game = play_bot(&mut tab, listed["level"].as_u64().unwrap() as u8, "white").await;
        let bot = &game["black"];
        assert_eq!(
            (&bot["kind"], &bot["name"], &bot["level"]),
            (&json!("bot"), &listed["name"], &listed["level"])
        );
    }
    for _ in 1..=8 {
        assert_eq!(tab.next("moved").await["ply"], 0);
    }
}

#[tokio::test]
async fn a_bot_that_was_to_move_when_the_server_was_killed_moves_unprompted() {
    let mut site = Site::start();
    let mut tab = site.tab().await;
    let id = play_bot(&mut tab, 8, "black").await["id"].take();
    tab.send(json!({"type": "move", "game": id, "ply": 0, "cell": "f6"})).await;
    tab.next("moved").await;
    site.restart(Signal::SIGKILL);
    let path = format!("/api/v1/games/{}", id.as_str().unwrap());
    until("the reply", async || site.get(&path).await["seq"] == 2).await;
    assert_eq!(site.get(&path).await["paused"], "reconnecting");
}

#[tokio::test]
async fn undo_takes_back_both_moves_and_refuses_the_move_if_it_is_resent() {
    let site = Site::start();
    let mut tab = site.tab().await;
    let id = play_bot(&mut tab, 1, "black").await["id"].take();
    let first = json!({"type": "move", "game": id, "ply": 0, "cell": "f6", "seq": 0});
    tab.send(first.clone()).await;
    tab.next_where("moved", |moved| moved["ply"] == 1).await;
    tab.send(json!({"type": "undo", "game": id, "seq": 2})).await;
    let game = tab.snapshot(&id).await;
    assert_eq!((&game["moves"], &game["seq"]), (&json!([]), &json!(3)));
    assert_eq!(tab.refusal(first).await, "stale_move");
    assert_eq!(tab.refusal(json!({"type": "undo", "game": id})).await, "nothing_to_undo");
}

#[tokio::test]
async fn a_hint_is_a_legal_move_and_a_rematch_needs_no_answer() {
    let site = Site::start();
    let mut tab = site.tab().await;
    let id = play_bot(&mut tab, 2, "black").await["id"].take();
    tab.send(json!({"type": "hint", "game": id})).await;
    let hint = tab.next("hint").await;
    tab.send(
        json!({"type": "move", "game": id, "ply": 0, "cell": hint["cell"], "seq": hint["seq"]}),
    )
    .await;
    assert_eq!(tab.next("moved").await["cell"], hint["cell"]);

    for kind in ["resign", "rematch"] {
        tab.send(json!({"type": kind, "game": id})).await;
    }
    assert_eq!(tab.started().await["black"]["level"], 2);
}

#[tokio::test]
async fn a_timed_bot_game_waits_while_its_player_is_in_a_game_with_a_person() {
    let site = Site::start();
    let mut tab = site.tab().await;
    tab.send(json!({"type": "play_bot", "level": 1, "color": "black", "clock": clock(300, 0)}))
        .await;
    let id = tab.started().await["id"].take();
    tab.send(json!({"type": "move", "game": id, "ply": 0, "cell": "f6"})).await;
    tab.next_where("moved", |moved| moved["ply"] == 1).await;
    let mut other = Game::between(tab.another(&site).await, site.tab().await, json!(null)).await;
    let waiting = tab.next_where("game_status", |status| status["paused"] == "other_game").await;
    assert_eq!(
        (&waiting["running"], &waiting["remaining_ms"]["black"]),
        (&json!(null), &json!(300_000))
    );
    tab.forget();
    other.black.send(other.says("resign")).await;
    tab.next_where("game_status", |status| {
        status["paused"].is_null() && status["running"] == "black"
    })
    .await;
}
