use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

pub async fn moderator(site: &Site) -> Guest {
    let moderator = site.account("Mo").await.guest;
    assert!(site.operator(&["moderator", " mo "]).unwrap().starts_with("Mo is a moderator"));
    moderator
}

/// The error's code, or null.
pub async fn post(site: &Site, by: &Guest, path: &str, about: &Guest, mut body: Value) -> Value {
    body["player"] = about.player["id"].clone();
    site.call(Method::POST, &format!("/api/v1/{path}"), &by.cookie, body).await.body["code"].clone()
}

pub async fn sign_in(site: &Site, name: &str) -> Answer {
    site.call(Method::POST, "/api/v1/sessions", "", json!({"name": name, "password": PASSWORD}))
        .await
}

#[tokio::test]
async fn a_reported_line_reaches_the_queue_and_each_ruling_takes_effect_and_is_logged() {
    let site = Site::start();
    let mo = moderator(&site).await;
    let mut game = Game::between(site.account("Rude").await, site.tab().await, json!(null)).await;
    game.play("f6 d7").await;
    let (rude, victim) = (game.black.guest.clone(), game.white.guest.clone());
    let chat = json!({"type": "chat", "game": game.id, "text": "an insult"});
    game.black.send(chat.clone()).await;
    let report =
        json!({"line": game.white.next("chat").await["id"], "reason": "abuse", "comment": "See"});

    // Someone who cannot read a line cannot bring it before a moderator.
    assert_eq!(post(&site, &mo, "reports", &rude, report.clone()).await, "unknown_player");
    assert_eq!(post(&site, &victim, "reports", &mo, report.clone()).await, "unknown_player");
    for _ in 0..10 {
        assert_eq!(post(&site, &victim, "reports", &rude, report.clone()).await, Value::Null);
    }
    assert_eq!(post(&site, &victim, "reports", &rude, report).await, "too_many_reports");
    let filed = &site.get_as(&mo, "/api/v1/moderation").await["reports"][0];
    assert_eq!((&filed["quote"], &filed["game"]), (&json!("an insult"), &game.id));

    let rule = async |ruling| post(&site, &mo, "moderation", &rude, ruling).await;
    rule(json!({"action": "mute", "hours": 1, "note": "First time"})).await;
    assert_eq!(game.black.refusal(chat).await, "muted");
    assert_eq!(rule(json!({"action": "rename", "name": "MO"})).await, "name_taken");
    rule(json!({"action": "rename", "name": "Polite"})).await;
    assert_eq!(game.black.next("renamed").await["player"]["name"], "Polite");
    game.white.next_where("game", |message| message["game"]["black"]["name"] == "Polite").await;

    rule(json!({"action": "ban"})).await;
    game.black.assert_closed().await;
    assert_eq!(game.white.next("game_over").await["result"]["winner"], "white");
    assert_eq!(site.get_as(&rude, "/api/v1/me").await["code"], "not_signed_in");
    assert_eq!(sign_in(&site, "Polite").await.body["code"], "banned");
    assert_eq!(site.get_as(&victim, &format!("{}/chat", game.path())).await["lines"], json!([]));
    rule(json!({"action": "unban"})).await;
    assert_eq!(sign_in(&site, "Polite").await.status, 200);

    assert_eq!(
        post(&site, &mo, "moderation", &mo, json!({"action": "dismiss"})).await,
        "moderator_exempt"
    );
    let docket = site.get_as(&mo, "/api/v1/moderation").await;
    assert_eq!(docket["reports"], json!([]));
    let log = docket["log"].as_array().unwrap().iter().rev();
    let log: Vec<_> = log
        .map(|entry| json!([entry["moderator"]["name"], entry["action"], entry["detail"]]))
        .collect();
    let expected = json!([
        [null, "appoint", ""],
        ["Mo", "mute", "1"],
        ["Mo", "rename", "Rude"],
        ["Mo", "ban", ""],
        ["Mo", "unban", ""]
    ]);
    assert_eq!(json!(log), expected);
    site.operator(&["moderator", "Mo", "--remove"]).unwrap();
    assert_eq!(site.get_as(&mo, "/api/v1/moderation").await["code"], "not_a_moderator");
}

#[tokio::test]
async fn what_was_lost_to_a_cheat_is_given_back_once_and_a_ban_takes_them_off_the_leaderboard() {
    let site = Site::start();
    let mo = moderator(&site).await;
    let (mut cheat, mut victim) = (site.account("Cheat").await, site.account("Victim").await);
    for tab in [&mut cheat, &mut victim] {
        tab.send(json!({"type": "seek", "ranked": true, "clock": clock(300, 5)})).await;
    }
    let (started, cheater) = (cheat.started().await, cheat.guest.clone());
    victim.started().await;
    let first = started["black"]["name"] == "Cheat";
    let (black, white) = if first { (cheat, victim) } else { (victim, cheat) };
    let mut game = Game { id: started["id"].clone(), black, white, ply: 0 };
    game.play("f6 d7").await;
    let resign = game.says("resign");
    if first { &mut game.white } else { &mut game.black }.send(resign).await;
    game.result().await;
    assert!(site.get("/api/v1/players/Victim").await["rating"].as_i64().unwrap() < 1500);

    for action in ["refund", "refund", "ban"] {
        assert_eq!(
            post(&site, &mo, "moderation", &cheater, json!({"action": action})).await,
            Value::Null
        );
    }
    let leaders = &site.get("/api/v1/leaderboard").await["leaders"];
    assert_eq!(leaders.as_array().unwrap().len(), 1);
    assert_eq!((&leaders[0]["player"]["rating"], &leaders[0]["place"]), (&json!(1500), &json!(1)));
}
