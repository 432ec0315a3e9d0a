//! Each format, from its start to its final table.

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use super::*;

#[tokio::test]
async fn a_swiss_gives_each_player_new_opponents_and_one_bye_at_most_and_tells_them_their_place() {
    let site = Site::start();
    let event = Event::create(&site, json!({"rounds": 3})).await;
    let mut tabs = event.entrants(&site, 5).await;
    assert_eq!(event.get(&site, "/pairings?round=1").await, json!([]));
    event.start(&site).await;
    let first = event.get(&site, "/pairings?round=1").await;
    assert!(
        first[0]["game"].is_string() && first[1]["game"].is_string() && first[2]["white"].is_null(),
        "{first}"
    );
    let mut meetings = std::collections::BTreeSet::new();
    for round in 1..=3 {
        for pairing in play_round(&site, &event, &mut tabs, round).await {
            let mut sides = ["black", "white"].map(|color| pairing[color]["id"].to_string());
            sides.sort();
            assert!(meetings.insert(sides), "{pairing}");
        }
    }
    let last =
        tabs[0].next_where("tournament", |frame| frame["tournament"]["state"] == "finished").await;
    let standings = &last["tournament"]["standings"];
    assert_eq!(
        (&standings[0]["player"]["id"], &standings[0]["points"]),
        (&tabs[0].guest.player["id"], &json!(3))
    );
    assert_eq!(
        column(standings, "points").as_array().unwrap().iter().flat_map(Value::as_u64).sum::<u64>(),
        9
    );
    assert_eq!(told(&mut tabs[0], "finished").await["place"], 1);
    let trophies = &site.get_as(&tabs[0].guest, "/api/v1/me/profile").await["trophies"];
    assert_eq!(
        (&trophies[0]["tournament"], &trophies[0]["place"], &trophies[0]["entrants"]),
        (&event.id, &json!(1), &json!(5))
    );
    assert_eq!(
        site.get_as(&tabs[0].guest, "/api/v1/me/export").await["tournaments"][0]["place"],
        1
    );
    assert_eq!(site.get("/api/v1/tournaments").await["finished"][0]["id"], event.id);
}

#[tokio::test]
async fn a_swiss_ends_early_when_everyone_has_met() {
    let site = Site::start();
    let event = Event::create(&site, json!({"rounds": 5})).await;
    let mut tabs = event.entrants(&site, 2).await;
    event.start(&site).await;
    play_round(&site, &event, &mut tabs, 1).await;
    assert_eq!(event.finished(&site).await["round"], 1);
}

#[tokio::test]
async fn a_round_robin_by_correspondence_starts_all_its_games_and_takes_nobody_from_their_page() {
    let site = Site::start();
    let event = Event::create(
        &site,
        json!({"format": "round_robin", "clock": days(3), "double": true, "drawn_opening": true}),
    )
    .await;
    let mut tabs = event.entrants(&site, 4).await;
    event.start(&site).await;
    let pairings = event.get(&site, "/pairings").await;
    assert_eq!(column(&pairings, "round"), json!([1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]));
    let games = site.get_as(&tabs[0].guest, "/api/v1/me/games").await;
    assert_eq!(column(&games, "remaining_ms")[5]["black"], 3 * 86_400_000);
    let white = seed(&tabs, &pairings[0]["white"]);
    assert_eq!(
        tabs[white].next_where("turn", |turn| turn["game"] == pairings[0]["game"]).await["yours"],
        true
    );
    tabs[0].assert_no("game_started").await;
    assert_eq!(
        event.ask(&site, &site.guest().await, "POST /entries", Value::Null).await,
        "entries_closed"
    );
}

#[tokio::test]
async fn a_tied_knockout_match_gets_a_third_game_and_both_legs_share_their_drawn_stone() {
    let site = Site::start();
    let event =
        Event::create(&site, json!({"format": "knockout", "double": true, "drawn_opening": true}))
            .await;
    let mut tabs = event.entrants(&site, 2).await;
    event.start(&site).await;
    for leg in 0..3 {
        let pairings =
            event.until(&site, "/pairings", |pairings| pairings[leg]["game"].is_string()).await;
        let game =
            site.get(&format!("/api/v1/games/{}", pairings[leg]["game"].as_str().unwrap())).await;
        assert_eq!(
            (&game["moves"], &game["remaining_ms"]["black"]),
            (&json!([pairings[leg]["opening"]]), &json!(300_000))
        );
        assert_eq!(pairings[0]["opening"], pairings[1]["opening"]);
        assert_eq!(seed(&tabs, &game["black"]), [0, 1, 0][leg]);
        resign(&mut tabs, &pairings[leg], "black").await;
    }
    let standings = &event.finished(&site).await["standings"];
    assert_eq!(
        (seed(&tabs, &standings[0]["player"]), column(standings, "place")),
        (1, json!([1, 2]))
    );
}

