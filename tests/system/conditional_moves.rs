//! Answers that are given in advance.

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::harness::*;

pub async fn give(site: &Site, game: &Game, who: &Tab, ply: usize, lines: &[&str]) -> Value {
    let lines: Vec<Vec<_>> = lines.iter().map(|line| line.split(' ').collect()).collect();
    let request = format!("PUT games/{}/conditional-moves", game.id.as_str().unwrap());
    site.ask(&who.guest, &request, json!({"ply": ply, "lines": lines})).await
}

async fn left(site: &Site, game: &Game, who: &Tab) -> Value {
    site.get_as(&who.guest, &format!("{}/conditional-moves", game.path())).await["lines"].take()
}

#[tokio::test]
async fn a_tree_is_followed_across_a_restart_until_the_opponent_leaves_it_and_only_its_owner_sees_it()
 {
    let mut site = Site::start();
    let mut game = Game::start(&site, days(3)).await;
    game.play("f6").await;
    give(&site, &game, &game.black, 1, &["a1 b1 a2 b2 a4 k11", "a1 b1 a3 b3", "c1 c2"]).await;
    assert_eq!(left(&site, &game, &game.white).await, json!([]));
    let export = site.get_as(&game.black.guest, "/api/v1/me/export").await;
    assert_eq!(export["conditional_moves"][0]["lines"][2], json!(["c1", "c2"]));
    assert!(!site.get_as(&game.white.guest, "/api/v1/me/export").await.to_string().contains("k11"));

    site.restart(Signal::SIGKILL);
    let mut white = game.white.another(&site).await;
    white.watch(&game.id).await;
    for (ply, cell, answer) in [(1, "a1", "b1"), (3, "a2", "b2")] {
        // A move that is sent again is answered only once.
        white.send(game.move_at(ply, cell)).await;
        white.send(game.move_at(ply, cell)).await;
        assert_eq!(
            white.next_where("moved", |moved| moved["ply"] == ply + 1).await["cell"],
            answer
        );
    }
    assert_eq!(left(&site, &game, &game.black).await, json!([["a4", "k11"]]));

    white.send(game.move_at(5, "a3")).await;
    white.next_where("moved", |moved| moved["ply"] == 5).await;
    assert_eq!(site.get(&game.path()).await["moves"], json!(["f6", "a1", "b1", "a2", "b2", "a3"]));
    assert_eq!(left(&site, &game, &game.black).await, json!([]));
}

#[tokio::test]
async fn an_answer_that_a_crash_cut_off_is_played_at_the_next_start() {
    let mut site = Site::start();
    let mut game = Game::start(&site, days(3)).await;
    game.play("f6").await;
    give(&site, &game, &game.black, 1, &["a1 b1"]).await;
    let stored_unheard = "INSERT INTO game_events (game, seq, cell, remaining_ms) SELECT id, 2, 'a1', 259200000 FROM games";
    sqlx::raw_sql(stored_unheard).execute(&mut site.database().await).await.unwrap();
    site.restart(Signal::SIGKILL);
    until("the answer", async || {
        site.get(&game.path()).await["moves"] == json!(["f6", "a1", "b1"])
    })
    .await;
}

#[tokio::test]
async fn lines_can_be_withdrawn_and_can_win_the_game_after_which_none_is_kept() {
    let site = Site::start();
    let mut game = Game::start(&site, days(1)).await;
    give(&site, &game, &game.white, 0, &[BLACK_WINS.strip_suffix(" a11").unwrap()]).await;
    game.black.send(game.move_at(0, "a1")).await;
    game.black.next_where("moved", |moved| moved["cell"] == "b1").await;

    give(&site, &game, &game.white, 2, &[]).await;
    game.black.send(game.move_at(2, "a2")).await;
    game.black.next_where("moved", |moved| moved["cell"] == "a2").await;
    give(&site, &game, &game.black, 3, &[BLACK_WINS.strip_prefix("a1 b1 a2 ").unwrap()]).await;
    for row in 2..=10 {
        let ply = 2 * row - 1;
        game.white.send(game.move_at(ply, &format!("b{row}"))).await;
        game.white.next_where("moved", |moved| moved["ply"] == ply + 1).await;
    }
    assert_eq!(game.result().await, json!({"winner": "black", "reason": "connection"}));
    let kept =
        sqlx::query("SELECT FROM conditional_moves").fetch_all(&mut site.database().await).await;
    assert!(kept.unwrap().is_empty());
}

#[tokio::test]
async fn bad_lines_are_refused_and_leave_the_good_ones() {
    let site = Site::start();
    let (mut game, live) =
        (Game::start(&site, days(3)).await, Game::start(&site, Value::Null).await);
    game.play("f6").await;
    give(&site, &game, &game.black, 1, &["a1 b1"]).await;
    for (game, who, ply, lines, code, cause) in [
        (&game, &game.black, 1, &["a1 b1", "a1 b2"][..], "invalid_lines", "Lines 1 and 2"),
        (&game, &game.black, 1, &["a1 f6"], "invalid_lines", "f6"),
        (&game, &game.black, 1, &["a1 l12"], "invalid_lines", "l12"),
        (&game, &game.black, 3, &["a1 b2"], "stale_move", "ply 1"),
        (&game, &game.white, 1, &["a1 b2"], "invalid_lines", "your turn"),
        (&game, &live.white, 1, &["a1 b2"], "not_a_player", "not playing"),
        (&live, &live.white, 0, &["a1 b2"], "invalid_lines", "days a move"),
    ] {
        let refusal = give(&site, game, who, ply, lines).await;
        assert!(
            refusal["code"] == code && refusal["message"].as_str().unwrap().contains(cause),
            "{refusal}"
        );
    }
    assert_eq!(left(&site, &game, &game.black).await, json!([["a1", "b1"]]));
}
