use nix::sys::signal::Signal;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

fn seek() -> Value {
    json!({"type": "seek", "ranked": true, "clock": clock(300, 5)})
}

/// Pairs two accounts through the queue, and returns the game with its first snapshot.
pub async fn pair(mut one: Tab, mut other: Tab) -> (Game, Value) {
    one.send(seek()).await;
    other.send(seek()).await;
    let start = one.started().await;
    other.started().await;
    let (black, white) =
        if start["black"]["id"] == one.guest.player["id"] { (one, other) } else { (other, one) };
    (Game { id: start["id"].clone(), black, white, ply: 0 }, start)
}

pub async fn newcomers(site: &Site) -> (Game, Value) {
    pair(site.account("Ada").await, site.account("Bo").await).await
}

async fn ratings(site: &Site, game: &Game) -> [Value; 2] {
    let rating = async |tab: &Tab| site.get_as(&tab.guest, "/api/v1/me").await["rating"].take();
    [rating(&game.black).await, rating(&game.white).await]
}

#[tokio::test]
async fn a_game_pays_what_it_showed_under_the_advantage_that_it_started_with() {
    let mut site = Site::start_with(&["--black-advantage", "200"]);
    let (mut game, start) = newcomers(&site).await;
    assert_eq!(
        (&start["ranked"], &start["stakes"]["black_advantage"]),
        (&json!(true), &json!(200))
    );
    let stake =
        json!({"rating": 1500, "provisional": true, "win": 30, "short_win": 30, "loss": -10});
    assert_eq!(start["stakes"]["white"], stake);
    game.play("f6 d7").await;

    site.restart(Signal::SIGKILL);
    game.black = game.black.another(&site).await;
    game.black.send(game.says("resign")).await;
    assert_eq!(
        game.black.next("game_over").await["rating_change"],
        json!({"black": -30, "white": 30})
    );
    assert_eq!(ratings(&site, &game).await, [1470, 1530]);

    game.white = game.white.another(&site).await;
    for tab in [&mut game.black, &mut game.white] {
        assert_eq!(tab.watch(&game.id).await["white"]["rating"], 1500);
        tab.send(json!({"type": "rematch", "game": game.id})).await;
    }
    assert_eq!(game.white.started().await["ranked"], false);
}

#[tokio::test]
async fn a_resignation_and_a_winning_move_together_are_rated_once() {
    let site = Site::start();
    let (mut game, _) = newcomers(&site).await;
    game.play(BLACK_WINS.strip_suffix("a11").unwrap()).await;
    let (resign, win) = (game.says("resign"), game.move_at(20, "a11"));
    let mut second_tab = game.black.another(&site).await;
    tokio::join!(second_tab.send(resign.clone()), game.black.send(win), game.white.send(resign));
    let expected =
        if game.result().await["winner"] == "black" { [1514, 1486] } else { [1474, 1526] };
    tokio::join!(second_tab.settle(), game.black.settle());
    game.white.assert_no("game_over").await;
    assert_eq!(ratings(&site, &game).await, expected);
    assert_eq!(site.get("/api/v1/players/Ada").await["rated_games"], 1);
}

#[tokio::test]
async fn if_the_ratings_cannot_be_written_neither_is_the_result() {
    let site = Site::start();
    let (mut game, _) = newcomers(&site).await;
    let mut database = site.database().await;
    sqlx::raw_sql("ALTER TABLE ratings ADD CONSTRAINT stuck CHECK (rating >= 1500)")
        .execute(&mut database)
        .await
        .unwrap();
    assert_eq!(game.white.refusal(game.says("resign")).await, "unavailable");
    assert_eq!(game.white.snapshot(&game.id).await["result"], Value::Null);
    assert_eq!(ratings(&site, &game).await, [1500, 1500]);

    sqlx::raw_sql("ALTER TABLE ratings DROP CONSTRAINT stuck")
        .execute(&mut database)
        .await
        .unwrap();
    game.white.send(game.says("resign")).await;
    game.result().await;
    assert_eq!(ratings(&site, &game).await, [1514, 1486]);
}

