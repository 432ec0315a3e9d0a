//! What an organiser can do, and what they are refused.

use serde_json::{Value, json};

use super::*;

pub fn in_days(days: u64) -> u64 {
    std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64 + days * 86_400_000
}

#[tokio::test]
async fn settings_that_cannot_work_are_refused_by_the_name_of_their_field() {
    let site = Site::start();
    let event = Event::create(&site, json!({})).await;
    for (settings, field) in [
        (json!({"name": "  "}), "name"),
        (json!({"clock": null}), "clock"),
        (json!({"format": "arena", "clock": days(1)}), "clock"),
        (json!({"rounds": 31}), "rounds"),
        (json!({"format": "arena", "minutes": 0}), "minutes"),
        (json!({"ranked": true, "guests": true}), "guests"),
        (json!({"ranked": true, "drawn_opening": true}), "drawn_opening"),
        (json!({"weekly": true}), "weekly"),
        (json!({"starts_at_ms": 1}), "starts_at_ms"),
        (json!({"starts_at_ms": in_days(800)}), "starts_at_ms"),
        (json!({"time_zone": "Europe/Atlantis"}), "time_zone"),
    ] {
        let error = Event::try_create(&site, &event.organiser, settings).await.body;
        assert_eq!(
            (&error["code"], &error["params"]["field"]),
            (&json!("invalid_tournament"), &json!(field))
        );
    }
    assert_eq!(
        event.ask(&site, &event.organiser, "POST /start", Value::Null).await,
        "too_few_players"
    );
    for _ in 1..20 {
        assert_eq!(Event::try_create(&site, &event.organiser, json!({})).await.status, 200);
    }
    assert_eq!(
        Event::try_create(&site, &event.organiser, json!({})).await.body["code"],
        "too_many_tournaments"
    );
}

#[tokio::test]
async fn a_full_event_refuses_one_more() {
    let site = Site::start();
    let event = Event::create(&site, json!({"format": "round_robin"})).await;
    for number in 1..=31 {
        let code = event.ask(&site, &site.guest().await, "POST /entries", Value::Null).await;
        assert_eq!(code, if number > 30 { json!("tournament_full") } else { Value::Null });
    }
}

#[tokio::test]
async fn a_correction_is_shown_and_changes_the_table_but_no_rating() {
    let site = Site::start();
    let event = Event::create(&site, json!({"ranked": true, "rounds": 1})).await;
    assert_eq!(
        event.ask(&site, &site.guest().await, "POST /entries", Value::Null).await,
        "account_required"
    );
    let mut tabs = [
        event.join(&site, site.account("Ada").await).await,
        event.join(&site, site.account("Bob").await).await,
    ];
    event.start(&site).await;
    let pairing = play_round(&site, &event, &mut tabs, 1).await.remove(0);
    assert_eq!(told(&mut tabs[1], "finished").await["place"], 2);
    let rating = site.get("/api/v1/players/Ada").await["rating"].take();
    assert!(rating.as_i64() > Some(1_500));

    event.enter_result(&site, &pairing, json!("white")).await;
    told(&mut tabs[0], "corrected").await;
    assert_eq!(told(&mut tabs[1], "finished").await["place"], 1);
    let after = event.get(&site, "").await;
    assert_eq!(
        (&after["standings"][0]["player"]["name"], &after["corrections"][0]["was"]),
        (&json!("Bob"), &json!("black"))
    );
    assert_eq!(event.get(&site, "/corrections").await, after["corrections"]);
    assert_eq!(site.get("/api/v1/players/Ada").await["rating"], rating);
}

#[tokio::test]
async fn a_game_that_moves_to_a_wooden_board_is_called_off_and_its_round_waits_for_the_result() {
    let site = Site::start();
    let event = Event::create(&site, json!({"rounds": 2, "pause_seconds": 3_600})).await;
    let mut tabs = event.entrants(&site, 3).await;
    event.start(&site).await;
    let pairing = event.round(&site, 1).await.remove(0);
    event.enter_result(&site, &pairing, Value::Null).await;
    assert_eq!(tabs[0].next("game_over").await["result"]["reason"], "aborted");
    let waiting = event.round(&site, 1).await.remove(0);
    assert_eq!((&waiting["on_board"], &waiting["decided_by"]), (&json!(true), &Value::Null));

    event.enter_result(&site, &pairing, json!("black")).await;
    let pause = event.until(&site, "", |event| event["next_round_at_ms"].is_u64()).await;
    assert_eq!(column(&pause["standings"], "status"), json!(["active", "active", "active"]));
    event.start(&site).await;
    assert_eq!(event.round(&site, 2).await.len(), 2);
}

