use nix::sys::signal::Signal;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

fn answer(kind: &str, code: &Value) -> Value {
    json!({"type": kind, "code": code})
}

fn challenge(name: &str) -> Value {
    json!({"type": "challenge", "player": name})
}

fn seek(ranked: bool) -> Value {
    json!({"type": "seek", "ranked": ranked, "clock": clock(300, 5)})
}

#[tokio::test]
async fn a_friend_is_found_followed_and_seen_to_play_unless_the_game_is_private() {
    let site = Site::start();
    let (ada, mut bo, _other) =
        (site.account("Ada").await, site.account("Bo Li").await, site.account("Bp").await);
    let found = site.get("/api/v1/players?search=bO").await;
    assert_eq!((found.as_array().unwrap().len(), &found[0]["name"]), (1, &json!("Bo Li")));
    for nothing in ["", "%25", "_", "%00"] {
        assert_eq!(site.get(&format!("/api/v1/players?search={nothing}")).await, json!([]));
    }
    assert_eq!(site.relate(&ada, &bo, json!("following")).await.status, 204);
    assert_eq!(site.relate(&ada, &ada, json!("following")).await.body["code"], "unknown_player");
    let friend = async || site.get_as(&ada.guest, "/api/v1/me/contacts").await[0].take();

    let mut guest = site.tab().await;
    bo.send(json!({"type": "create_invite", "color": "black", "private": true})).await;
    guest.send(answer("accept_invite", &bo.next("invite_created").await["code"])).await;
    guest.started().await;
    let mut secret = Game { id: bo.started().await["id"].take(), black: bo, white: guest, ply: 0 };
    secret.play("a1 b1").await;
    assert_eq!(
        (&friend().await["online"], &friend().await["playing"]),
        (&json!(true), &Value::Null)
    );
    assert_eq!(site.get("/api/v1/games").await["live"], json!([]));
    secret.play(&BLACK_WINS[6..]).await;
    secret.result().await;
    assert_eq!(site.get("/api/v1/games").await["finished"], json!([]));
    for filter in ["", "?kind=casual"] {
        assert_eq!(
            site.get(&format!("/api/v1/players/Bo Li/history{filter}")).await["games"],
            json!([])
        );
        let own = site.get_as(&secret.black.guest, &format!("/api/v1/me/history{filter}")).await;
        assert_eq!(own["games"][0]["private"], true);
    }
    let profile = site.get("/api/v1/players/Bo Li").await;
    assert_eq!((&profile["rivals"], &profile["as_black"]["wins"]), (&json!([]), &json!(0)));
    secret.black.send(secret.says("rematch")).await;
    secret.white.send(secret.says("rematch")).await;
    let rematch = secret.black.started().await;
    assert_eq!(rematch["private"], true);
    secret.black.send(json!({"type": "abort", "game": rematch["id"]})).await;
    secret.black.next("game_over").await;

    let open = Game::between(secret.black, site.tab().await, Value::Null).await;
    assert_eq!(friend().await["playing"], open.id);
    drop(open);
    until("Bo to be offline", async || friend().await["online"] == false).await;
}

#[tokio::test]
async fn a_challenge_is_declined_withdrawn_left_to_expire_or_accepted_after_a_restart() {
    let mut site = Site::start();
    let (mut ada, mut bo, mut guest) =
        (site.account("Ada").await, site.account("Bo").await, site.tab().await);
    let age = async |site: &Site, minutes: i32| {
        let query =
            sqlx::query("UPDATE invites SET expires_at = expires_at - make_interval(mins => $1)");
        query.bind(minutes).execute(&mut site.database().await).await.unwrap();
    };
    assert_eq!(guest.refusal(challenge("Bo")).await, "account_required");
    assert_eq!(ada.refusal(challenge("Ada")).await, "unknown_player");

    let code = ada.challenge("bo", clock(300, 5)).await;
    assert_eq!(bo.next("challenged").await["invite"]["code"], code);
    assert_eq!(ada.refusal(challenge("Bo")).await, "already_challenged");
    for kind in ["accept_invite", "decline_invite"] {
        assert_eq!(guest.refusal(answer(kind, &code)).await, "not_your_invite");
    }
    bo.send(answer("decline_invite", &code)).await;
    assert_eq!(ada.next("invite_declined").await["code"], code);
    assert_eq!(bo.refusal(answer("accept_invite", &code)).await, "invite_declined");
    assert_eq!(ada.refusal(challenge("Bo")).await, "already_challenged");
    age(&site, 1).await;

    let code = ada.challenge("Bo", clock(300, 5)).await;
    ada.send(answer("cancel_invite", &code)).await;
    assert_eq!(bo.next("invite_cancelled").await["code"], code);
    let code = ada.challenge("Bo", clock(300, 5)).await;
    age(&site, 5).await;
    assert_eq!(bo.refusal(answer("accept_invite", &code)).await, "invite_expired");

    let code = ada.challenge("Bo", days(3)).await;
    age(&site, 6 * 24 * 60).await;
    site.restart(Signal::SIGKILL);
    let (mut ada, mut bo) = (ada.another(&site).await, bo.another(&site).await);
    assert_eq!(bo.next("challenged").await["invite"]["code"], code);
    bo.send(answer("accept_invite", &code)).await;
    assert_eq!(bo.started().await["id"], ada.next("invite_accepted").await["game"]);
}

