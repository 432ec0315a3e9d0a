use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::harness::*;

/// Makes all that is stored so far that many days older.
async fn age(site: &Site, days: i32) {
    let query = sqlx::query(
        "WITH sessions AS (UPDATE sessions SET used_at = used_at - make_interval(days => $1)),
              invites AS (UPDATE invites SET expires_at = expires_at - make_interval(days => $1))
         UPDATE players SET created_at = created_at - make_interval(days => $1),
                            sweep_at = sweep_at - make_interval(days => $1)",
    );
    query.bind(days).execute(&mut site.database().await).await.unwrap();
}

/// A sweep runs at each start. Gives the players, sessions and invites that it leaves, bots aside.
async fn sweep(site: &mut Site) -> (i64, i64, i64) {
    site.restart(Signal::SIGTERM);
    let mut database = site.database().await;
    let due = || sqlx::query("SELECT FROM players WHERE sweep_at < now()");
    until("the sweep", async || due().fetch_optional(&mut database).await.unwrap().is_none()).await;
    let left = "SELECT (SELECT count(*) FROM players WHERE kind <> 'bot'),
                       (SELECT count(*) FROM sessions), (SELECT count(*) FROM invites)";
    sqlx::query_as(left).fetch_one(&mut database).await.unwrap()
}

#[tokio::test]
async fn idle_guests_old_invites_and_expired_sessions_go_and_all_else_stays() {
    let mut site = Site::start();
    let mut game = Game::start(&site, Value::Null).await;
    game.black.send(game.says("resign")).await;
    game.result().await;
    let (account, idler, visitor) =
        (site.account("Ada").await.guest, site.guest().await, site.guest().await);
    let code = site.tab().await.invite("black", Value::Null).await;
    let invite = format!("/api/v1/invites/{}", code.as_str().unwrap());
    let crowd = "INSERT INTO players (id, kind, name) SELECT gen_random_uuid(), 'guest', '' FROM generate_series(1, 2500)";
    sqlx::raw_sql(crowd).execute(&mut site.database().await).await.unwrap();

    age(&site, 20).await;
    site.get_as(&visitor, "/api/v1/me").await;
    age(&site, 11).await;
    // Two who have played, the account and the visitor. The inviter's invite has expired.
    assert_eq!(sweep(&mut site).await, (4, 4, 1));
    assert_eq!(site.get_as(&idler, "/api/v1/me").await["code"], "not_signed_in");
    assert_eq!(site.get(&invite).await["code"], "unknown_invite");

    age(&site, 368).await;
    assert_eq!(site.get_as(&account, "/api/v1/me").await["name"], "Ada");
    age(&site, 2).await;
    // A session is over when its time is, and not only once it has been swept.
    assert_eq!(site.get_as(&game.black.guest, "/api/v1/me").await["code"], "not_signed_in");
    assert_eq!(sweep(&mut site).await, (3, 1, 0));
    assert_eq!(
        site.get(&game.path()).await["result"],
        json!({"winner": "white", "reason": "resignation"})
    );
}

#[tokio::test]
async fn a_guest_who_has_only_tried_a_puzzle_is_kept() {
    let mut site = Site::start();
    let (solver, _idler) = (site.guest().await, site.guest().await);
    let path = format!("puzzles/{}/hint", crate::puzzles::of_grade(1).id);
    crate::study::post(&site, &solver, &path, json!({"moves": []})).await;
    age(&site, 31).await;
    assert_eq!(sweep(&mut site).await, (1, 1, 0));
}

#[tokio::test]
async fn each_short_lived_row_goes_when_its_time_is_up_and_not_before() {
    let mut site = Site::start();
    for _ in 0..2 {
        let mut game = Game::start(&site, Value::Null).await;
        game.black.send(game.says("resign")).await;
        game.result().await;
    }
    site.account("Ada").await;
    // Of each kind, one row that is a tenth short of its age limit and one a tenth past it.
    let rows = "
        WITH ages AS (SELECT id AS game, 0.7 + 0.2 * row_number() OVER () AS share FROM games),
             aged AS (SELECT game, share, players.id AS player FROM ages, players WHERE name = 'Ada'),
             a AS (INSERT INTO offences SELECT player, 'abort', now() - share * interval '1 day' FROM aged),
             b AS (INSERT INTO rematch_offers SELECT game, true, now() - share * interval '7 days' FROM aged),
             c AS (INSERT INTO outages SELECT '-infinity', now() - share * interval '1 year' FROM aged),
             d AS (INSERT INTO recovery_codes
                   SELECT player, game::bytea, now() + (1 - share) * interval '1 day' FROM aged)
        INSERT INTO chat_lines (author, seated, text, said_at)
        SELECT player, false, 'Hello', now() - share * interval '30 days' FROM aged";
    sqlx::raw_sql(rows).execute(&mut site.database().await).await.unwrap();

    site.restart(Signal::SIGTERM);
    let mut database = site.database().await;
    let left =
        "SELECT ARRAY[(SELECT count(*) FROM offences), (SELECT count(*) FROM rematch_offers),
                             (SELECT count(*) FROM outages), (SELECT count(*) FROM chat_lines),
                             (SELECT count(expires_at) FROM recovery_codes)]";
    until("the sweep", async || {
        sqlx::query_scalar::<_, Vec<i64>>(left).fetch_one(&mut database).await.unwrap() == [1; 5]
    })
    .await;
}

/// A table that is added later must be listed here, and in the sweep if a guest's rows should keep them.
#[tokio::test]
async fn the_sweep_knows_every_table_that_refers_to_players() {
    let site = Site::start();
    let referring = sqlx::query_scalar(
        "SELECT DISTINCT conrelid::regclass::text FROM pg_constraint WHERE confrelid = 'players'::regclass ORDER BY 1",
    );
    let referring: Vec<String> = referring.fetch_all(&mut site.database().await).await.unwrap();
    assert_eq!(
        referring,
        [
            "accounts",
            "admin_log",
            "chat_lines",
            "classes",
            "entries",
            "finished_lessons",
            "games",
            "inbox",
            "invites",
            "live_seats",
            "own_puzzles",
            "pupils",
            "puzzle_progress",
            "relations",
            "reports",
            "sessions",
            "solvers",
            "studies",
            "tournaments"
        ]
    );
}