#[tokio::test]
async fn a_removed_player_forfeits_their_game_and_stays_out_until_the_organiser_relents() {
    let site = Site::start();
    let event = Event::create(&site, json!({"pause_seconds": 3_600})).await;
    let mut tabs = event.entrants(&site, 3).await;
    event.start(&site).await;
    let entry = format!("/entries/{}", tabs[0].guest.player["id"].as_str().unwrap());
    event.manage(&site, &format!("DELETE {entry}"), Value::Null).await;
    told(&mut tabs[0], "removed").await;
    tabs[0].next("game_over").await;
    assert_eq!(event.round(&site, 1).await[0]["winner"], "white");
    assert_eq!(
        event.ask(&site, &tabs[0].guest, "POST /entries", Value::Null).await,
        "removed_from_tournament"
    );
    event.manage(&site, &format!("PUT {entry}"), Value::Null).await;
    tabs[0].forget();
    assert_eq!(site.get_as(&tabs[0].guest, &event.path("")).await["you"]["status"], "active");
}

#[tokio::test]
async fn a_bot_evens_the_numbers_gives_no_hints_and_cancelling_ends_its_game() {
    let site = Site::start();
    let event = Event::create(&site, json!({})).await;
    event.manage(&site, "POST /bot", json!({"level": 1})).await;
    assert_eq!(
        event.ask(&site, &event.organiser, "POST /bot", json!({"level": 2})).await,
        "wrong_tournament_state"
    );
    let mut tab = event.entrants(&site, 1).await.remove(0);
    event.start(&site).await;
    let game = tab.started().await["id"].take();
    tab.next("moved").await;
    assert_eq!(tab.refusal(json!({"type": "hint", "game": game})).await, "not_a_bot_game");
    event.manage(&site, "DELETE", Value::Null).await;
    assert_eq!(tab.next("game_over").await["result"]["reason"], "aborted");
    told(&mut tab, "cancelled").await;
    assert_eq!(
        event.ask(&site, &event.organiser, "POST /start", Value::Null).await,
        "wrong_tournament_state"
    );
}

#[tokio::test]
async fn a_weekly_event_starts_at_its_time_and_is_followed_by_the_next_even_if_nobody_came() {
    let site = Site::start();
    let first = Event::create(&site, json!({"starts_at_ms": in_days(1), "weekly": true})).await;
    let mut tabs = first.entrants(&site, 2).await;
    run_sql(&site, "UPDATE tournaments SET starts_at = now(), version = version + 1").await;
    tabs[0].started().await;
    let second = Event { id: first.get(&site, "").await["successor"].take(), ..first };
    let open = second.get(&site, "").await;
    assert!(open["starts_at_ms"].as_u64() > Some(in_days(6)) && open["entrants"] == 0, "{open}");

    run_sql(&site, "UPDATE tournaments SET starts_at = now() - interval '1 h', version = version + 1 WHERE state = 'open'").await;
    assert!(
        second.until(&site, "", |event| event["state"] == "cancelled").await["successor"]
            .is_string()
    );
}

#[tokio::test]
async fn its_details_can_be_changed_until_it_starts_and_the_entrants_are_told() {
    let site = Site::start();
    let event = Event::create(&site, json!({"rounds": 2})).await;
    let mut players = [site.account("Ann").await, site.account("Bob").await];
    for player in &players {
        event.ask(&site, &player.guest, "POST /entries", Value::Null).await;
    }
    let amend = async |details| event.ask(&site, &event.organiser, "PUT /details", details).await;
    let details = json!({"name": "Moved", "clock": {"initial": 60, "increment": 1}, "starts_at_ms": in_days(2)});
    amend(details.clone()).await;
    let shown = event.get(&site, "").await;
    for field in ["name", "clock", "starts_at_ms"] {
        assert_eq!(shown[field], details[field]);
    }
    assert_eq!((&shown["entrants"], &shown["rounds"]), (&json!(2), &json!(2)));
    assert_eq!(players[0].next("inbox").await["item"]["what"], "changed");
    assert_eq!(amend(json!({"name": "Moved", "clock": days(1)})).await, "invalid_tournament");
    event.start(&site).await;
    assert_eq!(amend(details).await, "wrong_tournament_state");
}
