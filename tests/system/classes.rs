//! Teachers and their pupils.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

const NONE: Value = Value::Null;

struct Class {
    id: String,
    teacher: Guest,
    cards: Vec<Value>,
}

impl Class {
    async fn of(site: &Site, teacher: Guest, size: usize) -> Class {
        let id = site.ask(&teacher, "POST classes", json!({"name": "4b"})).await["id"]
            .as_str()
            .unwrap()
            .to_owned();
        let list: String = (0..size).map(|number| format!("Realname {number}\n")).collect();
        let cards =
            site.upload(&teacher, &format!("POST classes/{id}/pupils"), list).await["pupils"]
                .take();
        Class { id, teacher, cards: serde_json::from_value(cards).unwrap() }
    }

    async fn ask(&self, site: &Site, request: &str, body: Value) -> Value {
        let (method, rest) = request.split_once(' ').unwrap_or((request, ""));
        site.ask(&self.teacher, &format!("{method} classes/{}{rest}", self.id), body).await
    }

    async fn pupil(&self, site: &Site, number: usize) -> Tab {
        Tab::open(site, &sign_in(site, &self.cards[number]).await.guest()).await
    }
}

async fn sign_in(site: &Site, card: &Value) -> Answer {
    site.call(
        Method::POST,
        "/api/v1/sessions",
        "",
        json!({"name": card["name"], "password": card["password"]}),
    )
    .await
}

#[tokio::test]
async fn sixty_pupils_at_one_address_sign_in_are_paired_and_meet_no_limit() {
    let site = Site::start();
    let class = Class::of(&site, site.admin("Teacher").await, 61).await;
    let mut tabs =
        futures_util::future::join_all((0..61).map(|number| class.pupil(&site, number))).await;
    let games =
        class.ask(&site, "POST /pairings", json!({"clock": clock(600, 10)})).await["games"].take();
    assert_eq!(games.as_array().unwrap().len(), 31);
    let (mut teacher, mut against_bots) = (Tab::open(&site, &class.teacher).await, 0);
    for tab in &mut tabs {
        let game = tab.started().await;
        assert_eq!(game["private"], true);
        against_bots += usize::from(game["white"]["kind"] == "bot");
    }
    assert_eq!(against_bots, 1);
    for pupil in class.ask(&site, "GET", NONE).await["pupils"].as_array().unwrap() {
        teacher.watch(&pupil["playing"]).await;
    }
    assert_eq!(class.ask(&site, "POST /pairings", json!({})).await["games"], json!([]));
    assert_eq!(site.get("/api/v1/games").await["live"], json!([]));
}

#[tokio::test]
async fn only_their_own_teacher_can_list_a_pupil_s_games_and_only_until_they_are_released() {
    let site = Site::start();
    let class = Class::of(&site, site.admin("Teacher").await, 3).await;
    let (mut pupil, _opponent) = (class.pupil(&site, 0).await, class.pupil(&site, 1).await);
    let game = class.ask(&site, "POST /pairings", json!({})).await["games"][0].take();
    pupil.started().await;
    pupil.send(json!({"type": "resign", "game": game})).await;
    pupil.next("game_over").await;

    let history = format!("GET players/{}/history", class.cards[0]["name"].as_str().unwrap());
    let seen_by = async |viewer: &Guest| site.ask(viewer, &history, NONE).await["games"].take();
    assert_eq!(seen_by(&class.teacher).await[0]["id"], game);
    assert_eq!(seen_by(&class.pupil(&site, 2).await.guest).await, json!([]));
    class.ask(&site, &format!("POST /pupils/{}/release", pupil.guest.id()), NONE).await;
    assert_eq!(seen_by(&class.teacher).await, json!([]));
}

#[tokio::test]
async fn a_pupil_takes_over_nothing_from_the_guest_who_had_the_computer() {
    let site = Site::start();
    let class = Class::of(&site, site.admin("Teacher").await, 1).await;
    let guest = Game::start(&site, NONE).await.black.guest;
    site.ask(&guest, "PUT me/lessons/bridge", NONE).await;
    assert_eq!(site.ask(&guest, "GET me/lessons", NONE).await, json!(["bridge"]));

    let card = json!({"name": class.cards[0]["name"], "password": class.cards[0]["password"]});
    let pupil = site.call(Method::POST, "/api/v1/sessions", &guest.cookie, card).await.guest();
    for route in ["GET me/games", "GET me/lessons"] {
        assert_eq!(site.ask(&pupil, route, NONE).await, json!([]));
    }
    assert_eq!(site.ask(&guest, "GET me", NONE).await["code"], "not_signed_in");
}

