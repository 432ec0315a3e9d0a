use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::harness::*;

const HOUR_MS: u64 = 3_600_000;

/// Moves all that is stored that many hours into the past. In an `outage` the site was down meanwhile.
async fn pass(site: &Site, hours: i32, outage: bool) {
    let query = sqlx::query(
        "WITH span AS (SELECT make_interval(hours => $1) AS span),
              events AS (UPDATE game_events SET stored_at = stored_at - span FROM span),
              past AS (UPDATE outages SET began_at = began_at - span, ended_at = ended_at - span FROM span),
              rested AS (UPDATE holidays SET began_at = began_at - span, ends_at = ends_at - span FROM span),
              vigil AS (UPDATE vigil SET checked_at = checked_at - span FROM span WHERE $2)
         UPDATE games SET started_at = started_at - span, due_at = due_at - span FROM span",
    );
    query.bind(hours).bind(outage).execute(&mut site.database().await).await.unwrap();
}

fn seek(count: u32) -> Value {
    json!({"type": "seek", "clock": days(count)})
}

#[tokio::test]
async fn a_seek_waits_while_its_owner_is_away_and_the_game_goes_on_beside_a_live_one() {
    let mut site = Site::start();
    let mut ada = site.tab().await;
    assert_eq!(ada.refusal(seek(2)).await, "invalid_clock");
    assert_eq!(
        ada.refusal(json!({"type": "seek", "ranked": true, "clock": days(3)})).await,
        "account_required"
    );
    assert_eq!(
        ada.refusal(json!({"type": "play_bot", "level": 1, "clock": days(3)})).await,
        "invalid_clock"
    );
    for count in [3, 3, 7] {
        ada.send(seek(count)).await;
        ada.next("invite_created").await;
    }
    ada.send(json!({"type": "cancel_seek", "clock": days(7)})).await;
    ada.next("invite_cancelled").await;
    site.restart(Signal::SIGKILL);
    let waiting = site.get("/api/v1/seeks").await;
    assert_eq!([0, 1, 2].map(|index| waiting[index]["waiting"].clone()), [0, 1, 0]);

    let mut live = Game::start(&site, clock(300, 5)).await;
    live.black.send(seek(3)).await;
    let slow = live.black.started().await;
    assert_eq!((&slow["clock"], &slow["ranked"]), (&days(3), &json!(false)));
    live.play("f6 d7").await;

    let mut ada = ada.another(&site).await;
    assert_eq!(ada.hello["games"], json!([slow["id"]]));
    let ada_first = slow["black"]["id"] == ada.guest.player["id"];
    let first = if ada_first { &mut ada } else { &mut live.black };
    first.send(json!({"type": "move", "game": slow["id"], "ply": 0, "cell": "c3"})).await;
    assert_eq!(ada.next("turn").await["yours"], !ada_first);
    ada.send(json!({"type": "play_bot", "level": 1})).await;
    ada.started().await;
}

#[tokio::test]
async fn a_deadline_fires_with_nobody_there_after_a_restart_and_an_outage_does_not_count() {
    let mut site = Site::start();
    let (mut game, unplayed) =
        (Game::start(&site, days(1)).await, Game::start(&site, days(1)).await);
    pass(&site, 20, false).await;
    game.play("f6 d7").await;

    pass(&site, 10, false).await;
    site.restart(Signal::SIGKILL);
    until("the abort", async || site.get(&unplayed.path()).await["result"]["reason"] == "aborted")
        .await;
    pass(&site, 100, true).await;
    site.restart(Signal::SIGKILL);
    let mut watcher = site.tab().await;
    let left = watcher.watch(&game.id).await["remaining_ms"]["black"].as_u64().unwrap();
    assert!((13 * HOUR_MS..15 * HOUR_MS).contains(&left), "{left}");

    let mut database = site.database().await;
    let noted = || sqlx::query("SELECT FROM outages");
    until("the outage to be noted", async || {
        noted().fetch_optional(&mut database).await.unwrap().is_some()
    })
    .await;
    pass(&site, 15, false).await;
    site.restart(Signal::SIGKILL);
    let lost = json!({"winner": "white", "reason": "timeout"});
    until("the flag", async || site.get(&game.path()).await["result"] == lost).await;
}

