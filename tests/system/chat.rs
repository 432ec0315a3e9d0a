use nix::sys::signal::Signal;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

fn say(game: &Value, text: &str) -> Value {
    json!({"type": "chat", "game": game, "text": text})
}

async fn readable(site: &Site, game: &Game, reader: &Guest) -> Vec<String> {
    let chat = site.get_as(reader, &format!("{}/chat", game.path())).await;
    chat["lines"]
        .as_array()
        .unwrap()
        .iter()
        .map(|line| line["text"].as_str().unwrap().into())
        .collect()
}

#[tokio::test]
async fn players_and_spectators_have_a_room_each_and_both_outlast_a_restart() {
    let mut site = Site::start();
    let mut game = Game::start(&site, json!(null)).await;
    game.play("f6 d7").await;
    let (mut sam, mut guest) = (site.account("Sam").await, site.tab().await);
    let mut preview = game.black.another(&site).await;
    preview.send(json!({"type": "watch", "game": game.id, "preview": true})).await;
    preview.snapshot(&game.id).await;
    for spectator in [&mut sam, &mut guest] {
        spectator.watch(&game.id).await;
    }

    game.black.send(say(&game.id, " <b>f6</b>\n was '); a guess ")).await;
    let said = game.white.next("chat").await;
    assert_eq!(said, game.black.next("chat").await);
    assert_eq!((&said["game"], &said["from"]), (&game.id, &game.black.guest.player));
    assert_eq!(said["text"], "<b>f6</b> was '); a guess");
    sam.send(say(&game.id, "e5 wins")).await;
    assert_eq!(guest.next("chat").await["text"], "e5 wins");
    for player in [&mut game.black, &mut game.white, &mut preview] {
        player.assert_no("chat").await;
    }
    assert_eq!(readable(&site, &game, &game.black.guest).await, [said["text"].as_str().unwrap()]);

    game.black.send(game.says("resign")).await;
    game.result().await;
    guest.send(say(&game.id, "Good game!")).await;
    assert_eq!(game.white.next("chat").await["room"], "spectators");
    site.restart(Signal::SIGKILL);
    assert_eq!(readable(&site, &game, &game.black.guest).await[1..], ["e5 wins", "Good game!"]);
    assert_eq!(readable(&site, &game, &guest.guest).await, ["e5 wins", "Good game!"]);

    assert_eq!(site.get_as(&sam.guest, "/api/v1/me/export").await["chat"][0]["text"], "e5 wins");
    site.call(Method::DELETE, "/api/v1/me", &sam.guest.cookie, json!({"password": PASSWORD})).await;
    assert_eq!(readable(&site, &game, &guest.guest).await, ["Good game!"]);
}

#[tokio::test]
async fn guests_write_freely_only_to_a_friend_and_everyone_is_limited() {
    let site = Site::start();
    let mut friends = Game::start(&site, json!(null)).await;
    friends.black.send(friends.says("abort")).await;
    friends.result().await;
    friends.black.send(friends.says("rematch")).await;
    friends.white.send(friends.says("rematch")).await;
    let rematch = friends.black.started().await["id"].take();
    friends.black.send(say(&rematch, &"好".repeat(300))).await;
    friends.white.next("chat").await;
    assert_eq!(friends.black.refusal(say(&rematch, &"a".repeat(301))).await, "text_too_long");
    assert_eq!(friends.black.refusal(say(&rematch, " \n")).await, "invalid_message");
    assert_eq!(friends.black.refusal(say(&json!("222222222222"), "Hi")).await, "unknown_game");

    let mut strangers = [site.tab().await, site.tab().await];
    for stranger in &mut strangers {
        stranger.send(json!({"type": "seek", "clock": clock(300, 5)})).await;
    }
    let [stranger, _] = &mut strangers;
    let game = stranger.started().await["id"].take();
    assert_eq!(stranger.refusal(say(&game, "Hello there")).await, "presets_only");
    for _ in 0..8 {
        stranger.send(say(&game, "Hello!")).await;
    }
    assert_eq!(stranger.refusal(say(&game, "Hello!")).await, "chat_too_fast");
}
