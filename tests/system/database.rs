use futures_util::future::join_all;
use nix::sys::signal::Signal;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

#[tokio::test]
async fn nobody_sees_a_move_before_its_commit_and_a_watcher_who_joins_meanwhile_gets_it_once() {
    let site = Site::start();
    let mut game = Game::start(&site, Value::Null).await;
    let mut watcher = site.tab().await;
    let mut commit = Hold::locks(&site, "LOCK game_events IN SHARE MODE").await;
    game.black.send(game.move_at(0, "f6")).await;
    commit.until_waiting(1).await;

    watcher.send(game.says("watch")).await;
    for tab in [&mut game.black, &mut game.white, &mut watcher] {
        tab.assert_none_yet("moved").await;
    }
    commit.release().await;
    assert_eq!(game.white.next("moved").await["cell"], "f6");
    assert_eq!(watcher.snapshot(&game.id).await["moves"], json!(["f6"]));
    watcher.assert_no("moved").await;
}

#[tokio::test]
#[should_panic(expected = "an unwanted moved came")]
async fn the_check_for_an_unwanted_message_waits_for_a_slow_commit() {
    let site = Site::start();
    let mut game = Game::start(&site, Value::Null).await;
    let slow = "CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql AS
                    $$ BEGIN PERFORM pg_sleep(0.3); RETURN NULL; END $$;
                CREATE TRIGGER slow AFTER INSERT ON game_events EXECUTE FUNCTION slow()";
    sqlx::raw_sql(slow).execute(&mut site.database().await).await.unwrap();
    game.black.send(game.move_at(0, "f6")).await;
    game.black.assert_no("moved").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn while_the_database_is_away_games_pause_and_afterwards_go_on_unaided() {
    let database = ProxiedDatabase::start().await;
    let site = Site::start_with(&["--database-url", &database.url]);
    let mut game = Game::start(&site, clock(300, 3)).await;
    let last = game.play("f6 d7 e5").await;

    database.link.damage(Damage::Cut);
    let status =
        game.black.next_where("game_status", |status| status["paused"] == "database").await;
    assert_eq!(
        (&status["running"], &status["remaining_ms"]),
        (&Value::Null, &last["remaining_ms"])
    );
    assert_eq!((site.status("/healthz").await, site.status("/readyz").await), (200, 503));
    assert_eq!(game.white.refusal(game.move_at(3, "c3")).await, "unavailable");
    assert_eq!(game.white.refusal(json!({"type": "create_invite"})).await, "unavailable");
    game.white.next_where("lobby", |lobby| lobby["database_away"] == true).await;
    game.black.next_where("lobby", |lobby| lobby["database_away"] == true).await;
    assert_eq!(site.get("/api/v1/lobby").await["database_away"], true);
    assert_eq!(site.status("/").await, 200);

    database.link.mend();
    assert_eq!(game.white.snapshot(&game.id).await["running"], "white");
    assert_eq!(site.status("/readyz").await, 200);
    assert_eq!(site.get("/api/v1/lobby").await["database_away"], false);
    game.play("c3").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn connections_that_go_silent_in_the_middle_of_a_query_are_replaced() {
    let database = ProxiedDatabase::start().await;
    let site = Site::start_with(&["--database-url", &database.url]);
    let mut direct = database.direct().await;
    sqlx::raw_sql("BEGIN; LOCK sessions, accounts").execute(&mut direct).await.unwrap();
    let guest = async || site.call(Method::POST, "/api/v1/guests", "", Value::Null).await.status;
    let search = async || site.status("/api/v1/players?search=a").await;
    let silence = async {
        let waiting = || sqlx::query("SELECT FROM pg_locks WHERE NOT granted OFFSET 13");
        until("every connection to wait", async || {
            waiting().fetch_optional(&mut direct).await.unwrap().is_some()
        })
        .await;
        database.link.damage(Damage::Silent);
    };
    // Each takes up one of the two kinds of connection.
    let (guests, searches, ()) = tokio::join!(
        join_all((0..8).map(|_| guest())),
        join_all((0..6).map(|_| search())),
        silence
    );
    assert_eq!([guests, searches].concat(), [503; 14]);
    drop(direct);
    database.link.mend();
    until("a new guest", async || guest().await == 200 && search().await == 200).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_start_and_a_sign_in_whose_commits_go_unanswered_are_found_again() {
    let database = ProxiedDatabase::start().await;
    let site = Site::start_with(&["--database-url", &database.url]);
    let (mut inviter, mut guest, account) =
        (site.tab().await, site.tab().await, site.account("Ada").await);
    let code = inviter.invite("white", Value::Null).await;

    database.link.damage(Damage::LOSING_STARTS);
    assert_eq!(guest.refusal(json!({"type": "accept_invite", "code": code})).await, "unavailable");
    // Whoever reconnects finds the game before the server looks for it. The other must still be told.
    let game = guest.another(&site).await.hello["games"][0].take();
    guest.watch(&game).await;
    assert_eq!(inviter.next("game_listed").await["game"], game);
    assert_eq!(
        guest.next("game_listed").await,
        json!({"type": "game_listed", "game": game, "unclaimed": true})
    );

    database.link.damage(Damage::LosingAnswers("COMMIT"));
    let credentials = json!({"name": "Ada", "password": PASSWORD});
    assert_eq!(
        site.call(Method::POST, "/api/v1/sessions", &guest.guest.cookie, credentials).await.status,
        503
    );
    guest.assert_closed().await;
    database.link.mend();
    let mut account = account.another(&site).await;
    assert_eq!(account.hello["games"], json!([game]));
    account.send(json!({"type": "watch", "game": game})).await;
    account.next_where("game", |message| message["game"]["black"]["name"] == "Ada").await;
    account.send(json!({"type": "move", "game": game, "ply": 0, "cell": "f6"})).await;
    assert_eq!(account.next("moved").await["seq"], 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_whose_commit_goes_unanswered_is_found_again_and_played_once() {
    let database = ProxiedDatabase::start().await;
    let site = Site::start_with(&["--database-url", &database.url]);
    let mut game = Game::start(&site, Value::Null).await;
    game.play("f6").await;

    database.link.damage(Damage::LosingAnswers("INSERT 0"));
    assert_eq!(game.white.refusal(game.move_at(1, "d7")).await, "unavailable");
    assert_eq!(game.black.snapshot(&game.id).await["moves"], json!(["f6", "d7"]));
    database.link.mend();
    game.white.send(game.move_at(1, "d7")).await;
    assert_eq!(game.white.next("moved").await["seq"], 2);
    game.ply = 2;
    assert_eq!(game.play("e5").await["seq"], 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_ending_whose_commit_goes_unanswered_is_found_again() {
    let database = ProxiedDatabase::start().await;
    let site = Site::start_with(&["--database-url", &database.url]);
    let mut game = Game::start(&site, Value::Null).await;
    database.link.damage(Damage::LOSING_ENDINGS);
    assert_eq!(game.white.refusal(game.says("resign")).await, "unavailable");
    assert_eq!(game.result().await["winner"], "black");
}

#[tokio::test]
async fn a_private_postgres_that_is_killed_is_started_again() {
    let site = Site::start();
    let mut game = Game::start(&site, clock(300, 3)).await;
    game.play("f6 d7").await;
    site.restart_postgres(Signal::SIGKILL).await;
    until("the site", async || site.status("/readyz").await == 200).await;
    until("the game", async || site.get(&game.path()).await["paused"].is_null()).await;
    assert_eq!(game.play("e5").await["seq"], 3);
}
