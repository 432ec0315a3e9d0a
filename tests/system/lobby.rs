//! Who is here, and their chat.

use serde_json::{Value, json};

use crate::harness::*;

const NONE: Value = Value::Null;

fn field(rows: &Value, name: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

#[tokio::test]
async fn accounts_that_are_online_are_listed_with_friends_first_unless_they_hide_or_block() {
    let site = Site::start();
    let [viewer, ada, bob, cy, dan, eve] = futures_util::future::join_all(
        ["Viewer", "Ada", "Bob", "Cy", "Dan", "Eve"].map(|name| site.account(name)),
    )
    .await
    .try_into()
    .ok()
    .unwrap();
    let (guest, late) = (site.tab().await, site.tab().await);
    site.ask(&late.guest, "POST accounts", json!({"name": "Late", "password": PASSWORD})).await;
    site.relate(&viewer, &cy, json!("following")).await;
    site.relate(&dan, &viewer, json!("blocked")).await;
    site.ask(&eve.guest, "PUT me/listing", json!({"listed": false})).await;
    let game = Game::between(ada, guest, NONE).await;
    let here = async || site.ask(&viewer.guest, "GET lobby/players", NONE).await;
    assert_eq!(field(&here().await, "name"), json!(["Cy", "Bob", "Late", "Ada"]));
    assert_eq!(field(&here().await, "playing"), json!([null, null, null, game.id]));
    drop(bob);
    until("Bob to leave the list", async || here().await[1]["name"] == "Late").await;
}

#[tokio::test]
async fn the_chat_heeds_blocks_reports_bans_and_its_switch() {
    let site = Site::start();
    let (admin, mut ada, mut bob, rude) = (
        site.admin("Head").await,
        site.account("Ada").await,
        site.account("Bob").await,
        site.account("Rude").await,
    );
    for tab in [&mut ada, &mut bob] {
        tab.send(json!({"type": "watch_lobby"})).await;
        tab.settle().await;
    }
    site.relate(&bob, &rude, json!("blocked")).await;
    let say = async |who: &Guest, text: &str| {
        site.ask(who, "POST lobby/chat", json!({"text": text})).await
    };
    let insult = say(&rude.guest, "An insult").await;
    say(&admin, "Welcome").await;
    assert_eq!(
        (&ada.next("lobby_chat").await["line"], &bob.next("lobby_chat").await["line"]["text"]),
        (&insult, &json!("Welcome"))
    );

    crate::moderation::post(
        &site,
        &ada.guest,
        "reports",
        &rude.guest,
        json!({"reason": "abuse", "line": insult["id"]}),
    )
    .await;
    assert_eq!(site.ask(&admin, "GET moderation", NONE).await["reports"][0]["quote"], "An insult");
    crate::moderation::post(&site, &admin, "moderation", &rude.guest, json!({"action": "ban"}))
        .await;
    assert_eq!(ada.next("chat_hidden").await["player"], rude.guest.id());
    assert_eq!(
        field(&site.ask(&ada.guest, "GET lobby/chat", NONE).await["lines"], "text"),
        json!(["Welcome"])
    );
    assert_eq!(site.ask(&admin, "GET me/export", NONE).await["open_chat"][0]["text"], "Welcome");

    site.ask(&admin, "PATCH admin/site", json!({"lobby_chat": false})).await;
    assert_eq!(say(&ada.guest, "Hello?").await["code"], "lobby_chat_off");
}

#[tokio::test]
async fn however_many_write_the_lobby_takes_thirty_lines_at_a_time() {
    let site = Site::start();
    let writers =
        futures_util::future::join_all(["Ada", "Bob", "Cy", "Dan"].map(|name| site.account(name)))
            .await;
    let lines = writers
        .iter()
        .cycle()
        .take(32)
        .map(|writer| site.ask(&writer.guest, "POST lobby/chat", json!({"text": "Hi"})));
    let answers = futures_util::future::join_all(lines).await;
    assert_eq!(answers.iter().filter(|answer| answer["code"] == "chat_too_fast").count(), 2);
}
