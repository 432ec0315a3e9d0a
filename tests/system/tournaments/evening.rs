//! Players who come late, leave early or miss their game. None of them stalls a round.

use serde_json::{Value, json};

use super::*;

#[tokio::test]
async fn whoever_makes_no_first_move_forfeits_is_told_and_is_paired_again_only_after_coming_back() {
    let site = Site::start();
    let event = Event::create(&site, json!({"rounds": 3, "grace_seconds": 1})).await;
    let mut tabs = event.entrants(&site, 3).await;
    event.start(&site).await;
    event.manage(&site, "PUT /hold", json!({"held": true})).await;
    let missed = event
        .until(&site, "/pairings?round=1", |pairings| pairings[0]["decided_by"] == "forfeit")
        .await;
    assert_eq!((seed(&tabs, &missed[0]["black"]), &missed[0]["winner"]), (0, &json!("white")));
    assert_eq!(told(&mut tabs[0], "missed").await["name"], "Friday");
    tabs[0].next_where("tournament_entry", |entry| entry["you"]["status"] == "absent").await;

    event.manage(&site, "PUT /hold", json!({"held": false})).await;
    let second = event.round(&site, 2).await;
    assert!(
        second.len() == 1
            && ["black", "white"].iter().all(|color| seed(&tabs, &second[0][color]) > 0),
        "{second:?}"
    );
    assert_eq!(event.ask(&site, &tabs[0].guest, "POST /entries", Value::Null).await, Value::Null);
    assert_eq!(site.get_as(&tabs[0].guest, &event.path("")).await["you"]["status"], "active");
}

#[tokio::test]
async fn nobody_scores_when_neither_player_is_on_the_site() {
    let site = Site::start();
    let event = Event::create(&site, json!({"rounds": 3, "grace_seconds": 1})).await;
    for _ in 0..2 {
        event.ask(&site, &site.guest().await, "POST /entries", Value::Null).await;
    }
    event.start(&site).await;
    let standings = &event.finished(&site).await["standings"];
    assert_eq!(
        (column(standings, "points"), column(standings, "status")),
        (json!([0, 0]), json!(["absent", "absent"]))
    );
}

#[tokio::test]
async fn a_late_entrant_is_in_the_next_round_and_one_who_has_withdrawn_is_not() {
    let site = Site::start();
    let event = Event::create(&site, json!({"rounds": 2})).await;
    let mut tabs = event.entrants(&site, 2).await;
    event.start(&site).await;
    tabs.extend(event.entrants(&site, 1).await);
    assert_eq!(event.ask(&site, &tabs[1].guest, "DELETE /entries", Value::Null).await, Value::Null);
    play_round(&site, &event, &mut tabs, 1).await;
    let second = play_round(&site, &event, &mut tabs, 2).await;
    assert_eq!(
        (second.len(), seed(&tabs, &second[0]["black"]), seed(&tabs, &second[0]["white"])),
        (1, 2, 0)
    );
    assert_eq!(column(&event.finished(&site).await["standings"], "points"), json!([2, 0, 0]));
}

#[tokio::test]
async fn a_game_waits_for_a_player_who_is_in_another_and_starts_when_that_ends() {
    let site = Site::start();
    let event = Event::create(&site, json!({"rounds": 1})).await;
    let mut tabs = event.entrants(&site, 2).await;
    let mut other =
        Game::between(tabs[0].another(&site).await, site.tab().await, clock(300, 5)).await;
    event.start(&site).await;
    assert_eq!(event.round(&site, 1).await[0]["game"], Value::Null);
    other.black.send(other.says("abort")).await;
    assert_eq!(tabs[0].started().await["id"], tabs[1].started().await["id"]);
}

#[tokio::test]
async fn a_player_who_stays_in_another_game_forfeits() {
    let site = Site::start();
    let event = Event::create(&site, json!({"rounds": 1, "grace_seconds": 1})).await;
    let tabs = event.entrants(&site, 2).await;
    let _other = Game::between(tabs[0].another(&site).await, site.tab().await, clock(300, 5)).await;
    event.start(&site).await;
    assert_eq!(seed(&tabs, &event.finished(&site).await["standings"][0]["player"]), 1);
}

#[tokio::test]
async fn a_guest_who_signs_in_keeps_their_entry_and_an_account_that_is_deleted_loses_its_game() {
    let site = Site::start();
    let event = Event::create(&site, json!({"format": "round_robin"})).await;
    let (ada, guest) = (
        event.join(&site, site.account("Ada").await).await,
        event.entrants(&site, 1).await.remove(0),
    );
    site.account("Bob").await;
    event.start(&site).await;
    let credentials = json!({"name": "Bob", "password": PASSWORD});
    site.call(reqwest::Method::POST, "/api/v1/sessions", &guest.guest.cookie, credentials.clone())
        .await
        .guest();
    site.call(reqwest::Method::DELETE, "/api/v1/me", &ada.guest.cookie, credentials).await;
    let standings = &event.finished(&site).await["standings"];
    assert_eq!(column(&column(standings, "player"), "name"), json!(["Bob", "Deleted player"]));
    assert_eq!(column(standings, "status"), json!(["active", "removed"]));
}
