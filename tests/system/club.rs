//! The admins' tools.

use nix::sys::signal::Signal;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

const NONE: Value = Value::Null;

async fn text(site: &Site, path: &str) -> String {
    site.request(Method::GET, path).send().await.unwrap().text().await.unwrap()
}

async fn set_roles(site: &Site, by: &Guest, whose: &Guest, roles: Value) -> Value {
    site.ask(by, &format!("PATCH admin/members/{}", whose.id()), roles).await["code"].take()
}

#[tokio::test]
async fn the_printed_link_makes_one_admin_and_is_not_printed_again() {
    let mut site = Site::start();
    let code = |site: &Site| {
        site.greeting.lines().find_map(|line| Some(json!({"code": line.split_once("/admin#")?.1})))
    };
    let first = code(&site).unwrap();
    site.restart(Signal::SIGTERM);
    let second = code(&site).unwrap();
    let (mut ada, bob) = (site.account("Ada").await, site.account("Bob").await.guest);
    assert_eq!(
        site.ask(&bob, "POST admin/claim", json!({"code": "2222"})).await["code"],
        "wrong_code"
    );
    assert_eq!(site.ask(&ada.guest, "POST admin/claim", first.clone()).await, NONE);
    assert_eq!(ada.next("roles").await["roles"]["admin"], true);
    for spent in [first, second] {
        assert_eq!(site.ask(&bob, "POST admin/claim", spent).await["code"], "wrong_code");
    }
    assert_eq!(site.ask(&ada.guest, "GET admin/log", NONE).await[0]["action"], "claim");
    site.restart(Signal::SIGTERM);
    assert_eq!(code(&site), None);
}