#[tokio::test]
async fn a_stranger_cannot_find_challenge_or_play_a_pupil_until_the_class_is_open() {
    let site = Site::start();
    let class = Class::of(&site, site.admin("Teacher").await, 2).await;
    let (mut pupil, mut mate, mut stranger) =
        (class.pupil(&site, 0).await, class.pupil(&site, 1).await, site.account("Stranger").await);
    let name = class.cards[0]["name"].as_str().unwrap();
    let stays_hidden = async |stranger: &mut Tab, id: &str| {
        assert_eq!(
            site.ask(&stranger.guest, &format!("GET players?search={name}"), NONE).await,
            json!([])
        );
        for request in [
            format!("GET players/{name}"),
            format!("GET players/{name}/history"),
            format!("PUT me/contacts/{id}"),
        ] {
            assert_eq!(
                site.ask(&stranger.guest, &request, json!({"relation": "following"})).await["code"],
                "unknown_player"
            );
        }
        assert_eq!(
            stranger.refusal(json!({"type": "challenge", "player": name})).await,
            "unknown_player"
        );
    };
    stays_hidden(&mut stranger, pupil.guest.id()).await;
    assert_eq!(site.status(&format!("/api/v1/players/{name}")).await, 404);
    assert_eq!(
        site.ask(&mate.guest, &format!("GET players?search={name}"), NONE).await[0]["name"],
        name
    );
    assert_eq!(site.ask(&stranger.guest, "GET lobby/players", NONE).await, json!([]));
    assert_eq!(pupil.refusal(json!({"type": "watch_lobby"})).await, "pupil_account");
    assert_eq!(site.ask(&class.teacher, "GET admin/members", NONE).await["total"], 2);

    let accept = json!({"type": "accept_invite", "code": stranger.invite("black", NONE).await});
    assert_eq!(pupil.refusal(accept.clone()).await, "outside_class");
    assert_eq!(
        stranger
            .refusal(json!({"type": "accept_invite", "code": pupil.invite("black", NONE).await}))
            .await,
        "outside_class"
    );
    assert_eq!(
        pupil.refusal(json!({"type": "challenge", "player": "Stranger"})).await,
        "outside_class"
    );
    let seek = |ranked| json!({"type": "seek", "ranked": ranked, "clock": clock(300, 5)});
    assert_eq!(pupil.refusal(seek(true)).await, "pupil_account");
    for tab in [&mut stranger, &mut pupil] {
        tab.send(seek(false)).await;
        tab.next("seeking").await;
    }
    stranger.send(json!({"type": "cancel_seek"})).await;
    stranger.assert_no("game_started").await;
    mate.send(seek(false)).await;
    let game = mate.started().await["id"].take();
    assert_eq!(pupil.started().await["id"], game);
    pupil.send(json!({"type": "abort", "game": game})).await;
    pupil.next("game_over").await;

    class.ask(&site, "PATCH", json!({"open": true})).await;
    pupil.send(accept).await;
    assert_eq!(stranger.started().await["private"], true);
    stays_hidden(&mut stranger, pupil.guest.id()).await;
}

#[tokio::test]
async fn a_pupil_sends_and_is_sent_only_the_presets() {
    let site = Site::start();
    let class = Class::of(&site, site.admin("Teacher").await, 2).await;
    let mut game =
        Game::between(Tab::open(&site, &class.teacher).await, class.pupil(&site, 0).await, NONE)
            .await;
    let id = game.id.clone();
    let say = |text: &str| json!({"type": "chat", "game": id, "text": text});
    let (mut watcher, mut stranger) = (class.pupil(&site, 1).await, site.account("Stranger").await);
    watcher.watch(&id).await;
    for tab in [&mut game.black, &mut game.white, &mut watcher] {
        assert_eq!(tab.refusal(say("Where do you live?")).await, "presets_only");
    }
    game.black.send(game.says("resign")).await;
    game.result().await;
    for text in ["Where do you live?", "Good game!"] {
        stranger.send(say(text)).await;
        stranger.next("chat").await;
    }
    for pupil in [&mut watcher, &mut game.white] {
        assert_eq!(pupil.next("chat").await["text"], "Good game!");
        let chat =
            site.ask(&pupil.guest, &format!("GET games/{}/chat", id.as_str().unwrap()), NONE).await;
        assert_eq!(
            (chat["lines"].as_array().unwrap().len(), &chat["free_text"]),
            (1, &json!(false))
        );
    }
}