#[tokio::test]
async fn a_player_has_at_most_a_hundred_games_and_none_is_loaded_at_start_up() {
    let mut site = Site::start_with(&["--no-rate-limits"]);
    let (mut ada, mut bo) = (site.tab().await, site.tab().await);
    for _ in 0..100 {
        bo.send(json!({"type": "accept_invite", "code": ada.invite("black", days(7)).await})).await;
        bo.next("game_started").await;
    }
    let mut cy = site.tab().await;
    let code = cy.invite("black", days(7)).await;
    assert_eq!(bo.refusal(json!({"type": "accept_invite", "code": code})).await, "too_many_games");

    site.restart(Signal::SIGTERM);
    assert_eq!(site.get_as(&ada.guest, "/api/v1/me/games").await.as_array().unwrap().len(), 100);
    let owned =
        sqlx::query_scalar::<_, i64>("SELECT count(*) FROM games JOIN nodes ON nodes.id = owner");
    assert_eq!(owned.fetch_one(&mut site.database().await).await.unwrap(), 0);
}

#[tokio::test]
async fn a_holiday_stops_its_takers_clock_alone_and_a_year_has_fifteen_days_of_it() {
    let mut site = Site::start();
    let mut game = Game::between(site.account("Ada").await, site.tab().await, days(1)).await;
    let (ada, guest) = (game.black.guest.clone(), game.white.guest.clone());
    let take = async |site: &Site, days: u32| {
        site.ask(&ada, "PUT me/holiday", json!({"days": days})).await
    };
    let hours_left = |game: &Value| game["remaining_ms"]["black"].as_u64().unwrap() / HOUR_MS;
    game.play("f6 d7").await;
    assert_eq!(
        site.ask(&guest, "PUT me/holiday", json!({"days": 1})).await["code"],
        "account_required"
    );
    assert_eq!(take(&site, 16).await["params"], json!({"left": 15}));

    pass(&site, 10, false).await;
    assert_eq!(take(&site, 3).await["days_left"], 12);
    let resting = game.white.next_where("game", |seen| seen["game"]["paused"] == "holiday").await;
    assert_eq!((hours_left(&resting["game"]), &resting["game"]["running"]), (13, &Value::Null));

    // Ended early, after its first day.
    pass(&site, 23, false).await;
    site.restart(Signal::SIGKILL);
    assert_eq!(hours_left(&site.get(&game.path()).await), 13);
    assert_eq!(take(&site, 0).await["ends_at_ms"], Value::Null);
    let mut database = site.database().await;
    let booked = sqlx::query_scalar("SELECT max(ends_at - began_at) < '1 day' FROM holidays");
    let took_one_day: bool = booked.fetch_one(&mut database).await.unwrap();
    assert!(took_one_day);
    let back = site.get(&game.path()).await;
    assert_eq!((hours_left(&back), &back["running"]), (13, &json!("black")));

    // She can move while she is away, and her opponent's clock runs.
    take(&site, 2).await;
    (game.black, game.white) = (game.black.another(&site).await, game.white.another(&site).await);
    game.black.watch(&game.id).await;
    game.white.watch(&game.id).await;
    game.play("c3").await;
    assert_eq!(site.get(&game.path()).await["running"], "white");
    game.play("c4").await;
    pass(&site, 48 + 20, false).await;
    site.restart(Signal::SIGKILL);
    assert_eq!(hours_left(&site.get(&game.path()).await), 3);
    pass(&site, 5, false).await;
    site.restart(Signal::SIGKILL);
    until("the flag", async || site.get(&game.path()).await["result"]["reason"] == "timeout").await;
}
