//! The rating for correspondence, and the leaderboard's threshold.

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::harness::*;
use crate::study::{position, post};

/// A ranked game by invite, in which Ada has whichever colour she is given.
async fn start(site: &Site, ada: &Tab, other: &Tab, clock: Value) -> (Game, bool) {
    let (mut ada, mut other) = (ada.another(site).await, other.another(site).await);
    ada.send(json!({"type": "create_invite", "clock": clock, "ranked": true})).await;
    other
        .send(json!({"type": "accept_invite", "code": ada.next("invite_created").await["code"]}))
        .await;
    let game = ada.started().await;
    other.started().await;
    let is_black = game["black"]["name"] == "Ada";
    let (black, white) = if is_black { (ada, other) } else { (other, ada) };
    (Game { id: game["id"].clone(), black, white, ply: 0 }, is_black)
}

async fn ada_wins((mut game, is_black): (Game, bool)) {
    let resign = game.says("resign");
    if is_black { &mut game.white } else { &mut game.black }.send(resign).await;
    game.result().await;
}

#[tokio::test]
async fn it_has_its_own_rating_which_games_at_once_cannot_move_past_the_weekly_limit() {
    let site = Site::start();
    let (ada, bob) = (site.account("Ada").await, site.account("Bob").await);
    let mut games = Vec::new();
    for _ in 0..6 {
        games.push(start(&site, &ada, &bob, days(3)).await);
    }
    assert_eq!(games.iter().filter(|(_, is_black)| *is_black).count(), 3);
    for game in games {
        ada_wins(game).await;
    }
    let profile = site.get("/api/v1/players/Bob").await;
    assert_eq!(profile["correspondence"], json!({"rating": 1_440, "games": 6}));
    assert_eq!(
        (&profile["rating"], &profile["rated_games"], &profile["ratings"]),
        (&json!(1_500), &json!(0), &json!([]))
    );
    let board = site.get("/api/v1/leaderboard").await;
    assert_eq!(
        (&board["leaders"], &board["correspondence"][0]["player"]["name"]),
        (&json!([]), &json!("Ada"))
    );

    let to_bot = site.ask(&bob.guest, "PUT me/bot", json!({"password": PASSWORD})).await;
    assert_eq!(to_bot["code"], "cannot_become_bot");

    // The live rating knows nothing of those games.
    ada_wins(start(&site, &ada, &bob, clock(60, 1)).await).await;
    let you = site.get_as(&bob.guest, "/api/v1/leaderboard").await["you"].take();
    assert!(you["player"]["rating"].as_i64().unwrap() < 1_500 && you["opponents"] == 1, "{you}");

    let admin = site.admin("Cleo").await;
    let refund = json!({"player": ada.guest.player["id"], "action": "refund"});
    assert_eq!(site.ask(&admin, "POST moderation", refund).await["code"], Value::Null);
    let profile = site.get("/api/v1/players/Bob").await;
    assert_eq!([&profile["rating"], &profile["correspondence"]["rating"]], [1_500, 1_500]);
}

#[tokio::test]
async fn ranked_and_casual_seeks_do_not_meet() {
    let site = Site::start();
    let (mut ada, mut bob) = (site.account("Ada").await, site.account("Bob").await);
    let seek = |ranked| json!({"type": "seek", "clock": days(1), "ranked": ranked});
    for (tab, ranked) in [(&mut ada, true), (&mut bob, false)] {
        tab.send(seek(ranked)).await;
        tab.next("invite_created").await;
    }
    bob.send(json!({"type": "cancel_seek", "ranked": true, "clock": days(1)})).await;
    ada.send(json!({"type": "cancel_seek", "ranked": true})).await;
    bob.assert_no("invite_cancelled").await;
    ada.assert_no("invite_cancelled").await;
    let counts = site.get("/api/v1/seeks").await[0].take();
    assert_eq!([&counts["waiting"], &counts["waiting_ranked"]], [1, 1]);
    bob.send(seek(true)).await;
    assert_eq!(bob.started().await["ranked"], true);
}

#[tokio::test]
async fn its_position_is_closed_to_the_engine_through_a_restart_and_its_players_can_study_others() {
    const MOVES: &str = "f6 d7 c2 e9 g3 h8 b10 a4";
    let mut site = Site::start();
    let (ada, bob) = (site.account("Ada").await, site.account("Bob").await);
    let (mut game, _) = start(&site, &ada, &bob, days(7)).await;
    game.play(MOVES).await;
    let refusal = async |site: &Site, moves| {
        post(site, &ada.guest, "study/connections", position(11, moves)).await.body["code"].take()
    };
    assert_eq!(refusal(&site, MOVES).await, "position_in_play");
    assert_eq!(refusal(&site, "a1 a2 a3 a4 a5 a6 a7 a8").await, Value::Null);
    let line =
        json!({"size": 11, "moves": format!("{MOVES} k1 k2 k3").split(' ').collect::<Vec<_>>()});
    assert_eq!(site.ask(&ada.guest, "POST study/review", line).await["code"], "position_in_play");
    assert_eq!(
        site.ask(&ada.guest, "POST study/analysis", position(11, MOVES)).await["code"],
        "position_in_play"
    );

    site.restart(Signal::SIGKILL);
    until("the embargo", async || refusal(&site, MOVES).await == "position_in_play").await;
    let mut ada_again = ada.another(&site).await;
    ada_again.watch(&game.id).await;
    ada_again.send(game.says("resign")).await;
    ada_again.next("game_over").await;
    assert_eq!(refusal(&site, MOVES).await, Value::Null);
}

#[tokio::test]
async fn an_admin_sets_the_threshold_for_past_games_and_later_ones() {
    let site = Site::start();
    let (ada, bob, admin) =
        (site.account("Ada").await, site.account("Bob").await, site.admin("Cleo").await);
    let set = async |games: u32, opponents: u32| {
        site.ask(
            &admin,
            "PATCH admin/site",
            json!({"leaderboard": {"games": games, "opponents": opponents}}),
        )
        .await
    };
    let established =
        async || site.get("/api/v1/leaderboard").await["leaders"][0]["established"] == true;
    ada_wins(start(&site, &ada, &bob, clock(60, 1)).await).await;
    assert!(!established().await);
    set(1, 1).await;
    assert!(established().await);
    set(2, 1).await;
    assert!(!established().await);
    ada_wins(start(&site, &ada, &bob, clock(60, 1)).await).await;
    assert!(established().await);
    for (games, opponents) in [(0, 0), (2, 3), (201, 1), (100, 51)] {
        assert_eq!(set(games, opponents).await["code"], "invalid_setting");
    }
    assert_eq!(
        site.get("/api/v1/leaderboard").await["threshold"],
        json!({"games": 2, "opponents": 1})
    );
}