#[tokio::test]
async fn only_its_own_teacher_reaches_a_class_and_sees_real_names() {
    let site = Site::start();
    let (admin, teacher) = (site.admin("Head").await, site.account("Teacher").await.guest);
    let role = format!("PATCH admin/members/{}", teacher.id());
    site.ask(&admin, &role, json!({"teacher": true})).await;
    let (class, others) =
        (Class::of(&site, teacher, 2).await, Class::of(&site, admin.clone(), 1).await);
    let pupil = class.pupil(&site, 0).await.guest;
    for (route, body, _) in
        crate::permissions::routes().into_iter().filter(|row| row.0.contains("/classes/"))
    {
        let request = route.replace("/api/v1/", "").replace("{player}", pupil.id());
        assert_eq!(
            site.ask(&admin, &request.replace("{id}", &class.id), body.clone()).await["code"],
            "unknown_class",
            "{route}"
        );
        if route.contains("{player}") {
            assert_eq!(
                site.ask(&admin, &request.replace("{id}", &others.id), body).await["code"],
                "unknown_player",
                "{route}"
            );
        }
    }
    assert_eq!(
        others.ask(&site, "POST /passwords", json!({"pupils": [pupil.id()]})).await["code"],
        "unknown_player"
    );
    assert_eq!(
        site.ask(&admin, &format!("POST admin/members/{}/recovery-code", pupil.id()), NONE).await["code"],
        "pupil_account"
    );
    for path in ["me", "me/class", "me/profile", "me/account"] {
        assert!(
            !site.ask(&pupil, &format!("GET {path}"), NONE).await.to_string().contains("Realname"),
            "{path}"
        );
    }
    assert_eq!(site.ask(&pupil, "GET me/export", NONE).await["real_name"], "Realname 0");
    assert_eq!(
        site.ask(&pupil, "DELETE me", json!({"password": class.cards[0]["password"]})).await["code"],
        "pupil_account"
    );

    // A class is never left with nobody to look after it.
    assert_eq!(
        site.ask(&class.teacher, "DELETE me", json!({"password": PASSWORD})).await["code"],
        "has_classes"
    );
    site.ask(&admin, &role, json!({"teacher": false})).await;
    assert_eq!(site.ask(&admin, "GET classes", NONE).await[0]["id"], class.id);
}

#[tokio::test]
async fn a_teacher_sets_work_sees_progress_and_runs_a_tournament() {
    let site = Site::start();
    let class = Class::of(&site, site.admin("Teacher").await, 3).await;
    let (mut one, mut other) = (class.pupil(&site, 0).await, class.pupil(&site, 1).await);
    let puzzle = crate::puzzles::of_grade(1).id;
    assert_eq!(class.ask(&site, "PATCH", json!({"puzzles": [0]})).await["code"], "unknown_puzzle");
    class.ask(&site, "PATCH", json!({"lessons": ["bridge"], "puzzles": [puzzle]})).await;
    assert_eq!(one.next("inbox").await["item"]["kind"], "work_set");
    site.ask(&one.guest, "PUT me/lessons/bridge", NONE).await;
    let own = site.ask(&one.guest, "GET me/class", NONE).await;
    assert_eq!(
        (&own["puzzles"], &own["progress"]["lessons"]),
        (&json!([puzzle]), &json!(["bridge"]))
    );

    let made = Event::try_create(&site, &class.teacher, json!({"class": class.id})).await.body;
    assert_eq!((&made["entrants"], &made["public"]), (&json!(2), &json!(false)));
    let event = Event { id: made["id"].clone(), organiser: class.teacher.clone() };
    let mut stranger = site.account("Stranger").await;
    for request in
        ["POST /entries", "GET ", "GET /standings", "GET /pairings", "GET /chat", "GET /csv"]
    {
        assert_eq!(event.ask(&site, &stranger.guest, request, NONE).await, "outside_class");
    }
    let hello = json!({"text": "Hello!"});
    assert_eq!(event.ask(&site, &stranger.guest, "POST /chat", hello).await, "outside_class");
    stranger.send(json!({"type": "watch_tournament", "tournament": event.id})).await;
    assert_eq!(stranger.next("error").await["code"], "outside_class");

    let public = Event {
        id: Event::try_create(&site, &class.teacher, json!({})).await.body["id"].take(),
        organiser: class.teacher.clone(),
    };
    assert_eq!(public.ask(&site, &one.guest, "POST /entries", NONE).await, "outside_class");
    event.follow(&mut other).await;
    event.start(&site).await;
    let game = other.started().await["id"].take();
    other.send(json!({"type": "resign", "game": game})).await;
    event.finished(&site).await;

    class
        .ask(&site, &format!("PATCH /pupils/{}", one.guest.id()), json!({"real_name": "=1+1"}))
        .await;
    let request = site
        .request(Method::GET, &format!("/api/v1/classes/{}/csv", class.id))
        .header("cookie", &class.teacher.cookie);
    let table = request.send().await.unwrap().text().await.unwrap();
    let row = table.lines().nth(1).unwrap();
    assert!(row.starts_with("'=1+1,") && row.ends_with(",1,1,0,0,1,0,1,2"), "{table}");

    assert_eq!(class.ask(&site, "DELETE", NONE).await, NONE);
    one.assert_closed().await;
    assert_eq!(sign_in(&site, &class.cards[0]).await.status, 401);
    assert_eq!(event.get(&site, "").await["code"], "unknown_tournament");
    let left = sqlx::query(
        "SELECT FROM pupils UNION ALL SELECT FROM classes UNION ALL SELECT FROM finished_lessons",
    );
    assert!(left.fetch_all(&mut site.database().await).await.unwrap().is_empty());
}