#[tokio::test]
async fn aborting_as_white_changes_no_rating_never_earns_black_and_ends_in_a_pause() {
    let site = Site::start();
    let (mut game, _) = newcomers(&site).await;
    let quitter = game.white.guest.player["id"].clone();
    for round in 1..=3 {
        assert_eq!(game.white.guest.player["id"], quitter);
        game.white.send(game.says("abort")).await;
        assert_eq!(game.black.next("game_over").await["rating_change"], Value::Null);
        if round < 3 {
            game = pair(game.black, game.white).await.0;
        }
    }
    assert_eq!(ratings(&site, &game).await, [1500, 1500]);
    assert_eq!(site.get("/api/v1/leaderboard").await["leaders"], json!([]));
    game.white.send(seek()).await;
    let refusal = game.white.next("error").await;
    assert_eq!(refusal["code"], "queue_paused");
    assert!(
        refusal["message"]
            .as_str()
            .unwrap()
            .starts_with("You aborted 3 games in the last day, so matching is paused for 2 min.")
    );

    let two_minutes_pass = sqlx::query("UPDATE offences SET at = at - interval '2 minutes'");
    two_minutes_pass.execute(&mut site.database().await).await.unwrap();
    pair(game.black, game.white).await;
}

#[tokio::test]
async fn repeated_short_wins_stop_paying_while_colours_stay_level() {
    let site = Site::start();
    let (mut ada, mut bo) = (site.account("Ada").await, site.account("Bo").await);
    for round in 0..4 {
        let (game, start) = pair(ada, bo).await;
        let (own, other) =
            if start["black"]["name"] == "Ada" { ("black", "white") } else { ("white", "black") };
        let resign = game.says("resign");
        (ada, bo) =
            if own == "black" { (game.black, game.white) } else { (game.white, game.black) };
        bo.send(resign).await;
        let change = ada.next("game_over").await["rating_change"].take();
        assert_eq!(
            (change[own] == 0, &change[other]),
            (round >= 2, &start["stakes"][other]["loss"])
        );
        // The gap that the two have opened would otherwise keep them waiting.
        sqlx::query("UPDATE ratings SET rating = 1500")
            .execute(&mut site.database().await)
            .await
            .unwrap();
    }
    let profile = site.get_as(&bo.guest, "/api/v1/players/ada").await;
    let won = |wins| json!({"wins": wins, "losses": 0});
    assert_eq!(
        [&profile["as_black"], &profile["as_white"], &profile["against_you"]],
        [&won(2), &won(2), &won(4)]
    );
    assert_eq!(site.get_as(&ada.guest, "/api/v1/leaderboard").await["you"]["opponents"], 1);
}

#[tokio::test]
async fn the_leaderboard_lists_the_established_and_the_active_and_knows_your_place() {
    let mut site = Site::start();
    let mut database = site.database().await;
    let (mut game, _) = newcomers(&site).await;
    let veterans = sqlx::raw_sql(
        "INSERT INTO players (id, kind, name) SELECT gen_random_uuid(), 'account', 'v' || n FROM generate_series(1, 60) n;
         INSERT INTO accounts SELECT id, name, name, name, '' FROM players WHERE name LIKE 'v%';
         INSERT INTO ratings (player, rating) SELECT id, 1600 + substr(name, 2)::int FROM players WHERE name LIKE 'v%';
         UPDATE ratings SET active = true, established = true, games = 30, last_rated_at = now() WHERE rating > 1600;
         UPDATE ratings SET games = 19, opponents = CASE WHEN player IN (SELECT black FROM games) THEN 4 ELSE 3 END
         WHERE rating = 1500",
    );
    veterans.execute(&mut database).await.unwrap();
    game.white.send(game.says("resign")).await;
    game.result().await;

    let board = site.get_as(&game.black.guest, "/api/v1/leaderboard").await;
    assert_eq!(
        (board["leaders"].as_array().unwrap().len(), &board["leaders"][0]["player"]["name"]),
        (50, &json!("v60"))
    );
    assert_eq!(
        (&board["you"]["place"], &board["you"]["player"]["provisional"]),
        (&json!(61), &json!(false))
    );
    assert_eq!(
        site.get_as(&game.white.guest, "/api/v1/leaderboard").await["you"]["place"],
        Value::Null
    );

    let a_month_passes =
        "UPDATE ratings SET last_rated_at = now() - interval '31 days' WHERE rating > 1602";
    sqlx::raw_sql(a_month_passes).execute(&mut database).await.unwrap();
    site.restart(Signal::SIGTERM);
    let place = async |tab: &Tab| {
        site.get_as(&tab.guest, "/api/v1/leaderboard").await["you"]["place"].take()
    };
    until("the sweep", async || place(&game.black).await == 3).await;
    assert_eq!(place(&game.white).await, 4);
}

