//! Reviews, the study board's questions, and trying again against a bot.

use nix::sys::signal::Signal;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

/// Black could win at a11, plays k1, and is shut out.
const THROWN: &str = "a1 b1 a2 b2 a3 b3 a4 b4 a5 b5 a6 b6 a7 b7 a8 b8 a9 b9 a10 b10 k1 a11";

pub fn position(size: u8, moves: &str) -> Value {
    let cells: Vec<_> = moves.split_whitespace().collect();
    let side = |first| cells.iter().skip(first).step_by(2).collect::<Vec<_>>();
    let to_move = ["black", "white"][cells.len() % 2];
    json!({"size": size, "black": side(0), "white": side(1), "to_move": to_move})
}

pub async fn post(site: &Site, guest: &Guest, path: &str, body: Value) -> Answer {
    site.call(Method::POST, &format!("/api/v1/{path}"), &guest.cookie, body).await
}

/// A game between two guests in which Black resigns after `moves`.
pub async fn resigned(site: &Site, moves: &str) -> Game {
    let mut game = Game::start(site, Value::Null).await;
    game.play(moves).await;
    game.black.send(game.says("resign")).await;
    game.result().await;
    game
}

/// Every answer that a page would get, up to the finished review.
async fn follow_review(site: &Site, guest: &Guest, game: &Game) -> Vec<Value> {
    let mut answers = vec![site.get_as(guest, &format!("{}/review", game.path())).await];
    while let Some(last) = answers.last().filter(|last| last["done"] == false) {
        let known = last["steps"].as_array().unwrap().iter().filter(|step| !step.is_null()).count();
        answers.push(site.get_as(guest, &format!("{}/review?known={known}", game.path())).await);
    }
    answers
}

#[tokio::test]
async fn a_review_fills_in_names_the_losing_move_and_outlives_a_restart() {
    let mut site = Site::start();
    let game = resigned(&site, THROWN).await;
    let (player, stranger) = (game.black.guest.clone(), site.guest().await);
    let (answers, others) =
        tokio::join!(follow_review(&site, &player, &game), follow_review(&site, &stranger, &game));
    let review = answers.last().unwrap();
    assert!(answers.len() > 1 && answers[0]["steps"][0].is_null());
    assert_eq!(others.last(), Some(review));

    let points = review["turning_points"].as_array().unwrap();
    let decisive: Vec<_> = points.iter().filter(|point| point["decisive"] == true).collect();
    assert_eq!((decisive.len(), &decisive[0]["ply"]), (1, &json!(20)), "{review}");
    assert_eq!(review["steps"][20]["line"][0], "a11");

    site.restart(Signal::SIGKILL);
    assert_eq!(follow_review(&site, &stranger, &game).await, std::slice::from_ref(review));
}

#[tokio::test]
async fn a_game_with_no_moves_has_a_review_and_an_unfinished_one_has_none() {
    let site = Site::start();
    let mut game = Game::start(&site, Value::Null).await;
    let guest = site.guest().await;
    let early = site.get_as(&guest, &format!("{}/review", game.path())).await;
    assert_eq!(early["code"], "game_not_finished");
    game.black.send(game.says("abort")).await;
    game.result().await;
    let review = follow_review(&site, &guest, &game).await.pop().unwrap();
    assert_eq!(review["steps"].as_array().unwrap().len(), 1);
    assert_eq!(review["turning_points"], json!([]));
    let bad = site.get_as(&guest, &format!("{}/review?known=x", game.path())).await;
    assert_eq!(bad["code"], "invalid_query");
}

#[tokio::test]
async fn the_engine_evaluates_and_explains_any_size_and_refuses_what_is_no_position() {
    let site = Site::start();
    let guest = site.guest().await;
    let evaluation = post(&site, &guest, "study/evaluation", position(3, "b2")).await.body;
    assert_eq!(evaluation["black_chance"], 1.0);
    let connections = post(&site, &guest, "study/connections", position(3, "b2")).await.body;
    assert_eq!(connections["links"][0]["kind"], "edge_template");
    assert_eq!(connections["decision"]["cells"], json!(["b1", "c1", "a3", "b3"]));
    let large = post(&site, &guest, "study/evaluation", position(19, "j10 s19")).await.body;
    assert_eq!(large["choices"][0]["cell"], large["line"][0]);
    let won = post(&site, &guest, "study/evaluation", position(2, "a1 b1 a2")).await.body;
    assert_eq!(won, json!({"black_chance": 1.0, "choices": [], "line": []}));

    for (body, code, cause) in [
        (position(3, "b2 b2"), "invalid_position", "b2 already holds a stone"),
        (position(3, "d1"), "invalid_position", "d1 lies off the board"),
        (position(20, ""), "invalid_body", "from 2 to 19"),
    ] {
        let refusal = post(&site, &guest, "study/connections", body).await.body;
        assert_eq!(refusal["code"], code);
        assert!(refusal["message"].as_str().unwrap().contains(cause), "{refusal}");
    }
}

#[tokio::test]
async fn a_bot_game_can_start_from_moves_and_is_then_a_game_like_any_other() {
    let mut site = Site::start();
    let mut tab = site.tab().await;
    let from = |moves: &str| {
        let moves: Vec<_> = moves.split(' ').collect();
        json!({"type": "play_bot", "level": 1, "color": "black", "moves": moves})
    };
    assert_eq!(tab.refusal(from("a1 a1")).await, "invalid_position");
    assert_eq!(tab.refusal(from(BLACK_WINS)).await, "invalid_position");
    let mut timed = from("a1");
    timed["clock"] = clock(60, 0);
    assert_eq!(tab.refusal(timed).await, "invalid_clock");

    tab.send(from("f6 d7 c2")).await;
    let game = tab.started().await;
    assert_eq!((&game["moves"], &game["paused"]), (&json!(["f6", "d7", "c2"]), &Value::Null));
    assert_eq!(tab.next("moved").await["ply"], 3);
    site.restart(Signal::SIGKILL);
    let mut tab = tab.another(&site).await;
    assert_eq!(tab.watch(&game["id"]).await["seq"], 4);
    tab.send(json!({"type": "resign", "game": game["id"]})).await;
    assert_eq!(tab.next("game_over").await["result"]["winner"], "white");
}

#[tokio::test]
async fn reviews_wait_their_turn_and_one_that_is_abandoned_gives_way() {
    let site = Site::start();
    let threads = (std::thread::available_parallelism().unwrap().get() - 1).max(1);
    let mut games = Vec::new();
    for _ in 0..threads + 2 {
        games.push(resigned(&site, "f6").await);
    }
    let ask = async |game: &Game| {
        site.get_as(&game.black.guest, &format!("{}/review", game.path())).await
    };
    // Each thread stops as it stores its review, so the last two must wait.
    let hold = Hold::locks(&site, "LOCK reviews IN SHARE MODE").await;
    let mut places = Vec::new();
    for game in &games {
        places.push(ask(game).await["queue_place"].take());
    }
    assert_eq!(places[threads - 1..], [json!(null), json!(1), json!(2)]);
    let (abandoned, last) = (&games[threads], &games[threads + 1]);
    until("the others to count as abandoned", async || ask(last).await["queue_place"].is_null())
        .await;
    hold.release().await;
    follow_review(&site, &last.black.guest, last).await;
    assert_eq!(ask(abandoned).await["steps"], json!([null, null]));
    follow_review(&site, &abandoned.black.guest, abandoned).await;
}
