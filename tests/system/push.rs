//! Web Push, against a mock service on loopback.

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use nix::sys::signal::Signal;
use p256::SecretKey;
use p256::ecdsa::signature::Verifier;
use p256::ecdsa::{Signature, VerifyingKey};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use crate::harness::*;

const AUTH: [u8; 16] = [9; 16];
const ROUTE: &str = "/api/v1/me/notifications/push";

/// It takes what is posted to any path but `/gone`.
struct Service {
    origin: String,
    posts: UnboundedReceiver<(HeaderMap, Bytes)>,
}

impl Service {
    async fn start() -> Service {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (origin, (sender, posts)) =
            (format!("http://{}", listener.local_addr().unwrap()), unbounded_channel());
        let take = async move |uri: Uri, headers: HeaderMap, body: Bytes| {
            if uri.path() == "/gone" {
                return StatusCode::GONE;
            }
            sender.send((headers, body)).unwrap();
            StatusCode::CREATED
        };
        tokio::spawn(axum::serve(listener, axum::Router::new().fallback(take)).into_future());
        Service { origin, posts }
    }

    /// The next message, once its signature has been checked against the site's `key`.
    async fn next(&mut self, key: &str) -> Value {
        let (headers, body) = soon("a push", self.posts.recv()).await.unwrap();
        assert_eq!(headers["content-encoding"], "aes128gcm");
        assert!(headers.contains_key("ttl"));
        let authorization = headers["authorization"].to_str().unwrap();
        let token = authorization
            .strip_prefix("vapid t=")
            .unwrap()
            .strip_suffix(&format!(", k={key}"))
            .unwrap();
        let (signed, signature) = token.rsplit_once('.').unwrap();
        let signature = Signature::from_slice(&BASE64.decode(signature).unwrap()).unwrap();
        VerifyingKey::from_sec1_bytes(&BASE64.decode(key).unwrap())
            .unwrap()
            .verify(signed.as_bytes(), &signature)
            .unwrap();
        let claims = BASE64.decode(signed.split('.').nth(1).unwrap()).unwrap();
        assert_eq!(serde_json::from_slice::<Value>(&claims).unwrap()["aud"], self.origin);
        serde_json::from_slice(
            &web_push_native::decrypt(body.into(), &secret(), &AUTH.into()).unwrap(),
        )
        .unwrap()
    }
}

fn secret() -> SecretKey {
    SecretKey::from_slice(&[7; 32]).unwrap()
}

pub fn subscription(endpoint: &str, language: &str) -> Value {
    let keys = json!({"p256dh": BASE64.encode(secret().public_key().to_sec1_bytes()), "auth": BASE64.encode(AUTH)});
    json!({"endpoint": endpoint, "keys": keys, "language": language})
}

