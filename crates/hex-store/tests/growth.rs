//! The work for one game must not grow with the number of others, even under plans that Postgres
//! made while the site was empty. Rows read are counted, so nothing here is timed.

use std::time::{Duration, Instant};

use hex_core::{ByColor, Color};
use hex_play::*;
use hex_store::{EmbeddedPostgres, NewGame, NodeMode, Offer, PgConnectOptions, Store};
use sqlx::{ConnectOptions, PgConnection};

const OTHERS: &str = "
    SET session_replication_role = replica;
    CREATE TEMP TABLE others AS
    SELECT 'g' || n AS game, gen_random_uuid() AS black, gen_random_uuid() AS white FROM generate_series(1, 3000) n;
    CREATE TEMP TABLE seats AS SELECT game, unnest(ARRAY[black, white]) AS player FROM others;
    INSERT INTO players (id, kind, name) SELECT player, 'guest', '' FROM seats;
    INSERT INTO sessions (token_hash, player) SELECT uuid_send(player), player FROM seats;
    INSERT INTO invites (code, inviter, expires_at) SELECT game, black, now() + '1 day' FROM others;
    INSERT INTO games (id, black, white, origin, started_at, clock_days, due_at)
    SELECT *, 'queue', now(), 3, now() + '3 days' FROM others;
    INSERT INTO games (id, black, white, origin, started_at, ended_at, reason, seq, moves, move_seqs, move_clocks_ms)
    SELECT 'over' || game, black, white, 'queue', now(), now(), 'aborted', 1, '', '{}', '{}' FROM others;
    INSERT INTO live_seats (player, game) SELECT player, game FROM seats;
    INSERT INTO game_events (game, seq, cell) SELECT game, 1, 'a1' FROM others;
    INSERT INTO results (player, game, opponent, as_black, kind, stones, ended_at)
    SELECT black, game, white, true, 'casual', 0, now() FROM others";

/// All that the server asks of the store between two guests' arrival and their result.
async fn one_game(store: &Store) {
    // What a node does at start-up and every so often.
    store.adopt(10).await.unwrap();
    store.own_games().await.unwrap();
    store.record_uptime().await.unwrap();
    store.due_games(10).await.unwrap();
    let mut players = Vec::new();
    for session in [rand::random(), rand::random()] {
        let id = store.create_guest("Guest", session).await.unwrap().id;
        store.player_by_token(session).await.unwrap().unwrap();
        store.greeting(session).await.unwrap().unwrap();
        store.unfinished_games_of(id).await.unwrap();
        store.seeker(id).await.unwrap();
        store.color_run(id).await.unwrap();
        store.open_invites(id).await.unwrap();
        store.challenges_to(id).await.unwrap();
        store.acquaintances(Some(id), &[id]).await.unwrap();
        players.push(id);
    }
    let (code, id) = (InviteCode::random(&mut rand::rng()), GameId::random(&mut rand::rng()));
    store.create_invite(code, players[0], Offer::default(), 1).await.unwrap();
    store.invite(code).await.unwrap().unwrap();
    let players = ByColor { black: players[0], white: players[1] };
    let new = NewGame {
        id,
        players,
        clock: None,
        origin: Origin::Invite,
        black_advantage: None,
        invite: Some(code),
        private: false,
    };
    let setup = store.create_game(&new).await.unwrap().unwrap();
    let (mut game, cell) = (Game::start(&setup, Instant::now()), "f6".parse().unwrap());
    for command in [Command::Move { ply: 0, cell, seq: None, lag: Duration::ZERO }, Command::Resign]
    {
        let Ok(Decision::Change(change)) = game.decide(Color::Black, command, Instant::now())
        else {
            panic!("{command:?} changes nothing");
        };
        store.commit(&setup, game.history(), &change).await.unwrap();
        game.apply(&change, Instant::now());
        store.game(id).await.unwrap().unwrap();
    }
    store.take_endings(9, Duration::ZERO).await.unwrap();
    store.forget_endings(&[id]).await.unwrap();
}

/// The tables and indexes of which the store has read thousands of rows.
async fn scanned(own: &mut PgConnection) -> Vec<(String, i64)> {
    // A connection reports what it has read when it ends, at the latest.
    let end = "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE application_name = 'hex-server'";
    sqlx::raw_sql(end).execute(&mut *own).await.unwrap();
    let read = sqlx::query_as(
        "SELECT relname::text, seq_tup_read FROM pg_stat_user_tables WHERE schemaname = 'public'
         UNION ALL SELECT indexrelname, idx_tup_read FROM pg_stat_user_indexes",
    );
    let read: Vec<(String, i64)> = read.fetch_all(&mut *own).await.unwrap();
    assert!(read.iter().any(|&(_, rows)| rows > 0), "nothing was counted");
    read.into_iter().filter(|&(_, rows)| rows >= 3_000).collect()
}

async fn check(options: PgConnectOptions, analysed_after: Option<usize>) {
    let mut own: PgConnection = options.connect().await.unwrap();
    let store = Store::open(options).await.unwrap().join(NodeMode::Private).await.unwrap().unwrap();
    if let Some(games) = analysed_after {
        for _ in 0..games {
            one_game(&store).await;
        }
        sqlx::raw_sql("VACUUM ANALYZE").execute(&mut own).await.unwrap();
    }
    // Postgres keeps a plan once a connection has run its statement five times.
    for _ in 0..20 {
        one_game(&store).await;
    }
    sqlx::raw_sql(OTHERS).execute(&mut own).await.unwrap();
    for _ in 0..5 {
        one_game(&store).await;
    }

    let scanned = scanned(&mut own).await;
    assert!(scanned.is_empty(), "analysed after {analysed_after:?} games: {scanned:?}");
}

#[tokio::test]
async fn a_game_reads_none_of_the_rows_of_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let cluster = EmbeddedPostgres::start(folder.path(), None).await.unwrap();
    let options = cluster.options();
    let tasks = tokio::task::LocalSet::new();
    let test = tasks.spawn_local(async move {
        let mut connection = options.connect().await.unwrap();
        for (name, analysed_after) in [("new", None), ("empty", Some(0)), ("small", Some(2))] {
            let create = sqlx::AssertSqlSafe(format!("CREATE DATABASE {name}"));
            sqlx::raw_sql(create).execute(&mut connection).await.unwrap();
            check(options.clone().database(name), analysed_after).await;
        }
    });
    let outcome = tasks.run_until(test).await;
    cluster.stop().await;
    outcome.unwrap();
}

#[tokio::test]
async fn a_profile_reads_no_more_for_a_player_with_thousands_of_games_and_opponents() {
    let folder = tempfile::tempdir().unwrap();
    let cluster = EmbeddedPostgres::start(folder.path(), None).await.unwrap();
    let (store, mut own) =
        (Store::open(cluster.options()).await.unwrap(), cluster.options().connect().await.unwrap());
    let player = store.create_guest("Guest", [0; 32]).await.unwrap().id;
    let results =
        "INSERT INTO results (player, game, opponent, as_black, won, kind, stones, ended_at)
                   SELECT id, n, gen_random_uuid(), n % 2 = 0, n % 3 = 0, 'casual', 0, now()
                   FROM players, generate_series(1, 6000) n";
    sqlx::raw_sql(results).execute(&mut own).await.unwrap();
    let career = store.career(player).await.unwrap();
    store.sweep().await.unwrap();
    let scanned = scanned(&mut own).await;
    cluster.stop().await;
    assert_eq!((career.by_color.black, career.by_color.white), ((1_000, 2_000), (1_000, 2_000)));
    assert_eq!(scanned, []);
}
