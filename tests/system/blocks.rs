//! A block, a ban or a deletion takes effect at once, on what is already open.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;
use crate::moderation::{moderator, post};

fn line(game: &Game) -> Value {
    json!({"type": "chat", "game": game.id, "text": "an insult"})
}

#[tokio::test]
async fn a_block_hides_chat_and_ends_challenges_and_rematch_offers_in_both_directions() {
    let site = Site::start();
    let mut game =
        Game::between(site.account("Ada").await, site.account("Pest").await, Value::Null).await;
    game.white.send(line(&game)).await;
    game.black.next("chat").await;
    game.black.send(line(&game)).await;
    game.black.next("chat").await;
    game.white.send(game.says("resign")).await;
    game.white.send(game.says("rematch")).await;
    game.black.next_where("game_status", |status| status["rematch_offer"] == "white").await;
    let codes =
        [game.black.challenge("Pest", days(1)).await, game.white.challenge("Ada", days(1)).await];
    game.black.forget();

    site.relate(&game.black, &game.white, json!("blocked")).await;
    assert_eq!(game.black.next("chat_hidden").await["player"], game.white.guest.player["id"]);
    assert_eq!(game.white.next("chat_hidden").await["player"], game.black.guest.player["id"]);
    assert_eq!(game.white.next("invite_cancelled").await["code"], codes[0]);
    assert_eq!(game.white.next("invite_declined").await["code"], codes[1]);
    assert_eq!(game.black.refusal(line(&game)).await, "blocked");
    assert_eq!(game.white.refusal(game.says("rematch")).await, "blocked");
    assert_eq!(site.get(&game.path()).await["rematch_offer"], Value::Null);
    for tab in [&game.black, &game.white] {
        let lines = site.get_as(&tab.guest, &format!("{}/chat", game.path())).await["lines"].take();
        assert_eq!((&lines[0]["from"]["id"], &lines[1]), (&tab.guest.player["id"], &Value::Null));
    }
}

#[tokio::test]
async fn a_ban_hides_a_spectators_lines_and_withdraws_their_challenge() {
    let site = Site::start();
    let (mo, game) = (moderator(&site).await, Game::start(&site, Value::Null).await);
    let (mut rude, mut reader) = (site.account("Rude").await, site.account("Ada").await);
    reader.watch(&game.id).await;
    rude.send(line(&game)).await;
    reader.next("chat").await;
    let code = rude.challenge("Ada", days(1)).await;
    post(&site, &mo, "moderation", &rude.guest, json!({"action": "ban"})).await;
    assert_eq!(reader.next("chat_hidden").await["player"], rude.guest.player["id"]);
    assert_eq!(reader.next("invite_cancelled").await["code"], code);
}

#[tokio::test]
async fn a_deleted_account_takes_its_challenge_along_and_leaves_a_trace_of_the_reports_about_it() {
    let site = Site::start();
    let mo = moderator(&site).await;
    let mut game =
        Game::between(site.account("Ada").await, site.account("Rude").await, Value::Null).await;
    game.white.send(line(&game)).await;
    let (line, rude) = (game.black.next("chat").await["id"].take(), game.white.guest.clone());
    for comment in ["", "Again"] {
        post(
            &site,
            &game.black.guest,
            "reports",
            &rude,
            json!({"line": line, "reason": "abuse", "comment": comment}),
        )
        .await;
    }
    let reports = site.get_as(&mo, "/api/v1/moderation").await["reports"].take();
    assert_eq!((&reports[0]["comment"], &reports[1]), (&json!("Again"), &Value::Null));

    let code = game.white.challenge("Ada", days(1)).await;
    site.call(Method::DELETE, "/api/v1/me", &rude.cookie, json!({"password": PASSWORD})).await;
    assert_eq!(game.black.next("invite_cancelled").await["code"], code);
    assert_eq!(game.black.refusal(game.says("rematch")).await, "opponent_gone");
    let entry = site.get_as(&mo, "/api/v1/moderation").await["log"][0].take();
    assert_eq!((&entry["action"], &entry["detail"]), (&json!("left"), &json!("1")));
}
