use nix::sys::signal::Signal;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

const NEXT_PASSWORD: &str = "another few words";

fn credentials(name: &str, password: &str) -> Value {
    json!({"name": name, "password": password})
}

async fn sign_in(site: &Site, cookie: &str, name: &str, password: &str) -> Answer {
    site.call(Method::POST, "/api/v1/sessions", cookie, credentials(name, password)).await
}

#[tokio::test]
async fn a_guest_who_registers_keeps_their_id_and_their_game_under_a_new_token() {
    let site = Site::start();
    let mut game = Game::start(&site, clock(300, 3)).await;
    game.play("f6 d7").await;
    let guest = game.black.guest.clone();
    let account = site
        .call(Method::POST, "/api/v1/accounts", &guest.cookie, credentials(" Zoë ", PASSWORD))
        .await
        .guest();
    let player = &account.player;
    assert_eq!(
        [&player["id"], &player["name"], &player["kind"]],
        [&guest.player["id"], &json!("Zoë"), &json!("account")]
    );
    assert_eq!((&player["rating"], &player["provisional"]), (&json!(1500), &json!(true)));
    assert_eq!(site.get_as(&guest, "/api/v1/me").await["code"], "not_signed_in");
    assert_eq!(game.white.snapshot(&game.id).await["black"]["name"], "Zoë");
    game.play("e5").await;

    let hash: String = sqlx::query_scalar("SELECT password_hash FROM accounts")
        .fetch_one(&mut site.database().await)
        .await
        .unwrap();
    assert!(hash.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
    assert_eq!(
        site.call(Method::DELETE, "/api/v1/sessions/current", &account.cookie, Value::Null)
            .await
            .status,
        204
    );
    game.black.assert_closed().await;
}

#[tokio::test]
async fn a_guest_who_signs_in_brings_their_games_even_if_the_account_is_playing_too() {
    let site = Site::start();
    let mut owner = site.account("Ada").await;
    let code = owner.invite("black", Value::Null).await;
    let mut friend = site.tab().await;
    friend.send(json!({"type": "accept_invite", "code": code})).await;
    let own_game = owner.started().await["id"].take();

    let mut game = Game::start(&site, Value::Null).await;
    game.white.send(game.says("resign")).await;
    game.result().await;
    let first = game.path();
    game.black.send(game.says("rematch")).await;
    game.white.send(game.says("rematch")).await;
    let second = game.black.started().await["id"].take();
    assert_eq!(
        site.get_as(&game.black.guest, "/api/v1/me/history").await["games"][0]["id"],
        game.id
    );

    let ada = sign_in(&site, &game.black.guest.cookie, "ADA", PASSWORD).await.guest();
    assert_eq!(ada.player["id"], owner.guest.player["id"]);
    game.black.assert_closed().await;
    let mut tab = Tab::open(&site, &ada).await;
    assert_eq!(tab.hello["games"], json!([own_game, second]));
    assert_eq!(site.get(&first).await["black"]["name"], "Ada");
    assert_eq!(
        site.get_as(&game.white.guest, "/api/v1/me/profile").await["rivals"][0]["opponent"]["name"],
        "Ada"
    );

    let seek = json!({"type": "seek", "ranked": false, "clock": clock(300, 5)});
    for id in [own_game, second] {
        assert_eq!(tab.refusal(seek.clone()).await, "already_playing");
        tab.send(json!({"type": "resign", "game": id})).await;
        tab.next("game_over").await;
    }
    assert_eq!(site.get("/api/v1/players/ada/history").await["games"].as_array().unwrap().len(), 3);
    tab.send(seek).await;
    tab.next("seeking").await;
}

#[tokio::test]
async fn bad_registrations_each_say_why_and_leave_the_guest_as_they_were() {
    let site = Site::start();
    site.account("Alice").await;
    let guest = site.guest().await;
    for (body, status, code) in [
        (credentials(" ALICE", PASSWORD), 409, "name_taken"),
        (credentials("Аlice", PASSWORD), 409, "name_look_alike"),
        (credentials("Nimble 0tter", PASSWORD), 409, "name_reserved"),
        (credentials("<script>", PASSWORD), 400, "invalid_name"),
        (credentials("Bo", "too short"), 400, "password_too_short"),
        (credentials("Bo", "qwertyuiop"), 400, "password_too_common"),
        (credentials("Bo", &"x".repeat(2_000)), 400, "password_too_long"),
        (credentials("Bo", &"x".repeat(40_000)), 413, "message_too_large"),
        (json!({"name": "Bo"}), 400, "invalid_body"),
    ] {
        let answer = site.call(Method::POST, "/api/v1/accounts", &guest.cookie, body).await;
        assert_eq!((answer.status, &answer.body["code"]), (status, &json!(code)));
    }
    assert_eq!(site.get_as(&guest, "/api/v1/me").await, guest.player);
    assert_eq!(site.get("/api/v1/players/a%00b").await["code"], "unknown_player");
}

#[tokio::test]
async fn a_long_password_works_in_any_unicode_form_and_in_full_only() {
    let site = Site::start();
    let password = format!("café {}", "森と川 ".repeat(50));
    assert_eq!(
        site.call(Method::POST, "/api/v1/accounts", "", credentials("Bo", &password)).await.status,
        200
    );
    assert_eq!(sign_in(&site, "", "bo", &password.replace('é', "e\u{301}")).await.status, 200);
    assert_eq!(sign_in(&site, "", "bo", password.trim_end()).await.body["code"], "wrong_password");
}

#[tokio::test]
async fn a_guesser_is_throttled_while_the_owner_gets_in_from_a_known_browser_or_another_address() {
    let site = Site::start_with(&["--trusted-proxies", "127.0.0.1"]);
    let registered =
        site.call(Method::POST, "/api/v1/accounts", "", credentials("Ada", PASSWORD)).await;
    let guesses =
        futures_util::future::join_all((0..14).map(|_| sign_in(&site, "", "Ada", "a wrong guess")))
            .await;
    let answered = |status| guesses.iter().filter(|answer| answer.status == status).count();
    assert_eq!((answered(401), answered(429)), (10, 4));
    assert_eq!(sign_in(&site, "", "Ada", PASSWORD).await.body["code"], "rate_limited");
    assert_eq!(sign_in(&site, &registered.cookies[1], "Ada", PASSWORD).await.status, 200);

    // The address is only a header's text. It is the last entry, which the proxy itself wrote, that counts.
    for (forwarded, status) in [("192.0.2.1, nonsense", 429), ("192.0.2.1", 200)] {
        let request =
            site.request(Method::POST, "/api/v1/sessions").header("x-forwarded-for", forwarded);
        assert_eq!(
            request.json(&credentials("Ada", PASSWORD)).send().await.unwrap().status(),
            status
        );
    }
}

#[tokio::test]
async fn each_way_of_ending_sessions_closes_just_their_sockets() {
    let site = Site::start();
    let mut home = site.account("Ada").await;
    let elsewhere =
        async |password| Tab::open(&site, &sign_in(&site, "", "Ada", password).await.guest()).await;
    let (mut phone, mut work) = (elsewhere(PASSWORD).await, elsewhere(PASSWORD).await);

    site.call(Method::DELETE, "/api/v1/sessions/current", &phone.guest.cookie, Value::Null).await;
    phone.assert_closed().await;
    work.assert_no("error").await;

    let change = |password| json!({"password": password, "new_password": NEXT_PASSWORD});
    assert_eq!(
        site.call(Method::PUT, "/api/v1/me/password", &home.guest.cookie, change("not it at all"))
            .await
            .status,
        401
    );
    assert_eq!(
        site.call(Method::PUT, "/api/v1/me/password", &home.guest.cookie, change(PASSWORD))
            .await
            .status,
        204
    );
    work.assert_closed().await;
    home.assert_no("error").await;
    assert_eq!(sign_in(&site, "", "Ada", PASSWORD).await.status, 401);

    let mut tablet = elsewhere(NEXT_PASSWORD).await;
    site.call(Method::DELETE, "/api/v1/sessions", &home.guest.cookie, Value::Null).await;
    for tab in [&mut home, &mut tablet, &mut work, &mut phone] {
        tab.assert_closed().await;
        assert_eq!(site.get_as(&tab.guest, "/api/v1/me").await["code"], "not_signed_in");
    }
}

#[tokio::test]
async fn a_recovery_code_works_once_and_the_operator_can_make_another() {
    let mut site = Site::start();
    let mut old = site.account("Ada").await;
    let recover = async |site: &Site, code: &str, password: &str| {
        let body = json!({"name": "ada", "code": code, "password": password});
        site.call(Method::POST, "/api/v1/recoveries", "", body).await.status
    };
    let code =
        old.guest.player["recovery_codes"][0].as_str().unwrap().to_uppercase().replace('-', " ");
    assert_eq!(recover(&site, &code, "short").await, 400);
    assert_eq!(recover(&site, &code, NEXT_PASSWORD).await, 200);
    assert_eq!(recover(&site, &code, PASSWORD).await, 401);
    old.assert_closed().await;
    assert_eq!(sign_in(&site, "", "Ada", NEXT_PASSWORD).await.status, 200);
    let by_mail =
        site.call(Method::POST, "/api/v1/password-resets", "", json!({"name": "Ada"})).await;
    assert_eq!(by_mail.body["code"], "mail_not_set_up");

    assert!(
        site.operator(&["recovery-code", "Nobody"])
            .unwrap_err()
            .contains("no account has the name")
    );
    let while_running = site.operator(&["recovery-code", "ADA"]).unwrap();
    assert_eq!(recover(&site, &while_running, PASSWORD).await, 200);
    site.stop(Signal::SIGTERM);
    let while_stopped = site.operator(&["recovery-code", "Ada"]).unwrap();
    assert!(!site.postgres_pid_file().exists());
    site.start_again();
    let a_day_passes =
        sqlx::query("UPDATE recovery_codes SET expires_at = expires_at - interval '24 hours'");
    a_day_passes.execute(&mut site.database().await).await.unwrap();
    assert_eq!(recover(&site, &while_stopped, PASSWORD).await, 401);
}

#[tokio::test]
async fn registering_while_signed_in_ends_the_earlier_session() {
    let site = Site::start();
    let mut ada = site.account("Ada").await;
    let bo = site
        .call(Method::POST, "/api/v1/accounts", &ada.guest.cookie, credentials("Bo", PASSWORD))
        .await
        .guest();
    assert_ne!(bo.player["id"], ada.guest.player["id"]);
    ada.assert_closed().await;
    assert_eq!(site.get_as(&ada.guest, "/api/v1/me").await["code"], "not_signed_in");
}