#[tokio::test(flavor = "multi_thread")]
async fn an_absent_player_is_pushed_their_turn_and_the_result_in_their_language() {
    let mut service = Service::start().await;
    let mut site = Site::start_with(&["--push-services", &service.origin]);
    let mut game = Game::between(site.account("Ada").await, site.tab().await, days(1)).await;
    let away = game.white.guest.clone();
    let choices = async |site: &Site| site.get_as(&away, "/api/v1/me/notifications").await;
    let key = choices(&site).await["push_key"].as_str().unwrap().to_owned();
    let subscribed = site
        .call(
            Method::PUT,
            ROUTE,
            &away.cookie,
            subscription(&format!("{}/a", service.origin), "zh-Hans"),
        )
        .await;
    assert_eq!(subscribed.status, 204);
    // Nothing is pushed to someone who is looking.
    game.play("f6 d7").await;

    site.restart(Signal::SIGTERM);
    let mut ada = game.black.another(&site).await;
    ada.send(game.move_at(2, "e5")).await;
    let path = format!("/game/{}", game.id.as_str().unwrap());
    assert_eq!(
        service.next(&key).await,
        json!({"title": "Hex", "body": "与 Ada 的对局轮到你了。", "path": path})
    );
    site.call(
        Method::PUT,
        ROUTE,
        &away.cookie,
        subscription(&format!("{}/b", service.origin), "en"),
    )
    .await;
    ada.send(game.says("resign")).await;
    assert_eq!(service.next(&key).await["body"], "Your game against Ada is over.");

    site.call(
        Method::PUT,
        ROUTE,
        &away.cookie,
        subscription(&format!("{}/gone", service.origin), "en"),
    )
    .await;
    assert_eq!(choices(&site).await["push"], true);
    let mut inviter = Tab::open(&site, &away).await;
    ada.send(json!({"type": "accept_invite", "code": inviter.invite("black", days(1)).await}))
        .await;
    until("the subscription to end", async || choices(&site).await["push"] == false).await;
    assert!(service.posts.is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_result_is_pushed_even_if_the_server_dies_just_after_storing_it() {
    let mut service = Service::start().await;
    let database = ProxiedDatabase::start().await;
    let mut site =
        Site::start_with(&["--push-services", &service.origin, "--database-url", &database.url]);
    let mut game = Game::between(site.account("Ada").await, site.tab().await, days(1)).await;
    let away = game.white.guest.clone();
    let key = site.get_as(&away, "/api/v1/me/notifications").await["push_key"].take();
    site.call(Method::PUT, ROUTE, &away.cookie, subscription(&service.origin, "en")).await;
    game.white.send(game.says("unwatch")).await;
    game.white.settle().await;
    // Until it is dropped, this server cannot take up any ending.
    let mut direct = database.direct().await;
    let refuse = "CREATE FUNCTION skip() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
                  CREATE TRIGGER skip BEFORE UPDATE ON game_endings FOR EACH ROW EXECUTE FUNCTION skip()";
    sqlx::raw_sql(refuse).execute(&mut direct).await.unwrap();
    game.black.send(game.says("resign")).await;
    game.black.next("game_over").await;
    site.stop(Signal::SIGKILL);
    assert!(service.posts.is_empty());

    sqlx::raw_sql("DROP TRIGGER skip ON game_endings").execute(&mut direct).await.unwrap();
    site.start_again();
    assert_eq!(service.next(key.as_str().unwrap()).await["body"], "Your game against Ada is over.");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_service_gets_one_token_that_names_the_subscribers_own_origin() {
    let mut service = Service::start().await;
    let site = Site::start_with(&["--push-services", &service.origin]);
    let ada = site.account("Ada").await.guest;
    let request =
        site.request(Method::PUT, ROUTE).header("cookie", &ada.cookie).header("host", "club.test");
    request
        .header("origin", "https://club.test")
        .json(&subscription(&service.origin, "en"))
        .send()
        .await
        .unwrap();
    let mut tokens = Vec::new();
    for name in ["Bo", "Cy"] {
        site.account(name).await.challenge("Ada", days(1)).await;
        tokens.push(soon("a push", service.posts.recv()).await.unwrap().0["authorization"].clone());
    }
    assert_eq!(tokens[0], tokens[1]);
    let claims = BASE64.decode(tokens[0].to_str().unwrap().split('.').nth(1).unwrap()).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&claims).unwrap()["sub"], "https://club.test");
}

#[tokio::test]
async fn an_unlisted_service_and_bad_keys_are_refused() {
    let (service, site) = (Service::start().await, Site::start());
    let guest = site.guest().await;
    let unlisted =
        site.call(Method::PUT, ROUTE, &guest.cookie, subscription(&service.origin, "en")).await;
    assert_eq!(unlisted.body["code"], "unknown_push_service");
    for key in ["p256dh", "auth"] {
        let mut bad = subscription("https://fcm.googleapis.com/a", "en");
        bad["keys"][key] = json!("AAAA");
        assert_eq!(
            site.call(Method::PUT, ROUTE, &guest.cookie, bad).await.body["code"],
            "invalid_body"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_turn_that_a_conditional_move_answers_is_not_pushed() {
    let mut service = Service::start().await;
    let site = Site::start_with(&["--push-services", &service.origin]);
    let mut game = Game::between(site.account("Ada").await, site.tab().await, days(1)).await;
    let away = game.white.guest.clone();
    let key = site.get_as(&away, "/api/v1/me/notifications").await["push_key"].take();
    site.call(Method::PUT, ROUTE, &away.cookie, subscription(&service.origin, "en")).await;
    crate::conditional_moves::give(&site, &game, &game.white, 0, &["f6 d7"]).await;
    game.white.send(game.says("unwatch")).await;
    game.white.settle().await;
    game.black.send(game.move_at(0, "f6")).await;
    game.black.next_where("moved", |moved| moved["cell"] == "d7").await;
    game.black.send(game.says("resign")).await;
    assert_eq!(service.next(key.as_str().unwrap()).await["body"], "Your game against Ada is over.");
}