#[tokio::test(flavor = "multi_thread")]
async fn settings_reach_every_node_its_pages_and_its_tabs_as_text_and_a_flag_wins() {
    let (database, nats) = (ProxiedDatabase::start().await, Nats::start());
    let flags =
        ["--database-url", &database.url, "--nats-url", &nats.url(), "--site-name", "Flagged"];
    let (flagged, other) = (Site::start_with(&flags), Site::start_with(&flags[..4]));
    let admin = flagged.account("Ada").await.guest;
    let code = flagged.greeting.lines().find_map(|line| line.split_once("/admin#")).unwrap().1;
    flagged.ask(&admin, "POST admin/claim", json!({"code": code})).await;
    let mut visitor = other.tab().await;

    let change = json!({"name": "<b>\"Hex\" & tea", "accent": "#2A6F4E", "welcome": "Come in.\r\n<script>", "house_rules": "Be kind.", "language": "zh-Hans"});
    let set = flagged.ask(&admin, "PATCH admin/site", change).await;
    assert_eq!((&set["name"], &set["name_is_from_flag"]), (&json!("Flagged"), &json!(true)));
    let site = visitor.next("site").await["site"].take();
    assert_eq!(
        (&site["name"], &site["welcome"]),
        (&json!("<b>\"Hex\" & tea"), &json!("Come in.\n<script>"))
    );
    assert_eq!(other.get("/api/v1/site").await, site);
    assert_eq!(other.get("/api/v1/site/house-rules").await["text"], "Be kind.");
    assert_eq!(other.get("/manifest.webmanifest").await["name"], site["name"]);
    let page = text(&other, "/").await;
    assert!(
        page.contains(r##"<meta name="club-accent" content="#2a6f4e">"##)
            && page.contains("Come in."),
        "{page}"
    );
    assert!(!page.contains("<b>") && !page.contains("<script>"), "{page}");

    for (wrong, code) in [
        (json!({"accent": "red\""}), "invalid_setting"),
        (json!({"language": "\">"}), "invalid_setting"),
        (json!({"name": "n".repeat(41)}), "text_too_long"),
    ] {
        let error = other.ask(&admin, "PATCH admin/site", wrong.clone()).await;
        assert!(
            error["code"] == code && !wrong[error["params"]["field"].as_str().unwrap()].is_null(),
            "{error}"
        );
    }
    let cleared = other.ask(&admin, "PATCH admin/site", json!({"name": ""})).await;
    assert_eq!((&cleared["name"], &cleared["accent"]), (&json!("Hex"), &json!("#2a6f4e")));
}

#[tokio::test]
async fn a_logo_is_drawn_afresh_as_a_square_and_anything_else_is_refused() {
    let site = Site::start();
    let admin = site.admin("Ada").await;
    let mut photo = std::io::Cursor::new(Vec::new());
    image::RgbImage::from_pixel(60, 30, [200, 0, 0].into())
        .write_to(&mut photo, image::ImageFormat::Jpeg)
        .unwrap();
    let logo = site
        .upload(&admin, "PUT admin/logo", [photo.get_ref(), &b"<script>"[..]].concat())
        .await["logo"]
        .take();
    let served = site
        .request(Method::GET, logo.as_str().unwrap())
        .send()
        .await
        .unwrap()
        .bytes()
        .await
        .unwrap();
    let square =
        image::load_from_memory_with_format(&served, image::ImageFormat::Png).unwrap().into_rgba8();
    assert_eq!(
        (square.dimensions(), square[(256, 0)][3], square[(0, 256)][3]),
        ((512, 512), 0, 255)
    );
    assert_eq!(site.get("/manifest.webmanifest").await["icons"][0]["src"], logo);
    assert_eq!(
        text(&site, "/").await.matches(logo.as_str().unwrap()).count(),
        4,
        "the two icons, the header's and the preview's"
    );

    let mut wide = std::io::Cursor::new(Vec::new());
    image::GrayImage::new(9_000, 1).write_to(&mut wide, image::ImageFormat::Png).unwrap();
    for file in [b"<svg onload='alert(1)'/>".to_vec(), served[..200].to_vec(), wide.into_inner()] {
        assert_eq!(site.upload(&admin, "PUT admin/logo", file).await["code"], "unreadable_picture");
    }
    assert_eq!(site.ask(&admin, "DELETE admin/logo", NONE).await["logo"], NONE);
    assert_eq!(site.status("/logo.png").await, 404);
}

#[tokio::test]
async fn an_announcement_is_shown_until_its_end() {
    let site = Site::start();
    let admin = site.admin("Ada").await;
    let tomorrow = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64 + 86_400_000;
    let announce = async |ends_at_ms: u64| {
        site.ask(
            &admin,
            "POST admin/announcements",
            json!({"text": "No club", "ends_at_ms": ends_at_ms}),
        )
        .await
    };
    assert_eq!(announce(1).await["code"], "invalid_setting");
    for _ in 0..5 {
        announce(tomorrow).await;
    }
    assert_eq!(announce(tomorrow).await["code"], "too_many_announcements");
    assert_eq!(site.tab().await.hello["site"]["announcements"][4]["text"], "No club");
    sqlx::raw_sql("UPDATE announcements SET ends_at = now() WHERE id > 1")
        .execute(&mut site.database().await)
        .await
        .unwrap();
    assert_eq!(
        site.ask(&admin, "DELETE admin/announcements/1", NONE).await["announcements"],
        json!([])
    );
}

#[tokio::test]
async fn access_decides_who_can_play_while_anyone_can_watch() {
    let site = Site::start();
    let (admin, mut guest, mut bob) =
        (site.admin("Ada").await, site.tab().await, site.account("Bob").await);
    let code = Tab::open(&site, &admin).await.invite("black", NONE).await;
    let event = Event::try_create(&site, &admin, json!({})).await.body["id"].take();
    let ways = [
        json!({"type": "seek", "ranked": false, "clock": clock(300, 5)}),
        json!({"type": "create_invite"}),
        json!({"type": "accept_invite", "code": code}),
        json!({"type": "challenge", "player": "Ada"}),
        json!({"type": "play_bot", "level": 1, "color": "black"}),
    ];
    let join = format!("POST tournaments/{}/entries", event.as_str().unwrap());
    for (access, tab, refusal) in
        [("accounts", &mut guest, "account_required"), ("members", &mut bob, "members_only")]
    {
        site.ask(&admin, "PATCH admin/site", json!({"access": access})).await;
        assert_eq!(site.get("/api/v1/site").await["access"], access);
        for way in &ways {
            assert_eq!(tab.refusal(way.clone()).await, refusal, "{way}");
        }
        assert_eq!(site.ask(&tab.guest, &join, NONE).await["code"], refusal);
    }

    let old = site.ask(&admin, "GET admin/site", NONE).await["join_code"].take();
    let new = site.ask(&admin, "POST admin/join-code", NONE).await["join_code"].take();
    assert!(!site.get("/api/v1/site").await.to_string().contains(new.as_str().unwrap()));
    assert_eq!(
        site.ask(&bob.guest, "POST me/membership", json!({"code": old})).await["code"],
        "wrong_code"
    );
    let typed = new.as_str().unwrap().to_uppercase().replace('-', " ");
    assert_eq!(site.ask(&bob.guest, "POST me/membership", json!({"code": typed})).await, NONE);
    bob.send(ways[2].clone()).await;
    guest.watch(&bob.started().await["id"]).await;
}

#[tokio::test]
async fn roles_take_effect_at_once_are_logged_and_the_last_admin_stays() {
    let site = Site::start();
    let (ada, mut bob) = (site.admin("Ada").await, site.account("Bob").await);
    assert_eq!(set_roles(&site, &ada, &ada, json!({"admin": false})).await, "last_admin");
    assert_eq!(
        site.ask(&ada, "DELETE me", json!({"password": PASSWORD})).await["code"],
        "last_admin"
    );
    assert!(site.operator(&["admin", "Ada", "--remove"]).unwrap_err().contains("needs an admin"));

    assert_eq!(set_roles(&site, &ada, &bob.guest, json!({"moderator": true})).await, NONE);
    assert_eq!(bob.next("reports").await["waiting"], 0);
    let stranger = site.guest().await;
    crate::moderation::post(&site, &bob.guest, "reports", &stranger, json!({"reason": "abuse"}))
        .await;
    assert_eq!(bob.next("reports").await["waiting"], 1);
    assert_eq!(
        crate::moderation::post(&site, &ada, "moderation", &stranger, json!({"action": "dismiss"}))
            .await,
        NONE
    );
    assert_eq!(bob.next("reports").await["waiting"], 0);
    assert_eq!(
        crate::moderation::post(&site, &bob.guest, "moderation", &ada, json!({"action": "ban"}))
            .await,
        "moderator_exempt"
    );

    let found = site.ask(&ada, "GET admin/members?search=OB", NONE).await;
    assert_eq!(
        (&found["total"], &found["members"][0]["roles"]["moderator"]),
        (&json!(1), &json!(true))
    );
    let log = site.ask(&ada, "GET admin/log", NONE).await;
    assert_eq!(
        (&log[0]["subject"]["name"], &log[0]["detail"], &log[1]["admin"]),
        (&json!("Bob"), &json!("moderator"), &NONE)
    );

    set_roles(&site, &ada, &bob.guest, json!({"admin": true})).await;
    let demote = json!({"admin": false});
    let (one, other) = tokio::join!(
        set_roles(&site, &ada, &bob.guest, demote.clone()),
        set_roles(&site, &bob.guest, &ada, demote)
    );
    assert!(one.is_null() != other.is_null(), "{one} and {other}");
}

#[tokio::test]
async fn an_admin_lets_a_member_back_in_sees_the_activity_and_downloads_a_backup_that_restores() {
    let site = Site::start();
    let (ada, bob) = (site.admin("Ada").await, site.account("Bob").await);
    site.ask(&ada, "PATCH admin/site", json!({"name": "Knights"})).await;
    let issued =
        site.ask(&ada, &format!("POST admin/members/{}/recovery-code", bob.guest.id()), NONE).await;
    let mut game = Game::between(bob, site.tab().await, NONE).await;
    game.play(BLACK_WINS).await;
    game.result().await;
    let recovery =
        json!({"name": "Bob", "code": issued["code"], "password": "another quiet lantern"});
    site.call(Method::POST, "/api/v1/recoveries", "", recovery).await.guest();

    assert_eq!(
        site.ask(&ada, "POST admin/backup", json!({"password": "wrong"})).await["code"],
        "wrong_password"
    );
    let request = site.request(Method::POST, "/api/v1/admin/backup").header("cookie", &ada.cookie);
    let file =
        request.json(&json!({"password": PASSWORD})).send().await.unwrap().bytes().await.unwrap();
    let overview = site.ask(&ada, "GET admin/overview", NONE).await;
    let sum = |field: &str| {
        overview["days"].as_array().unwrap().iter().flat_map(|day| day[field].as_u64()).sum::<u64>()
    };
    assert_eq!(["games", "bot_games", "players", "sign_ups"].map(sum), [1, 0, 2, 2]);
    assert!(
        overview["health"]["last_backup_at_ms"].is_u64()
            && overview["advantage"]["fitted"].is_null(),
        "{overview}"
    );

    let mut other = Site::start();
    let path = other.folder.path().join("club.backup");
    std::fs::write(&path, file).unwrap();
    other.operator(&["restore", path.to_str().unwrap()]).unwrap();
    other.restart(Signal::SIGTERM);
    assert_eq!(other.ask(&ada, "GET admin/site", NONE).await["name"], "Knights");
}
