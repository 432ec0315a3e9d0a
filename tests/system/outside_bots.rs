//! API tokens and bot accounts. `cargo test --workspace` has built the `hex-engine` beside the server.

use std::path::Path;
use std::process::Stdio;

use nix::sys::signal::Signal;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::process::{Child, Command};

use crate::harness::*;

async fn new_token(site: &Site, owner: &Guest) -> Value {
    site.call(
        Method::POST,
        "/api/v1/me/tokens",
        &owner.cookie,
        json!({"password": PASSWORD, "label": "laptop"}),
    )
    .await
    .body
}

async fn become_bot(site: &Site, owner: &Guest) -> Answer {
    site.call(Method::PUT, "/api/v1/me/bot", &owner.cookie, json!({"password": PASSWORD})).await
}

fn connect(site: &Site, token: &Value) -> Child {
    let engine = Path::new(Site::PROGRAM).with_file_name("hex-engine");
    let mut command = Command::from(command(&engine));
    command.args(["connect", &format!("http://{}", site.address), "--games", "1", "--engine"]);
    command
        .arg(format!("'{}' gtp --level 6", engine.display()))
        .env("HEX_TOKEN", token["token"].as_str().unwrap());
    command
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .kill_on_drop(true)
        .spawn()
        .expect("hex-engine is built")
}

async fn complaint(bot: Child) -> String {
    String::from_utf8(soon("the bot to stop", bot.wait_with_output()).await.unwrap().stderr)
        .unwrap()
}

#[tokio::test]
async fn a_token_is_shown_once_stored_hashed_and_stops_when_revoked() {
    let site = Site::start();
    let ada = site.account("Ada").await.guest;
    let made = new_token(&site, &ada).await;
    let secret = made["token"].as_str().unwrap();
    let me =
        async || site.request(Method::GET, "/api/v1/me").bearer_auth(secret).send().await.unwrap();
    let answer = me().await;
    assert!(!answer.headers().contains_key("set-cookie"));
    assert_eq!(answer.json::<Value>().await.unwrap()["name"], "Ada");

    let listed = site.get_as(&ada, "/api/v1/me/tokens").await;
    assert_eq!(
        (&listed[0]["id"], &listed[0]["label"], &listed[0]["token"]),
        (&made["id"], &json!("laptop"), &Value::Null)
    );
    let hashed =
        sqlx::query("SELECT FROM sessions WHERE token_hash = sha256($1)").bind(secret.as_bytes());
    hashed.fetch_one(&mut site.database().await).await.unwrap();

    let path = format!("/api/v1/me/tokens/{}", made["id"].as_str().unwrap());
    let other = site.account("Bo").await.guest;
    assert_eq!(site.call(Method::DELETE, &path, &other.cookie, Value::Null).await.status, 404);
    assert!(complaint(connect(&site, &made)).await.contains("Ada is not a bot account"));
    assert_eq!(site.call(Method::DELETE, &path, &ada.cookie, Value::Null).await.status, 204);
    assert_eq!(me().await.status(), 401);
    for _ in 0..20 {
        new_token(&site, &ada).await;
    }
    assert_eq!(new_token(&site, &ada).await["code"], "too_many_tokens");
}

#[tokio::test]
async fn a_bot_account_is_marked_has_no_rating_is_not_counted_and_cannot_seek() {
    let site = Site::start();
    let mut game = Game::between(site.account("Robo").await, site.tab().await, Value::Null).await;
    assert_eq!(become_bot(&site, &game.black.guest).await.body["code"], "cannot_become_bot");
    game.black.send(game.says("resign")).await;
    game.result().await;
    assert_eq!(become_bot(&site, &game.black.guest).await.status, 204);
    game.black.assert_closed().await;

    let mut bot = game.black.another(&site).await;
    assert_eq!(
        (&bot.hello["player"]["kind"], &bot.hello["player"]["rating"]),
        (&json!("bot"), &Value::Null)
    );
    assert_eq!(site.get("/api/v1/lobby").await["online"], 1);
    for (ranked, clock) in [(true, clock(300, 5)), (false, clock(300, 5)), (false, days(3))] {
        assert_eq!(
            bot.refusal(json!({"type": "seek", "ranked": ranked, "clock": clock})).await,
            "bot_account"
        );
    }
    let deleted = site
        .call(Method::DELETE, "/api/v1/me", &bot.guest.cookie, json!({"password": PASSWORD}))
        .await;
    assert_eq!(deleted.status, 204);
    assert_eq!(site.get_as(&bot.guest, "/api/v1/me").await["code"], "not_signed_in");
}

#[tokio::test]
async fn a_connected_engine_takes_challenges_and_plays_on_through_a_restart() {
    let mut site = Site::start();
    let owner = site.account("Robo").await.guest;
    become_bot(&site, &owner).await;
    let token = new_token(&site, &owner).await;
    let bot = connect(&site, &token);
    until("the bot", async || site.get("/api/v1/bots").await[0]["name"] == "Robo").await;

    let (mut live, mut slow, mut late) = (site.tab().await, site.tab().await, site.tab().await);
    let mut games = Vec::new();
    for (tab, clock) in [(&mut live, clock(300, 5)), (&mut slow, days(1))] {
        tab.challenge("Robo", clock).await;
        let game = tab.started().await["id"].take();
        tab.send(json!({"type": "move", "game": game, "ply": 0, "cell": "a1"})).await;
        tab.next_where("moved", |moved| moved["ply"] == 1).await;
        games.push(game);
    }
    late.challenge("Robo", clock(300, 5)).await;
    late.next("invite_declined").await;

    site.restart_in_place(Signal::SIGKILL);
    for (tab, id) in [live, slow].iter().zip(&games) {
        let mut tab = tab.another(&site).await;
        let mut moves = tab.watch(id).await["moves"].as_array().unwrap().clone();
        let mut cells = hex_core::Size::STANDARD.cells().map(|cell| json!(cell));
        loop {
            let cell = cells.find(|cell| !moves.contains(cell)).unwrap();
            tab.send(json!({"type": "move", "game": id, "ply": moves.len(), "cell": cell})).await;
            let reply = tab.next_where("moved", |moved| moved["ply"] == moves.len() + 1).await;
            moves.extend([cell, reply["cell"].clone()]);
            if reply["running"].is_null() {
                break;
            }
        }
        assert_eq!(
            tab.next("game_over").await["result"],
            json!({"winner": "white", "reason": "connection"})
        );
        assert_eq!(
            site.get_as(&tab.guest, "/api/v1/me/profile").await["against_bots"]["losses"],
            1
        );
    }

    let path = format!("/api/v1/me/tokens/{}", token["id"].as_str().unwrap());
    site.call(Method::DELETE, &path, &owner.cookie, Value::Null).await;
    assert!(complaint(bot).await.contains("does not know this token"));
}
