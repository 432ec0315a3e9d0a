//! Who may do what. Every route and every message needs a row here, or the first two tests fail.

use std::collections::BTreeSet;

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

const OK: &str = "ok";
const OUT: &str = "not_signed_in";
const GUEST: &str = "account_required";

/// What a stranger with no cookie, a guest, a spectator with an account and the owner's opponent
/// are each answered.
type Row = [&'static str; 4];

const ANYONE: Row = [OK; 4];
const SIGNED_IN: Row = [OUT, OK, OK, OK];
const ACCOUNTS: Row = [OUT, GUEST, OK, OK];
const MODERATORS: Row = [OUT, "not_a_moderator", "not_a_moderator", "not_a_moderator"];
const ADMINS: Row = [OUT, "not_an_admin", "not_an_admin", "not_an_admin"];
const TEACHERS: Row = [OUT, "not_a_teacher", "not_a_teacher", "not_a_teacher"];
const ORGANISER: Row = [OUT, "not_the_organiser", "not_the_organiser", "not_the_organiser"];
const STUDYS_OWNER: Row = [OUT, "not_your_study", "not_your_study", "not_your_study"];
const NOBODY: &str = "00000000-0000-0000-0000-000000000000";
/// They are sent with the owner's password, which opens nobody else's account.
const OWN_PASSWORD: Row = [OUT, GUEST, "wrong_password", "wrong_password"];
/// The opponent is in a live game.
const ENGINE: Row = [OUT, OK, OK, "in_live_game"];

/// `{id}`, `{code}`, `{name}`, `{player}` and `{token}` stand for the owner's game, invite, name, id and token.
pub fn routes() -> Vec<(&'static str, Value, Row)> {
    let (none, password) = (Value::Null, json!({"password": OWNERS_PASSWORD}));
    let guess = json!({"name": OWNER, "password": PASSWORD, "code": "2222-2222", "token": "2222"});
    let position = crate::study::position(3, "b2");
    let attempt = json!({"moves": [crate::puzzles::of_grade(1).solutions[0]]});
    let (early, unlisted) = ("game_not_finished", "unknown_push_service");
    vec![
        ("GET /healthz", none.clone(), ANYONE),
        ("GET /readyz", none.clone(), ANYONE),
        ("GET /ws", none.clone(), [OUT, "not_a_websocket", "not_a_websocket", "not_a_websocket"]),
        ("GET /api/v1/site", none.clone(), ANYONE),
        ("GET /api/v1/lobby", none.clone(), ANYONE),
        ("GET /api/v1/leaderboard", none.clone(), ANYONE),
        ("GET /api/v1/players/{name}", none.clone(), ANYONE),
        ("GET /api/v1/players/{name}/history", none.clone(), ANYONE),
        ("GET /api/v1/invites/{code}", none.clone(), ANYONE),
        ("GET /api/v1/games", none.clone(), ANYONE),
        ("GET /api/v1/games/{id}", none.clone(), ANYONE),
        ("GET /api/v1/games/{id}/png", none.clone(), ANYONE),
        ("GET /board.png", none.clone(), ANYONE),
        ("GET /rules", none.clone(), ANYONE),
        ("GET /about", none.clone(), ANYONE),
        ("GET /game/{id}", none.clone(), ANYONE),
        ("GET /invite/{code}", none.clone(), ANYONE),
        ("GET /api/v1/games/{id}/chat", none.clone(), SIGNED_IN),
        (
            "POST /api/v1/reports",
            json!({"player": NOBODY, "reason": "abuse"}),
            [OUT, "unknown_player", "unknown_player", "unknown_player"],
        ),
        ("GET /api/v1/openapi.json", none.clone(), ANYONE),
        ("GET /api/v1/players", none.clone(), ANYONE),
        ("GET /api/v1/lobby/players", none.clone(), ANYONE),
        ("GET /api/v1/lobby/chat", none.clone(), ACCOUNTS),
        ("POST /api/v1/lobby/chat", json!({"text": "Hello all"}), ACCOUNTS),
        ("GET /api/v1/me/listing", none.clone(), ACCOUNTS),
        ("PUT /api/v1/me/listing", json!({"listed": false}), ACCOUNTS),
        ("GET /api/v1/bots", none.clone(), ANYONE),
        ("GET /api/v1/seeks", none.clone(), ANYONE),
        ("GET /api/v1/me/contacts", none.clone(), SIGNED_IN),
        ("PUT /api/v1/me/contacts/{player}", json!({"relation": "following"}), ACCOUNTS),
        ("GET /api/v1/me/notifications", none.clone(), SIGNED_IN),
        ("PUT /api/v1/me/notifications/mail", json!({"mail": true}), ACCOUNTS),
        (
            "PUT /api/v1/me/notifications/push",
            crate::push::subscription("https://push.test/a", "en"),
            [OUT, unlisted, unlisted, unlisted],
        ),
        ("DELETE /api/v1/me/notifications/push", none.clone(), SIGNED_IN),
        ("GET /api/v1/me/tokens", none.clone(), ACCOUNTS),
        (
            "POST /api/v1/me/tokens",
            json!({"password": OWNERS_PASSWORD, "label": "a"}),
            OWN_PASSWORD,
        ),
        (
            "DELETE /api/v1/me/tokens/{token}",
            none.clone(),
            [OUT, "not_found", "not_found", "not_found"],
        ),
        ("PUT /api/v1/me/bot", password.clone(), OWN_PASSWORD),
        ("GET /api/v1/moderation", none.clone(), MODERATORS),
        ("POST /api/v1/moderation", json!({"player": NOBODY, "action": "ban"}), MODERATORS),
        ("GET /api/v1/moderation/players/{player}", none.clone(), MODERATORS),
        ("GET /api/v1/me/inbox", none.clone(), SIGNED_IN),
        ("POST /api/v1/me/inbox/read", json!({}), SIGNED_IN),
        ("GET /api/v1/me", none.clone(), SIGNED_IN),
        ("GET /api/v1/me/profile", none.clone(), SIGNED_IN),
        ("GET /api/v1/me/history", none.clone(), SIGNED_IN),
        ("GET /api/v1/me/export", none.clone(), SIGNED_IN),
        ("GET /api/v1/me/games", none.clone(), SIGNED_IN),
        ("GET /api/v1/me/invites", none.clone(), SIGNED_IN),
        ("GET /api/v1/me/account", none.clone(), ACCOUNTS),
        ("GET /api/v1/me/sgf", none.clone(), SIGNED_IN),
        ("GET /api/v1/games/{id}/sgf", none.clone(), ANYONE),
        ("GET /api/v1/games/{id}/exports", none.clone(), ANYONE),
        ("GET /api/v1/games/{id}/review", none.clone(), [OUT, early, early, early]),
        ("POST /api/v1/records/parse", json!("c2 f6"), ANYONE),
        ("POST /api/v1/records/write", json!({"size": 11, "nodes": [{}]}), ANYONE),
        ("POST /api/v1/study/evaluation", position.clone(), ENGINE),
        ("POST /api/v1/study/analysis", position.clone(), ENGINE),
        ("POST /api/v1/study/connections", position, ENGINE),
        ("POST /api/v1/study/review", json!({"size": 3, "moves": ["b2"]}), ENGINE),
        ("GET /api/v1/studies", none.clone(), ANYONE),
        ("POST /api/v1/studies", crate::saved_studies::empty("private"), SIGNED_IN),
        ("GET /api/v1/studies/{id}", none.clone(), ANYONE),
        ("GET /api/v1/studies/{id}/sgf", none.clone(), ANYONE),
        ("PUT /api/v1/studies/{id}", json!({}), STUDYS_OWNER),
        ("DELETE /api/v1/studies/{id}", none.clone(), STUDYS_OWNER),
        ("GET /api/v1/me/studies", none.clone(), SIGNED_IN),
        ("GET /api/v1/archive", none.clone(), ANYONE),
        ("GET /api/v1/archive/sgf", none.clone(), ANYONE),
        ("GET /api/v1/explorer", none.clone(), ANYONE),
        (
            "GET /api/v1/games/{id}/conditional-moves",
            none.clone(),
            [OUT, "not_a_player", "not_a_player", OK],
        ),
        (
            "PUT /api/v1/games/{id}/conditional-moves",
            json!({"ply": 2, "lines": []}),
            [OUT, "not_a_player", "not_a_player", "invalid_lines"],
        ),
        ("GET /api/v1/me/holiday", none.clone(), ACCOUNTS),
        ("PUT /api/v1/me/holiday", json!({"days": 0}), ACCOUNTS),
        ("GET /api/v1/puzzles", none.clone(), ANYONE),
        ("GET /api/v1/puzzles/today", none.clone(), ANYONE),
        ("GET /api/v1/puzzles/next", none.clone(), ANYONE),
        ("GET /api/v1/puzzles/{puzzle}", none.clone(), ANYONE),
        ("POST /api/v1/puzzles/{puzzle}/moves", attempt, ENGINE),
        ("POST /api/v1/puzzles/{puzzle}/hint", json!({"moves": []}), ENGINE),
        ("GET /api/v1/tournaments", none.clone(), ANYONE),
        ("GET /api/v1/tournaments/{id}", none.clone(), ANYONE),
        ("GET /api/v1/tournaments/{id}/standings", none.clone(), ANYONE),
        ("GET /api/v1/tournaments/{id}/pairings", none.clone(), ANYONE),
        ("GET /api/v1/tournaments/{id}/corrections", none.clone(), ANYONE),
        ("GET /api/v1/tournaments/{id}/csv", none.clone(), ANYONE),
        ("GET /api/v1/tournaments/{id}/trf", none.clone(), ANYONE),
        ("GET /api/v1/tournaments/{id}/sgf", none.clone(), ANYONE),
        ("GET /api/v1/tournaments/{id}/ics", none.clone(), ["wrong_tournament_state"; 4]),
        ("GET /api/v1/games/{id}/tournament", none.clone(), ["unknown_tournament"; 4]),
        (
            "POST /api/v1/tournaments",
            json!({"name": "A", "format": "swiss", "clock": clock(60, 0)}),
            ACCOUNTS,
        ),
        (
            "POST /api/v1/tournaments/{id}/chat",
            json!({"text": "Hello all"}),
            [OUT, "presets_only", OK, OK],
        ),
        ("GET /api/v1/tournaments/{id}/chat", none.clone(), SIGNED_IN),
        ("POST /api/v1/tournaments/{id}/entries", none.clone(), SIGNED_IN),
        ("DELETE /api/v1/tournaments/{id}/entries", none.clone(), SIGNED_IN),
        ("DELETE /api/v1/tournaments/{id}", none.clone(), ORGANISER),
        ("POST /api/v1/tournaments/{id}/start", none.clone(), ORGANISER),
        ("PUT /api/v1/tournaments/{id}/entries/{player}", none.clone(), ORGANISER),
        ("DELETE /api/v1/tournaments/{id}/entries/{player}", none.clone(), ORGANISER),
        (
            "PUT /api/v1/tournaments/{id}/details",
            json!({"name": "Cup", "clock": {"initial": 300, "increment": 5}}),
            ORGANISER,
        ),
        ("PUT /api/v1/tournaments/{id}/hold", json!({"held": true}), ORGANISER),
        ("POST /api/v1/tournaments/{id}/bot", json!({"level": 1}), ORGANISER),
        ("PUT /api/v1/tournaments/{id}/pairings/{pairing}", json!({"winner": "black"}), ORGANISER),
        ("GET /api/v1/admin/site", none.clone(), ADMINS),
        ("PATCH /api/v1/admin/site", json!({}), ADMINS),
        ("PUT /api/v1/admin/logo", json!("a file"), ADMINS),
        ("DELETE /api/v1/admin/logo", none.clone(), ADMINS),
        ("POST /api/v1/admin/join-code", none.clone(), ADMINS),
        ("POST /api/v1/admin/announcements", json!({"text": "a", "ends_at_ms": 1}), ADMINS),
        ("DELETE /api/v1/admin/announcements/{announcement}", none.clone(), ADMINS),
        ("GET /api/v1/admin/members", none.clone(), ADMINS),
        ("PATCH /api/v1/admin/members/{player}", json!({"admin": true}), ADMINS),
        ("POST /api/v1/admin/members/{player}/recovery-code", none.clone(), ADMINS),
        ("GET /api/v1/admin/overview", none.clone(), ADMINS),
        ("GET /api/v1/admin/log", none.clone(), ADMINS),
        ("POST /api/v1/admin/backup", json!({"password": PASSWORD}), ADMINS),
        ("GET /api/v1/classes", none.clone(), TEACHERS),
        ("POST /api/v1/classes", json!({"name": "a"}), TEACHERS),
        ("GET /api/v1/classes/{id}", none.clone(), TEACHERS),
        ("PATCH /api/v1/classes/{id}", json!({}), TEACHERS),
        ("DELETE /api/v1/classes/{id}", none.clone(), TEACHERS),
        ("GET /api/v1/classes/{id}/csv", none.clone(), TEACHERS),
        ("POST /api/v1/classes/{id}/pairings", json!({}), TEACHERS),
        ("POST /api/v1/classes/{id}/passwords", json!({"pupils": []}), TEACHERS),
        ("POST /api/v1/classes/{id}/pupils", json!("Ada"), TEACHERS),
        ("PATCH /api/v1/classes/{id}/pupils/{player}", json!({"real_name": "a"}), TEACHERS),
        ("DELETE /api/v1/classes/{id}/pupils/{player}", none.clone(), TEACHERS),
        ("POST /api/v1/classes/{id}/pupils/{player}/release", none.clone(), TEACHERS),
        (
            "POST /api/v1/admin/claim",
            json!({"code": "2222"}),
            [OUT, GUEST, "wrong_code", "wrong_code"],
        ),
        (
            "POST /api/v1/me/membership",
            json!({"code": "2222"}),
            [OUT, GUEST, "wrong_code", "wrong_code"],
        ),
        ("GET /api/v1/site/house-rules", none.clone(), ANYONE),
        (
            "GET /api/v1/me/class",
            none.clone(),
            [OUT, "unknown_class", "unknown_class", "unknown_class"],
        ),
        ("GET /api/v1/me/lessons", none.clone(), SIGNED_IN),
        ("PUT /api/v1/me/lessons/{lesson}", none.clone(), SIGNED_IN),
        ("GET /api/v1/moderation/players/{player}/fair-play", none.clone(), MODERATORS),
        ("GET /logo.png", none.clone(), ["not_found"; 4]),
        ("POST /api/v1/guests", none.clone(), ANYONE),
        ("POST /api/v1/accounts", guess.clone(), ["name_taken"; 4]),
        ("POST /api/v1/sessions", guess.clone(), ["wrong_password"; 4]),
        ("POST /api/v1/recoveries", guess.clone(), ["wrong_code"; 4]),
        ("POST /api/v1/email-confirmations", guess.clone(), ["wrong_code"; 4]),
        ("POST /api/v1/password-resets", guess, ["mail_not_set_up"; 4]),
        ("POST /api/v1/me/recovery-codes", password.clone(), OWN_PASSWORD),
        ("PUT /api/v1/me/email", json!({"password": OWNERS_PASSWORD, "email": null}), OWN_PASSWORD),
        (
            "PUT /api/v1/me/password",
            json!({"password": OWNERS_PASSWORD, "new_password": PASSWORD}),
            OWN_PASSWORD,
        ),
        ("DELETE /api/v1/me", password, OWN_PASSWORD),
        // Last, because each ends the caller's session.
        ("DELETE /api/v1/sessions/current", none.clone(), SIGNED_IN),
        ("DELETE /api/v1/sessions", none, SIGNED_IN),
    ]
}

/// In order, while the owner is to move at ply 2. A stranger gets no socket, so sends nothing.
fn messages(game: &Value, code: &Value, event: &Value) -> Vec<(Value, Row)> {
    let about_game = |kind: &str| json!({"type": kind, "game": game});
    let players_only = |opponent| [OUT, "not_a_player", "not_a_player", opponent];
    vec![
        (json!({"type": "ping"}), SIGNED_IN),
        (json!({"type": "visibility", "visible": true}), SIGNED_IN),
        (
            json!({"type": "seek", "ranked": true, "clock": clock(180, 2)}),
            [OUT, GUEST, OK, "already_playing"],
        ),
        (json!({"type": "cancel_seek"}), SIGNED_IN),
        (json!({"type": "create_invite"}), SIGNED_IN),
        (
            json!({"type": "accept_invite", "code": code}),
            [OUT, "opponent_busy", "opponent_busy", "opponent_busy"],
        ),
        (
            json!({"type": "cancel_invite", "code": code}),
            [OUT, "not_your_invite", "not_your_invite", "not_your_invite"],
        ),
        (
            json!({"type": "decline_invite", "code": code}),
            [OUT, "not_your_invite", "not_your_invite", "not_your_invite"],
        ),
        (json!({"type": "challenge", "player": OWNER}), ACCOUNTS),
        (json!({"type": "play_bot", "level": 1, "color": "black"}), ENGINE),
        (json!({"type": "watch_tournament", "tournament": event}), SIGNED_IN),
        (json!({"type": "unwatch_tournament", "tournament": event}), SIGNED_IN),
        (json!({"type": "watch_lobby"}), ACCOUNTS),
        (json!({"type": "unwatch_lobby"}), SIGNED_IN),
        (about_game("unwatch"), SIGNED_IN),
        (about_game("watch"), SIGNED_IN),
        (
            json!({"type": "move", "game": game, "ply": 2, "cell": "a1"}),
            players_only("not_your_turn"),
        ),
        (json!({"type": "chat", "game": game, "text": "Try a1"}), [OUT, "presets_only", OK, OK]),
        (about_game("abort"), players_only("too_late_to_abort")),
        (about_game("claim_win"), players_only("nothing_to_claim")),
        (about_game("undo"), players_only("not_a_bot_game")),
        (about_game("ask_takeback"), players_only(OK)),
        (about_game("accept_takeback"), players_only("no_takeback_asked")),
        (about_game("cancel_takeback"), players_only(OK)),
        (about_game("give_time"), players_only(OK)),
        (about_game("hint"), players_only("not_a_bot_game")),
        (about_game("rematch"), players_only("game_not_finished")),
        (about_game("cancel_rematch"), players_only("game_not_finished")),
        // Last, because it ends the game.
        (about_game("resign"), players_only(OK)),
    ]
}

const OWNER: &str = "Olga";
const OWNERS_PASSWORD: &str = "copper violin harbour";

/// An owner with an open invite and a game under way, and the three who are signed in around them.
struct Scene {
    site: Site,
    owner: Tab,
    game: Value,
    code: Value,
    token: Value,
    event: Value,
    study: Value,
    others: [Tab; 3],
}

impl Scene {
    async fn set() -> Scene {
        let site = Site::start();
        let credentials = json!({"name": OWNER, "password": OWNERS_PASSWORD});
        let owner = site.call(Method::POST, "/api/v1/accounts", "", credentials).await.guest();
        let mut game = Game::between(
            Tab::open(&site, &owner).await,
            site.account("Oscar").await,
            clock(600, 0),
        )
        .await;
        game.play("f6 d7").await;
        let Game { id: game, black: mut owner, white: opponent, .. } = game;
        let (code, mut spectator) =
            (owner.invite("black", Value::Null).await, site.account("Sam").await);
        spectator.watch(&game).await;
        let new = json!({"password": OWNERS_PASSWORD, "label": "a"});
        let token =
            site.call(Method::POST, "/api/v1/me/tokens", &owner.guest.cookie, new).await.body["id"]
                .take();
        let event = Event::try_create(&site, &owner.guest, json!({})).await.body["id"].take();
        let study = site
            .ask(&owner.guest, "POST studies", crate::saved_studies::empty("unlisted"))
            .await["id"]
            .take();
        Scene {
            event,
            study,
            others: [site.tab().await, spectator, opponent],
            site,
            owner,
            game,
            code,
            token,
        }
    }

    fn path(&self, pattern: &str) -> String {
        let path = pattern
            .replace("tournaments/{id}", &format!("tournaments/{}", self.event.as_str().unwrap()));
        let path = path
            .replace("studies/{id}", &format!("studies/{}", self.study.as_str().unwrap()))
            .replace("{pairing}", "1")
            .replace("{lesson}", "bridge")
            .replace("{id}", self.game.as_str().unwrap());
        let path = path.replace("{puzzle}", &crate::puzzles::of_grade(1).id.to_string());
        let path = path.replace("{player}", self.owner.guest.player["id"].as_str().unwrap());
        let path = path.replace("{token}", self.token.as_str().unwrap());
        path.replace("{code}", self.code.as_str().unwrap()).replace("{name}", OWNER)
    }

    /// Checks that nothing of the owner's has changed, and gives their game.
    async fn owners_game(&self) -> Value {
        let (site, owner) = (&self.site, &self.owner.guest);
        assert_eq!(site.get_as(owner, "/api/v1/me/account").await["recovery_codes_left"], 8);
        assert_eq!(site.get_as(owner, "/api/v1/me/invites").await[0]["code"], self.code);
        assert_eq!(site.get_as(owner, "/api/v1/me/tokens").await[0]["id"], self.token);
        let game = site.get(&self.path("/api/v1/games/{id}")).await;
        assert_eq!(game["moves"], json!(["f6", "d7"]));
        game
    }
}

/// The paths that are served but are not part of the API's description.
const UNDESCRIBED: [&str; 7] = [
    "/api/v1/openapi.json",
    "/logo.png",
    "/board.png",
    "/rules",
    "/about",
    "/game/{id}",
    "/invite/{code}",
];

#[tokio::test]
async fn every_route_is_tried_as_a_stranger_a_guest_a_spectator_and_the_opponent() {
    let mut scene = Scene::set().await;
    let api = scene.site.get("/api/v1/openapi.json").await;
    let described = api["paths"].as_object().unwrap().keys().map(String::as_str);
    let mut served = BTreeSet::new();
    for path in described.chain(UNDESCRIBED) {
        // The answer to a method that no route takes lists those that this one does.
        let answer = scene.site.request(Method::TRACE, &scene.path(path)).send().await.unwrap();
        let methods = answer.headers()["allow"].to_str().unwrap().split(',');
        served.extend(
            methods.filter(|&method| method != "HEAD").map(|method| format!("{method} {path}")),
        );
    }
    let listed: BTreeSet<_> = routes().iter().map(|row| row.0.to_owned()).collect();
    let unmatched: Vec<_> = served.symmetric_difference(&listed).collect();
    assert!(unmatched.is_empty(), "each route needs a row, and each row a route: {unmatched:?}");

    let mut listened_at = std::time::Instant::now();
    for (route, body, row) in routes() {
        let (method, pattern) = route.split_once(' ').unwrap();
        let (method, path): (Method, _) = (method.parse().unwrap(), scene.path(pattern));
        if route == "DELETE /api/v1/sessions" {
            scene.others[0].guest = scene.site.guest().await;
            for other in &mut scene.others[1..] {
                let again = json!({"name": other.guest.player["name"], "password": PASSWORD});
                other.guest =
                    scene.site.call(Method::POST, "/api/v1/sessions", "", again).await.guest();
            }
        }
        let cookies = scene.others.iter().map(|other| other.guest.cookie.as_str());
        for (role, cookie) in [""].into_iter().chain(cookies).enumerate() {
            let answer = scene.site.call(method.clone(), &path, cookie, body.clone()).await;
            let code = if answer.status < 300 { Some(OK) } else { answer.body["code"].as_str() };
            assert_eq!(code, Some(row[role]), "{route}, column {role}");
            let secret = scene.code.as_str().unwrap();
            assert!(path.contains(secret) || !answer.body.to_string().contains(secret), "{route}");
        }
        // This answers the server's pings however long the table takes, and keeps within a socket's rate.
        if listened_at.elapsed().as_secs() >= 1 {
            scene.owner.assert_no("error").await;
            listened_at = std::time::Instant::now();
        }

        if !method.is_safe() {
            let forged =
                scene.site.request(method, &path).header("cookie", &scene.owner.guest.cookie);
            let forged =
                forged.header("origin", "https://other.test").json(&body).send().await.unwrap();
            assert_eq!(forged.status(), 403, "{route} from another site's page");
        }
    }
    assert_eq!(scene.owners_game().await["result"], Value::Null);
    scene.owner.assert_no("error").await;
}

#[tokio::test]
async fn every_message_is_tried_as_a_guest_a_spectator_and_the_opponent() {
    let mut scene = Scene::set().await;
    let table = messages(&scene.game, &scene.code, &scene.event);
    let types = hex_protocol::typescript();
    let declaration =
        types.split("export type ").find(|item| item.starts_with("ClientMessage")).unwrap();
    let known: BTreeSet<_> = declaration
        .split("\"type\": \"")
        .skip(1)
        .filter_map(|rest| rest.split('"').next())
        .collect();
    let listed = table.iter().map(|(message, _)| message["type"].as_str().unwrap()).collect();
    let unmatched: Vec<_> = known.symmetric_difference(&listed).collect();
    assert!(unmatched.is_empty(), "each message needs a row: {unmatched:?}");

    assert_eq!(Tab::handshake(&scene.site, &[]).await.err(), Some(401));
    for (message, row) in table {
        assert_eq!(row[0], OUT);
        for (tab, expected) in scene.others.iter_mut().zip(&row[1..]) {
            if *expected == OK {
                tab.forget();
                tab.send(message.clone()).await;
                tab.assert_no("error").await;
            } else {
                let code = tab.refusal(message.clone()).await;
                // When both sides of an invite are busy, either may be named.
                let both = *expected == "opponent_busy" && code == "already_playing";
                assert!(code == *expected || both, "{message}: {code}, not {expected}");
            }
        }
    }
    let result = json!({"winner": "black", "reason": "resignation"});
    assert_eq!(scene.owner.next("game_over").await["result"], result);
    assert_eq!(scene.owners_game().await["result"], result);
}