#[tokio::test]
async fn deleting_an_account_resigns_its_game_and_leaves_the_opponent_a_nameless_one() {
    let site = Site::start();
    let (mut game, start) = newcomers(&site).await;
    game.play("f6 d7").await;
    let name = start["white"]["name"].as_str().unwrap();
    let deleted = site
        .call(Method::DELETE, "/api/v1/me", &game.white.guest.cookie, json!({"password": PASSWORD}))
        .await;
    assert_eq!(deleted.status, 204);
    game.white.assert_closed().await;

    let export = site.get_as(&game.black.guest, "/api/v1/me/export").await;
    assert_eq!(
        (&export["profile"]["rating"], &export["games"][0]["moves"]),
        (&json!(1514), &json!(["f6", "d7"]))
    );
    for kept in [&export["games"][0], &site.get(&game.path()).await] {
        assert_eq!(kept["white"]["rating"], Value::Null);
        assert_eq!(
            (&kept["white"]["name"], &kept["result"]["winner"]),
            (&json!("Deleted player"), &json!("black"))
        );
    }
    assert!(
        !export.to_string().contains(&format!("\"{name}\""))
            && !export.to_string().contains("argon2")
    );
    assert_eq!(site.get("/api/v1/leaderboard").await["leaders"].as_array().unwrap().len(), 1);
    assert_eq!(site.get(&format!("/api/v1/players/{name}")).await["code"], "unknown_player");
    assert_eq!(site.account(name).await.guest.player["rating"], 1500);
}

#[tokio::test]
async fn a_history_is_filtered_and_paged_and_an_export_has_all_of_it() {
    let site = Site::start_with(&["--no-rate-limits"]);
    let (mut guest, mut played) = (site.tab().await, Vec::new());
    for round in 0..205 {
        guest.send(json!({"type": "play_bot", "level": 1, "color": if round < 3 { "white" } else { "black" }})).await;
        played.insert(0, guest.started().await["id"].take());
        guest.send(json!({"type": "resign", "game": played[0]})).await;
        guest.next("game_over").await;
        guest.forget();
    }
    let ids = |page: &Value| {
        page["games"].as_array().unwrap().iter().map(|game| game["id"].clone()).collect::<Vec<_>>()
    };
    let history =
        async |query: &str| site.get_as(&guest.guest, &format!("/api/v1/me/history?{query}")).await;
    let first = history("").await;
    let second = history(&format!("before={}", first["next"].as_str().unwrap())).await;
    assert_eq!([ids(&first), ids(&second)].concat(), played[..40]);
    let as_white = history("color=white&result=lost&kind=bot").await;
    assert_eq!((&ids(&as_white)[..], &as_white["next"]), (&played[202..], &Value::Null));
    assert!(
        ids(&history("result=won").await).is_empty()
            && ids(&history("kind=ranked").await).is_empty()
    );
    assert_eq!(history("result=drawn").await["code"], "invalid_query");
    assert_eq!(ids(&site.get_as(&guest.guest, "/api/v1/me/export").await), played);
}

#[tokio::test]
async fn the_operator_fits_blacks_advantage_from_the_sites_games() {
    let site = Site::start();
    assert!(
        site.operator(&["fit-advantage"]).unwrap_err().contains("needs at least 30 ranked games")
    );
    let (mut game, _) = newcomers(&site).await;
    game.play(BLACK_WINS).await;
    // Ten wins to each loss between equals are 400 Elo.
    let copies = sqlx::raw_sql(
        "INSERT INTO games (id, black, white, origin, started_at, ended_at, winner, reason, seq, moves, move_seqs, move_clocks_ms)
         SELECT 'copy' || n, black, white, origin, started_at, ended_at, CASE WHEN n <= 10 THEN 'white' ELSE 'black' END,
                reason, seq, moves, move_seqs, move_clocks_ms
         FROM games, generate_series(1, 109) n;
         INSERT INTO stakes SELECT id, 100, 1500, true, 0, 0, 0, 1500, true, 0, 0, 0 FROM games WHERE id LIKE 'copy%'",
    );
    copies.execute(&mut site.database().await).await.unwrap();
    let report = site.operator(&["fit-advantage"]).unwrap();
    assert!(
        report.contains("Black won 100 of 110") && report.contains("--black-advantage 400"),
        "{report}"
    );
}

#[tokio::test]
async fn an_aborted_pairing_counts_as_the_last_meeting() {
    let site = Site::start();
    let (mut game, _) = newcomers(&site).await;
    game.black.send(game.says("abort")).await;
    game.result().await;
    let met = sqlx::query(
        "SELECT FROM ratings a JOIN ratings b ON a.last_opponent = b.player AND a.player <> b.player",
    );
    assert_eq!(met.fetch_all(&mut site.database().await).await.unwrap().len(), 2);
}