#[tokio::test]
async fn a_blocked_player_cannot_challenge_be_paired_or_be_heard() {
    let site = Site::start();
    let (mut ada, mut pest, mut cy) =
        (site.account("Ada").await, site.account("Pest").await, site.account("Cy").await);
    site.relate(&pest, &ada, json!("following")).await;
    pest.challenge("Ada", days(1)).await;
    site.relate(&ada, &pest, json!("blocked")).await;
    pest.next("invite_declined").await;
    assert_eq!(site.get_as(&pest.guest, "/api/v1/me/contacts").await, json!([]));
    assert_eq!(site.get_as(&pest.guest, "/api/v1/players/Ada").await["online"], false);
    assert_eq!(site.relate(&pest, &ada, json!("following")).await.body["code"], "blocked");
    assert_eq!(pest.refusal(challenge("Ada")).await, "blocked");
    let link = ada.invite("black", Value::Null).await;
    assert_eq!(pest.refusal(answer("accept_invite", &link)).await, "blocked");

    let watched = Game::start(&site, Value::Null).await;
    for tab in [&mut ada, &mut pest, &mut cy] {
        tab.watch(&watched.id).await;
    }
    pest.send(json!({"type": "chat", "game": watched.id, "text": "Boo"})).await;
    cy.next("chat").await;
    ada.watch(&watched.id).await;
    ada.assert_no("chat").await;
    assert_eq!(
        site.get_as(&ada.guest, &format!("{}/chat", watched.path())).await["lines"],
        json!([])
    );

    for tab in [&mut ada, &mut pest] {
        tab.send(json!({"type": "seek", "clock": days(3)})).await;
        tab.next("invite_created").await;
        tab.send(seek(false)).await;
        tab.next("seeking").await;
    }
    cy.send(seek(false)).await;
    cy.started().await;
}

#[tokio::test]
async fn only_the_three_latest_blocks_hold_in_ranked_pairing() {
    let site = Site::start();
    let (mut ada, mut first) = (site.account("Ada").await, site.account("First").await);
    let mut later =
        [site.account("Second").await, site.account("Third").await, site.account("Fourth").await];
    for other in [&first].into_iter().chain(&later) {
        site.relate(&ada, other, json!("blocked")).await;
    }
    for tab in [&mut ada, &mut later[0]] {
        tab.send(seek(true)).await;
        tab.next("seeking").await;
    }
    // A pair at another clock shows that a pass has run.
    let [second, rest @ ..] = &mut later;
    for tab in rest.iter_mut() {
        tab.send(json!({"type": "seek", "ranked": true, "clock": clock(180, 2)})).await;
    }
    rest[0].started().await;
    second.send(json!({"type": "cancel_seek"})).await;
    second.settle().await;
    first.send(seek(true)).await;
    assert_eq!(ada.next("game_started").await["opponent"]["name"], "First");
    second.assert_no("game_started").await;
}

#[tokio::test]
async fn a_block_follows_a_guest_into_their_account_and_ends_with_it() {
    let site = Site::start();
    let (ada, guest, _account) =
        (site.account("Ada").await, site.tab().await, site.account("Pest").await);
    site.relate(&ada, &guest, json!("blocked")).await;
    let credentials = json!({"name": "Pest", "password": PASSWORD});
    let pest = site
        .call(Method::POST, "/api/v1/sessions", &guest.guest.cookie, credentials.clone())
        .await
        .guest();
    let contacts = async || site.get_as(&ada.guest, "/api/v1/me/export").await["contacts"].take();
    let listed = contacts().await;
    assert_eq!(
        (&listed[0]["name"], &listed[0]["relation"], &listed[1]),
        (&json!("Pest"), &json!("blocked"), &Value::Null)
    );
    site.call(Method::DELETE, "/api/v1/me", &pest.cookie, credentials).await;
    assert_eq!(contacts().await, json!([]));
}
