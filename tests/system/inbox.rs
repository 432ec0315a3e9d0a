//! Being told what has happened.

use nix::sys::signal::Signal;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;
use crate::moderation::{moderator, post, sign_in};
use crate::ranked::newcomers;

async fn inbox(site: &Site, guest: &Guest) -> Value {
    site.get_as(guest, "/api/v1/me/inbox").await
}

async fn told(tab: &mut Tab, kind: &str) -> Value {
    tab.next_where("inbox", |message| message["item"]["kind"] == kind).await["item"].take()
}

async fn look_away(game: &mut Game) {
    game.white.send(game.says("unwatch")).await;
    game.white.settle().await;
}

#[tokio::test]
async fn a_game_that_ends_while_its_player_is_elsewhere_is_told_kept_exported_and_read() {
    let mut site = Site::start();
    let (mut game, start) = newcomers(&site).await;
    game.play("f6 d7").await;
    look_away(&mut game).await;
    game.black.send(game.says("resign")).await;
    let item = told(&mut game.white, "game_ended").await;
    assert_eq!((&item["game"], &item["from"]["id"]), (&game.id, &start["black"]["id"]));
    assert_eq!(item["result"], json!({"winner": "white", "reason": "resignation"}));
    assert_eq!(item["rating_change"], start["stakes"]["white"]["short_win"]);
    assert_eq!(inbox(&site, &game.black.guest).await, json!({"items": [], "unread": 0}));
    assert_eq!(site.get("/api/v1/games").await["finished"][0]["id"], game.id);

    site.restart(Signal::SIGKILL);
    let mut back = game.white.another(&site).await;
    assert_eq!(back.next("inbox").await["unread"], 1);
    assert_eq!(inbox(&site, &back.guest).await, json!({"items": [item], "unread": 1}));
    assert_eq!(site.get_as(&back.guest, "/api/v1/me/export").await["inbox"], json!([item]));
    let read = async |guest: &Guest, which| {
        site.call(Method::POST, "/api/v1/me/inbox/read", &guest.cookie, which).await
    };
    read(&game.black.guest, json!({})).await;
    read(&back.guest, json!({"game": "222222222222"})).await;
    assert_eq!(inbox(&site, &back.guest).await["unread"], 1);
    read(&back.guest, json!({"game": game.id})).await;
    assert_eq!(back.next("inbox").await["unread"], 0);
}

#[tokio::test]
async fn a_correspondence_opponents_chat_takeback_and_rematch_wait_and_so_does_a_declined_challenge()
 {
    let mut site = Site::start();
    let mut game =
        Game::between(site.account("Ada").await, site.account("Bo").await, days(3)).await;
    game.play("f6 d7 e5").await;
    look_away(&mut game).await;
    for text in ["Oops", "Sorry"] {
        game.black.send(json!({"type": "chat", "game": game.id, "text": text})).await;
        told(&mut game.white, "chat").await;
    }
    for (message, kind) in [
        ("ask_takeback", "takeback_asked"),
        ("resign", "game_ended"),
        ("rematch", "rematch_offered"),
    ] {
        game.black.send(game.says(message)).await;
        assert_eq!(told(&mut game.white, kind).await["from"]["name"], "Ada");
    }
    assert_eq!(inbox(&site, &game.white.guest).await["unread"], 4, "two lines make one item");
    let code = game.black.challenge("Bo", days(1)).await;
    game.white.send(json!({"type": "decline_invite", "code": code})).await;
    assert_eq!(told(&mut game.black, "challenge_declined").await["from"]["name"], "Bo");

    site.restart(Signal::SIGKILL);
    assert_eq!(site.get(&game.path()).await["rematch_offer"], "black");
    let mut bo = game.white.another(&site).await;
    assert_eq!(bo.watch(&game.id).await["rematch_offer"], "black");
    bo.send(game.says("rematch")).await;
    assert_eq!(bo.started().await["white"]["name"], "Ada");
}