#[tokio::test]
async fn a_game_with_a_drawn_stone_does_not_start_as_if_after_an_outage() {
    let site = Site::start();
    let event = Event::create(&site, json!({"drawn_opening": true})).await;
    let _tabs = event.entrants(&site, 2).await;
    event.start(&site).await;
    let pairings = event.round(&site, 1).await;
    let game = site.get(&format!("/api/v1/games/{}", pairings[0]["game"].as_str().unwrap())).await;
    assert!(game["paused"].is_null(), "{game}");
    assert!(game["abort_in_ms"].as_u64().unwrap() <= 90_000, "{game}");
}

#[tokio::test]
async fn an_arena_doubles_a_streak_gives_back_an_outage_and_counts_the_games_under_way_at_its_end()
{
    let mut site = Site::start();
    let event = Event::create(&site, json!({"format": "arena", "minutes": 10})).await;
    let mut tabs = event.entrants(&site, 2).await;
    // Someone who has entered but is not on the site is not paired.
    assert_eq!(
        event.ask(&site, &site.guest().await, "POST /entries", Value::Null).await,
        Value::Null
    );
    event.start(&site).await;
    for round in 1..=3 {
        play_round(&site, &event, &mut tabs, round).await;
    }
    let last = event.round(&site, 4).await.remove(0);
    let before = event.get(&site, "").await;
    assert_eq!(
        (column(&before["standings"], "points"), &before["standings"][0]["on_streak"]),
        (json!([8, 0, 0]), &json!(true))
    );

    // As if the site had been down for five minutes.
    site.freeze();
    run_sql(&site, "UPDATE tournaments SET ticked_at = ticked_at - interval '5 min', ends_at = ends_at - interval '5 min'").await;
    site.restart(Signal::SIGKILL);
    event
        .until(&site, "", |event| event["ends_at_ms"].as_u64() >= before["ends_at_ms"].as_u64())
        .await;

    run_sql(
        &site,
        "UPDATE tournaments SET ends_at = now(), ticked_at = now(), version = version + 1",
    )
    .await;
    assert_eq!(event.get(&site, "").await["state"], "running");
    tabs[0].another(&site).await.send(json!({"type": "resign", "game": last["game"]})).await;
    assert_eq!(column(&event.finished(&site).await["standings"], "points"), json!([8, 2, 0]));
}

#[tokio::test]
async fn an_event_game_has_no_abort_takeback_or_rematch_and_a_block_only_silences_it() {
    let site = Site::start();
    let event = Event::create(&site, json!({"rounds": 1, "public": false})).await;
    let mut ada = event.join(&site, site.account("Ada").await).await;
    let mut bob = event.join(&site, site.account("Bob").await).await;
    site.relate(&ada, &bob, json!("blocked")).await;
    event.start(&site).await;
    let start = ada.started().await;
    assert_eq!(
        (&bob.started().await["in_tournament"], &start["private"]),
        (&json!(true), &json!(true))
    );
    let mut game = Game { id: start["id"].clone(), black: ada, white: bob, ply: 0 };
    assert_eq!(
        site.get(&format!("{}/tournament", game.path())).await["tournament"]["id"],
        event.id
    );
    assert_eq!(game.black.refusal(game.says("abort")).await, "too_late_to_abort");
    game.play("f6 d7").await;
    assert_eq!(game.black.refusal(game.says("ask_takeback")).await, "no_courtesies");

    game.white.send(json!({"type": "chat", "game": game.id, "text": "Hi"})).await;
    game.white.next("chat").await;
    assert_eq!(
        event.ask(&site, &game.white.guest, "POST /chat", json!({"text": "Hi"})).await,
        Value::Null
    );
    event.manage(&site, "POST /chat", json!({"text": "Welcome"})).await;
    assert_eq!(game.white.next("tournament_chat").await["line"]["text"], "Hi");
    assert_eq!(game.black.next("tournament_chat").await["line"]["text"], "Welcome");
    assert_eq!(
        column(&site.get_as(&game.black.guest, &event.path("/chat")).await["lines"], "text"),
        json!(["Welcome"])
    );
    game.black.assert_no("chat").await;

    game.black.send(game.says("resign")).await;
    game.result().await;
    site.relate(&game.black, &game.white, Value::Null).await;
    assert_eq!(game.black.refusal(game.says("rematch")).await, "no_rematch");
    assert_eq!(site.get("/api/v1/tournaments").await, json!({"current": [], "finished": []}));
}
