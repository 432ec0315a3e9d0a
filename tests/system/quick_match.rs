use serde_json::{Value, json};

use crate::harness::*;

fn seek(initial: u32, increment: u32) -> Value {
    json!({"type": "seek", "ranked": false, "clock": clock(initial, increment)})
}

async fn wait_at(tab: &mut Tab, initial: u32, increment: u32) {
    tab.send(seek(initial, increment)).await;
    let listed = |seeking: &Value| {
        seeking["clocks"].as_array().unwrap().contains(&clock(initial, increment))
    };
    tab.next_where("seeking", listed).await;
}

async fn sees_counts(tab: &mut Tab, online: u32, matching: u32) -> Value {
    let lobby = tab
        .next_where("lobby", |lobby| lobby["online"] == online && lobby["matching"] == matching)
        .await;
    tab.forget();
    lobby
}

#[tokio::test]
async fn seeks_add_up_and_a_pairing_ends_them_all() {
    let site = Site::start();
    let (mut early, mut late) = (site.tab().await, site.tab().await);
    wait_at(&mut early, 180, 2).await;
    wait_at(&mut early, 600, 10).await;
    let lobby = late.next_where("lobby", |lobby| lobby["seeks"][2]["waiting"] == 1).await;
    let waiting: Vec<_> =
        lobby["seeks"].as_array().unwrap().iter().map(|seek| &seek["waiting"]).collect();
    assert_eq!(
        (json!(waiting), &lobby["online"], &lobby["matching"]),
        (json!([1, 0, 1]), &json!(2), &json!(1))
    );

    late.forget();
    late.send(seek(600, 10)).await;
    let game = early.started().await;
    assert_eq!(late.started().await["id"], game["id"]);
    assert_eq!(game["clock"], clock(600, 10));
    assert!(game["abort_in_ms"].is_u64());
    sees_counts(&mut late, 2, 0).await;
    assert_eq!(early.refusal(seek(180, 2)).await, "already_playing");
}

#[tokio::test]
async fn a_seek_ends_when_it_is_cancelled_or_its_socket_closes() {
    let site = Site::start();
    let (mut seeker, mut onlooker) = (site.tab().await, site.tab().await);
    wait_at(&mut seeker, 180, 2).await;
    wait_at(&mut seeker, 300, 5).await;
    seeker.send(json!({"type": "cancel_seek", "clock": clock(180, 2)})).await;
    assert_eq!(seeker.next("seeking").await["clocks"], json!([clock(300, 5)]));
    seeker.send(json!({"type": "cancel_seek"})).await;
    assert_eq!(seeker.next("seeking").await["clocks"], json!([]));

    wait_at(&mut seeker, 300, 5).await;
    drop(seeker);
    sees_counts(&mut onlooker, 1, 0).await;
    wait_at(&mut onlooker, 300, 5).await;
    onlooker.assert_no("game_started").await;
}

#[tokio::test]
async fn a_player_in_several_tabs_counts_once_and_gets_one_game_in_the_tab_that_asked() {
    let site = Site::start();
    let mut first = site.tab().await;
    let (mut second, mut idle) = (first.another(&site).await, first.another(&site).await);
    wait_at(&mut first, 300, 5).await;
    wait_at(&mut second, 300, 5).await;
    sees_counts(&mut idle, 1, 1).await;

    let (mut one, mut other) = (site.tab().await, site.tab().await);
    tokio::join!(one.send(seek(300, 5)), other.send(seek(300, 5)));
    let game = first.started().await;
    assert_eq!(idle.next("game_listed").await["game"], game["id"]);
    assert_eq!(second.next("seeking").await["clocks"], json!([]));
    sees_counts(&mut one, 3, 1).await;
    tokio::join!(one.settle(), other.settle());
    idle.assert_no("game_started").await;
    second.assert_no("game_started").await;
    assert_eq!(first.another(&site).await.hello["games"], json!([game["id"]]));
}

#[tokio::test]
async fn a_crowd_that_seeks_at_once_is_paired_off_with_nobody_in_two_games() {
    let site = Site::start();
    let mut tabs = Vec::new();
    for _ in 0..20 {
        tabs.push(site.tab().await);
    }
    let games = futures_util::future::join_all(tabs.iter_mut().map(async |tab| {
        for (initial, increment) in [(180, 2), (300, 5), (600, 10)] {
            tab.send(seek(initial, increment)).await;
        }
        let game = tab.started().await["id"].take();
        tab.settle().await;
        game.to_string()
    }));
    assert_eq!(games.await.into_iter().collect::<std::collections::HashSet<_>>().len(), 10);
    for tab in &mut tabs {
        tab.assert_no("game_started").await;
    }
}

#[tokio::test]
async fn a_player_alternates_colours_from_one_stranger_to_the_next() {
    let site = Site::start();
    let (mut regular, mut last) = (site.tab().await, Value::Null);
    for _ in 0..6 {
        let mut stranger = site.tab().await;
        wait_at(&mut stranger, 180, 2).await;
        regular.send(seek(180, 2)).await;
        let started = regular.next("game_started").await;
        assert_ne!(std::mem::replace(&mut last, started["color"].clone()), started["color"]);
        regular.send(json!({"type": "resign", "game": started["game"]})).await;
        regular.next("game_over").await;
    }
}

#[tokio::test]
async fn a_seek_stays_open_during_a_bot_game_and_the_bot_is_never_online() {
    let site = Site::start();
    let mut tab = site.tab().await;
    wait_at(&mut tab, 300, 5).await;
    tab.send(json!({"type": "play_bot", "level": 1, "color": "black", "clock": null})).await;
    let with_bot = tab.started().await;
    let lobby = site.get("/api/v1/lobby").await;
    assert_eq!((&lobby["online"], &lobby["matching"]), (&json!(1), &json!(1)));

    let mut stranger = site.tab().await;
    stranger.send(seek(300, 5)).await;
    let with_person = tab.started().await;
    assert_eq!(tab.another(&site).await.hello["games"], json!([with_bot["id"], with_person["id"]]));
}