#[tokio::test]
async fn each_ruling_reaches_whom_it_affects_with_its_reason_and_never_with_its_note() {
    let site = Site::start();
    let mo = moderator(&site).await;
    let (mut game, start) = newcomers(&site).await;
    game.play(BLACK_WINS).await;
    game.result().await;
    let (cheat, victim) = (game.black.guest.clone(), game.white.guest.clone());
    let rule = async |mut ruling: Value| {
        (ruling["reason"], ruling["note"]) = (json!("<b>Engine</b> use"), json!("private"));
        assert_eq!(post(&site, &mo, "moderation", &cheat, ruling).await, Value::Null);
    };
    let file = async || {
        site.get_as(
            &mo,
            &format!("/api/v1/moderation/players/{}", cheat.player["id"].as_str().unwrap()),
        )
        .await
    };

    rule(json!({"action": "mute", "hours": 168})).await;
    let mute = told(&mut game.black, "ruling").await;
    assert_eq!(
        (&mute["action"], &mute["reason"], &mute["from"]),
        (&json!("mute"), &json!("<b>Engine</b> use"), &Value::Null)
    );
    assert_eq!(
        mute["until_ms"].as_u64().unwrap() - mute["at_ms"].as_u64().unwrap(),
        168 * 3_600_000
    );
    assert_eq!(
        site.get_as(&mo, "/api/v1/moderation").await["sanctioned"][0]["muted_until_ms"],
        mute["until_ms"]
    );
    game.black.send(json!({"type": "chat", "game": game.id, "text": "Hello!"})).await;
    let refusal = game.black.next("error").await;
    assert!(refusal["message"].as_str().unwrap().ends_with("in 7 days."), "{refusal}");
    assert_eq!(refusal["params"]["minutes"], 10_080);
    rule(json!({"action": "rename", "name": "Renamed"})).await;
    assert_eq!(told(&mut game.black, "ruling").await["name"], "Renamed");

    let lost = -start["stakes"]["white"]["loss"].as_i64().unwrap();
    assert_eq!(file().await["refundable"], lost);
    rule(json!({"action": "refund"})).await;
    assert_eq!(told(&mut game.white, "ruling").await["points"], lost);
    let chart = site.get_as(&victim, "/api/v1/me/profile").await["ratings"].take();
    assert_eq!([&chart[0]["rating"], &chart[1]["rating"]], [1_500 - lost, 1_500]);

    rule(json!({"action": "ban"})).await;
    assert_eq!(told(&mut game.black, "ruling").await["action"], "ban");
    game.black.assert_closed().await;
    assert_eq!(sign_in(&site, "Renamed").await.body["params"]["reason"], "<b>Engine</b> use");
    assert_eq!(site.get("/api/v1/players/Renamed").await["banned"], true);
    let banned = file().await;
    assert_eq!(
        (&banned["banned"], &banned["refundable"], &banned["log"][3]["action"]),
        (&json!(true), &json!(0), &json!("mute"))
    );

    // A recovery that is refused leaves the password as it was.
    let code = site.operator(&["recovery-code", "Renamed"]).unwrap();
    let recovery = json!({"name": "Renamed", "code": code, "password": "copper violin harbour"});
    assert_eq!(
        site.call(Method::POST, "/api/v1/recoveries", "", recovery).await.body["code"],
        "banned"
    );
    rule(json!({"action": "unban"})).await;
    let items = inbox(&site, &sign_in(&site, "Renamed").await.guest()).await;
    assert!(items["unread"] == 4 && !items.to_string().contains("private"), "{items}");
    assert_eq!(site.get("/api/v1/leaderboard").await["leaders"][0]["player"]["name"], "Renamed");
}

#[tokio::test]
async fn an_inbox_keeps_its_latest_200_items_for_half_a_year() {
    let mut site = Site::start();
    let mut game = Game::start(&site, Value::Null).await;
    let fill = r#"INSERT INTO inbox (player, news, made_at)
                  SELECT white, '{"kind": "ruling", "action": "unban", "reason": ""}', now() - interval '181 days'
                  FROM games, generate_series(1, 200)"#;
    sqlx::raw_sql(fill).execute(&mut site.database().await).await.unwrap();
    look_away(&mut game).await;
    game.black.send(game.says("resign")).await;
    told(&mut game.white, "game_ended").await;
    let count = async |site: &Site| {
        sqlx::query("SELECT FROM inbox").fetch_all(&mut site.database().await).await.unwrap().len()
    };
    assert_eq!(count(&site).await, 200);
    site.restart(Signal::SIGTERM);
    until("the sweep", async || count(&site).await == 1).await;
}
