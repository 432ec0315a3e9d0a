use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};

use crate::harness::*;

#[tokio::test]
async fn nobody_sees_a_move_before_its_commit_and_a_watcher_who_joins_meanwhile_gets_it_once() {
    let site = Site::start();
    let mut game = Game::start(&site, Value::Null).await;
    let mut watcher = site.tab().await;
    let mut database = site.database().await;
    sqlx::raw_sql("BEGIN; LOCK game_events IN SHARE MODE").execute(&mut database).await.unwrap();
    game.black.send(game.move_at(0, "f6")).await;
    let blocked = || sqlx::query("SELECT FROM pg_locks WHERE NOT granted");
    until("the commit", async || blocked().fetch_optional(&mut database).await.unwrap().is_some())
        .await;

    watcher.send(game.says("watch")).await;
    for tab in [&mut game.black, &mut game.white, &mut watcher] {
        tab.assert_no("moved").await;
    }
    sqlx::raw_sql("COMMIT").execute(&mut database).await.unwrap();
    assert_eq!(game.white.next("moved").await["cell"], "f6");
    assert_eq!(watcher.snapshot(&game.id).await["moves"], json!(["f6"]));
    watcher.assert_no("moved").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn while_the_database_is_away_games_pause_and_afterwards_go_on_unaided() {
    let database = ProxiedDatabase::start().await;
    let site = Site::start_with(&["--database-url", &database.url]);
    let mut game = Game::start(&site, clock(300, 3)).await;
    let last = game.play("f6 d7 e5").await;

    database.cut();
    let status =
        game.black.next_where("game_status", |status| status["paused"] == "database").await;
    assert_eq!(
        (&status["running"], &status["remaining_ms"]),
        (&Value::Null, &last["remaining_ms"])
    );
    assert_eq!((site.status("/healthz").await, site.status("/readyz").await), (200, 503));
    assert_eq!(game.white.refusal(game.move_at(3, "c3")).await, "unavailable");

    database.mend();
    assert_eq!(game.white.snapshot(&game.id).await["running"], "white");
    assert_eq!(site.status("/readyz").await, 200);
    game.play("c3").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_whose_commit_goes_unanswered_is_found_again_and_played_once() {
    let database = ProxiedDatabase::start().await;
    let site = Site::start_with(&["--database-url", &database.url]);
    let mut game = Game::start(&site, Value::Null).await;
    game.play("f6").await;

    database.lose_answers_to_inserts();
    assert_eq!(game.white.refusal(game.move_at(1, "d7")).await, "unavailable");
    assert_eq!(game.black.snapshot(&game.id).await["moves"], json!(["f6", "d7"]));
    database.mend();
    game.white.send(game.move_at(1, "d7")).await;
    assert_eq!(game.white.next("moved").await["seq"], 2);
    game.ply = 2;
    assert_eq!(game.play("e5").await["seq"], 3);
}

#[tokio::test]
async fn a_private_postgres_that_is_killed_is_started_again() {
    let site = Site::start();
    let mut game = Game::start(&site, clock(300, 3)).await;
    game.play("f6 d7").await;
    let postmaster = || {
        let file = std::fs::read_to_string(site.postgres_pid_file()).ok()?;
        let ready = file.lines().any(|line| line.trim() == "ready");
        file.lines().next()?.parse().ok().filter(|_| ready)
    };
    let killed = postmaster().unwrap();
    kill(Pid::from_raw(killed), Signal::SIGKILL).unwrap();
    until("a new Postgres", async || postmaster().is_some_and(|pid| pid != killed)).await;
    until("the site", async || site.status("/readyz").await == 200).await;
    until("the game", async || site.get(&game.path()).await["paused"].is_null()).await;
    assert_eq!(game.play("e5").await["seq"], 3);
}