#[tokio::test]
async fn a_list_can_be_given_again_a_password_reset_and_a_pupil_released() {
    let site = Site::start();
    let class = Class::of(&site, site.admin("Teacher").await, 1).await;
    let add = format!("POST classes/{}/pupils", class.id);
    let again = site.upload(&class.teacher, &add, "REALNAME 0\nNew Child").await;
    assert_eq!(
        (&again["skipped"], &again["pupils"][0]["real_name"]),
        (&json!(["REALNAME 0"]), &json!("New Child"))
    );
    assert_eq!(
        site.upload(&class.teacher, &add, "A Child\n".repeat(199)).await["code"],
        "class_full"
    );

    let mut pupil = class.pupil(&site, 0).await;
    let card =
        class.ask(&site, "POST /passwords", json!({"pupils": [pupil.guest.id()]})).await["pupils"]
            [0]
        .take();
    pupil.assert_closed().await;
    assert_eq!(sign_in(&site, &class.cards[0]).await.status, 401);
    let mut pupil = Tab::open(&site, &sign_in(&site, &card).await.guest()).await;

    class.ask(&site, &format!("POST /pupils/{}/release", pupil.guest.id()), NONE).await;
    pupil.next_where("roles", |message| message["roles"]["pupil"] == false).await;
    assert_eq!(
        site.get(&format!("/api/v1/players/{}", card["name"].as_str().unwrap())).await["rating"],
        1_500
    );
    assert_eq!(site.ask(&pupil.guest, "GET me/export", NONE).await["real_name"], NONE);
    assert_eq!(
        site.ask(
            &pupil.guest,
            "PUT me/password",
            json!({"password": card["password"], "new_password": PASSWORD})
        )
        .await,
        NONE
    );
}

#[tokio::test]
async fn a_pupils_study_stays_in_the_class_and_a_guests_games_do_not_become_theirs() {
    let site = Site::start();
    let class = Class::of(&site, site.admin("Teacher").await, 1).await;
    let game = crate::study::resigned(&site, "f6 d7").await;
    let archived = async || site.get("/api/v1/archive").await["games"] != json!([]);
    until("the index", archived).await;
    let card = json!({"name": class.cards[0]["name"], "password": class.cards[0]["password"]});
    let pupil =
        site.call(Method::POST, "/api/v1/sessions", &game.black.guest.cookie, card).await.guest();
    let games = site.get("/api/v1/archive").await["games"].to_string();
    let is_named = |player: &Value| games.contains(player["id"].as_str().unwrap());
    assert!(is_named(&game.black.guest.player) && !is_named(&pupil.player), "{games}");

    let study = site.ask(&pupil, "POST studies", crate::saved_studies::empty("public")).await;
    let path = format!("/api/v1/studies/{}", study["id"].as_str().unwrap());
    assert_eq!(site.get_as(&class.teacher, &path).await["title"], "Notes");
    assert_eq!((site.status(&path).await, site.get("/api/v1/studies").await), (404, json!([])));
}
