//! The headers that protect a page, and keeping secrets out of the logs.

use std::fs::{self, File};

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

#[tokio::test]
async fn every_kind_of_answer_carries_the_protective_headers() {
    let site = Site::start();
    for path in ["/", "/game/x", "/nothing", "/api/v1/lobby", "/api/v1/me", "/api/v1/guests"] {
        let answer = site.request(Method::GET, path).send().await.unwrap();
        let header = |name| answer.headers()[name].to_str().unwrap();
        let policy = header("content-security-policy");
        assert!(
            policy.starts_with("default-src 'self';") && policy.contains("frame-ancestors 'none'")
        );
        assert!(!["unsafe-", "*", "http"].iter().any(|loose| policy.contains(loose)), "{policy}");
        assert_eq!(
            [
                "x-content-type-options",
                "x-frame-options",
                "referrer-policy",
                "cross-origin-opener-policy"
            ]
            .map(header),
            ["nosniff", "DENY", "same-origin", "same-origin"],
            "{path}"
        );
        assert!(!answer.headers().contains_key("strict-transport-security"));
    }
    let proxied = site.request(Method::POST, "/api/v1/guests").header("x-forwarded-proto", "https");
    assert!(
        proxied.send().await.unwrap().headers()["set-cookie"].to_str().unwrap().contains("Secure")
    );

    let https = Site::start_with(&["--public-url", "https://hex.test"]);
    let guest = https.guest().await;
    for (page, is_secure) in [("http://192.0.2.7:8080/watch", false), ("https://hex.test/", true)] {
        let renewal = https
            .request(Method::GET, "/api/v1/me")
            .header("cookie", &guest.cookie)
            .header("referer", page);
        let cookie = renewal.send().await.unwrap().headers()["set-cookie"].clone();
        assert_eq!(cookie.to_str().unwrap().contains("Secure"), is_secure, "{page}");
    }
    let page = https.request(Method::GET, "/").send().await.unwrap();
    assert_eq!(page.headers()["strict-transport-security"], "max-age=31536000");
}

#[tokio::test(flavor = "multi_thread")]
async fn no_secret_reaches_a_log_even_at_the_most_talkative_level() {
    let database = ProxiedDatabase::start().await;
    let url = database.url.replace("hex@", "hex:database-secret@") + "&sslpassword=key-secret";
    let site = Site::start_custom(|folder| {
        let mut command = server_command(Site::PROGRAM);
        command.env("RUST_LOG", "trace").env("HEX_DATABASE_URL", &url);
        command.stderr(File::create(folder.join("log")).unwrap());
        command
    });
    let credentials = json!({"name": "Ada", "password": PASSWORD});
    let registered = site.call(Method::POST, "/api/v1/accounts", "", credentials.clone()).await;
    let mut secrets: Vec<_> =
        ["database-secret", "key-secret", PASSWORD, "$argon2"].map(String::from).into();
    secrets.extend(
        registered.cookies.iter().map(|cookie| cookie.split('=').nth(1).unwrap().to_owned()),
    );
    secrets.push(registered.body["recovery_codes"][0].as_str().unwrap().to_owned());
    let mut tab = Tab::open(&site, &registered.guest()).await;
    let code = tab.invite("black", Value::Null).await;
    secrets.push(code.as_str().unwrap().to_owned());
    assert_eq!(site.status(&format!("/api/v1/invites/{}", code.as_str().unwrap())).await, 200);

    // A database error that is about the very rows that hold secrets.
    let spoil = "ALTER TABLE accounts ADD CHECK (false) NOT VALID; ALTER TABLE invites ADD CHECK (false) NOT VALID";
    sqlx::raw_sql(spoil).execute(&mut database.direct().await).await.unwrap();
    assert_eq!(tab.refusal(json!({"type": "cancel_invite", "code": code})).await, "unavailable");
    let another = json!({"name": "Bo", "password": PASSWORD});
    assert_eq!(site.call(Method::POST, "/api/v1/accounts", "", another).await.status, 503);
    database.link.damage(Damage::Cut);
    until("the outage", async || site.status("/readyz").await == 503).await;

    for file in [site.folder.path().join("log"), database.host.folder.path().join("postgres.log")] {
        let log = fs::read_to_string(file).unwrap();
        assert!(log.contains("violates check constraint"), "{log}");
        secrets.iter().for_each(|secret| assert!(!log.contains(secret), "{secret} is in:\n{log}"));
    }
}
