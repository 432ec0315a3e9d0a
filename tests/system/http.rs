use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

#[tokio::test]
async fn a_guest_gets_a_name_and_a_lasting_cookie_whose_token_is_not_stored() {
    let site = Site::start();
    let response = site.request(Method::POST, "/api/v1/guests").send().await.unwrap();
    let cookie = response.headers()["set-cookie"].to_str().unwrap().to_owned();
    for attribute in ["HttpOnly", "SameSite=Lax", "Max-Age=34560000"] {
        assert!(cookie.contains(attribute), "{cookie}");
    }
    assert!(!cookie.contains("Secure"));
    let player: Value = response.json().await.unwrap();
    assert_eq!((&player["kind"], player.get("rating")), (&json!("guest"), Some(&Value::Null)));
    assert_eq!(player["name"].as_str().unwrap().split_whitespace().count(), 2);

    let token = cookie.split(['=', ';']).nth(1).unwrap();
    let hashed =
        sqlx::query_scalar("SELECT token_hash = sha256($1) FROM sessions").bind(token.as_bytes());
    assert_eq!(hashed.fetch_all(&mut site.database().await).await.ok(), Some(vec![true]));
}

#[tokio::test]
async fn writes_and_sockets_from_a_foreign_origin_are_refused() {
    let site = Site::start_with(&["--public-url", "https://Hex.test:443/"]);
    let guest = site.guest().await;
    let own = format!("http://{}", site.address);
    let longer = format!("{own}.evil.test");
    for (origin, allowed) in [
        (own.as_str(), true),
        ("https://hex.test", true),
        ("http://hex.test", false),
        ("http://127.0.0.1:1", false),
        (&longer, false),
        ("null", false),
    ] {
        let write = site.request(Method::POST, "/api/v1/guests").header("origin", origin);
        assert_eq!(
            write.send().await.unwrap().status(),
            if allowed { 200 } else { 403 },
            "{origin}"
        );
        let socket = Tab::handshake(&site, &[("cookie", &guest.cookie), ("origin", origin)]).await;
        assert_eq!(socket.err(), (!allowed).then_some(403), "{origin}");
    }
    assert_eq!(Tab::handshake(&site, &[]).await.err(), Some(401));
    assert_eq!(Tab::handshake(&site, &[("cookie", "hex_session=guess")]).await.err(), Some(401));

    let behind_https = site.request(Method::POST, "/api/v1/guests").send().await.unwrap();
    assert!(behind_https.headers()["set-cookie"].to_str().unwrap().contains("Secure"));
    assert_eq!(Tab::open(&site, &guest).await.hello["site"]["public_url"], "https://hex.test");
}

#[tokio::test]
async fn every_failure_is_json_with_a_code() {
    let site = Site::start();
    let guest = site.guest().await;
    for (method, path, status, code) in [
        (Method::GET, "/api/v1/games/222222222222", 404, "unknown_game"),
        (Method::GET, "/api/v1/games/%00", 404, "unknown_game"),
        (Method::GET, "/api/v1/games/%ff", 404, "not_found"),
        (Method::GET, "/api/v1/invites/nonsense", 404, "unknown_invite"),
        (Method::GET, "/api/v1/nothing", 404, "not_found"),
        (Method::POST, "/nothing", 404, "not_found"),
        (Method::GET, "/api/v1/guests", 405, "method_not_allowed"),
        (Method::GET, "/ws", 400, "not_a_websocket"),
    ] {
        let response =
            site.request(method, path).header("cookie", &guest.cookie).send().await.unwrap();
        assert_eq!(response.status(), status, "{path}");
        assert_eq!(response.json::<Value>().await.unwrap()["code"], code, "{path}");
    }
    assert_eq!(site.get("/api/v1/me").await["code"], "not_signed_in");
}

#[tokio::test]
async fn the_client_is_embedded_compressed_and_cacheable() {
    let site = Site::start();
    let get = |path: &str| site.request(Method::GET, path);
    for page in ["/", "/game/x", "/invite/x", "/watch", "/rules", "/learn", "/about"] {
        assert_eq!(site.status(page).await, 200, "{page}");
    }
    assert_eq!((site.status("/nothing").await, site.status("/assets/old.js").await), (404, 404));

    let page = get("/").send().await.unwrap();
    assert_eq!(page.headers()["cache-control"], "no-cache");
    let again = get("/").header("if-none-match", &page.headers()["etag"]).send().await.unwrap();
    assert_eq!(again.status(), 304);

    let html = page.text().await.unwrap();
    let script = html.split('"').find(|part| part.ends_with(".js")).unwrap();
    let plain = get(script).send().await.unwrap();
    assert_eq!(plain.headers()["content-type"], "text/javascript; charset=utf-8");
    assert_eq!(plain.headers()["cache-control"], "public, max-age=31536000, immutable");
    for (accepted, encoding) in
        [("gzip, deflate, br", "br"), ("gzip", "gzip"), ("br;q=0, gzip", "gzip")]
    {
        let packed = get(script).header("accept-encoding", accepted).send().await.unwrap();
        assert_eq!(packed.headers()["content-encoding"], encoding);
        assert!(packed.content_length().unwrap() < plain.content_length().unwrap() / 2);
    }
}
