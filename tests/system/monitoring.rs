//! The log and the metrics.

use std::fs::{self, File};

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

fn monitored_site() -> Site {
    Site::start_custom(|folder| {
        let mut command = server_command(Site::PROGRAM);
        command.args(["--log-format", "json", "--metrics-listen", "127.0.0.1:0", "--data-dir"]);
        command.arg(folder).env("RUST_LOG", "debug");
        command.stderr(File::create(folder.join("log")).unwrap());
        command
    })
}

/// The first line of the log to pass `test`. Every line must be JSON.
async fn logged(site: &Site, test: impl Fn(&Value) -> bool) -> Value {
    let mut found = None;
    until("a line of the log", async || {
        let log = fs::read_to_string(site.folder.path().join("log")).unwrap();
        let lines = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        found = lines.map(|line| serde_json::from_str(line).unwrap()).find(&test);
        found.is_some()
    })
    .await;
    found.unwrap()
}

#[tokio::test]
async fn the_log_ties_each_line_to_its_request_or_game() {
    let site = monitored_site();
    let request = site.request(Method::GET, "/api/v1/invites/secret").header("x-request-id", "x");
    let id = request.send().await.unwrap().headers()["x-request-id"].to_str().unwrap().to_owned();
    assert_eq!(id.len(), 16);
    let line = logged(&site, |line| line["span"]["request"] == id).await;
    assert_eq!(line["span"]["route"], "/api/v1/invites/{code}");
    assert_eq!(line["status"], 404);

    let mut game = Game::start(&site, Value::Null).await;
    let start = logged(&site, |line| line["game"] == game.id).await;
    assert_eq!(start["span"]["player"], game.white.guest.player["id"]);
    let is_handshake = |line: &Value| line["status"] == 101;
    logged(&site, |line| is_handshake(line) && line["span"]["request"] == start["span"]["request"])
        .await;
    game.play("f6").await;
    assert_eq!(logged(&site, |line| line["cell"] == "f6").await["span"]["game"], game.id);
}

#[tokio::test]
async fn metrics_follow_the_site_on_an_address_of_their_own() {
    let site = monitored_site();
    assert_eq!(site.status("/metrics").await, 404);
    let line = logged(&site, |line| line["message"] == "serving /metrics").await;
    let url = format!("http://{}/metrics", line["address"].as_str().unwrap());
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let scrape = async || client.get(&url).send().await.unwrap().text().await.unwrap();
    let expect = async |lines: &[&str]| {
        for line in lines {
            until(line, async || scrape().await.lines().any(|found| found == *line)).await;
        }
    };

    let (mut one, mut other) = (site.tab().await, site.tab().await);
    let seek = json!({"type": "seek", "ranked": false, "clock": clock(300, 5)});
    one.send(seek.clone()).await;
    expect(&["hex_sockets 2", "hex_players_online 2", "hex_players_seeking 1", "hex_games 0"])
        .await;
    other.send(seek).await;
    one.started().await;
    expect(&["hex_games 1", "hex_games_started_total 1", "hex_casual_wait_seconds_count 2"]).await;
    assert!(!scrape().await.contains("hex_casual_wait_seconds_sum 0.0\n"));

    let mut game = Game::start(&site, Value::Null).await;
    game.play("f6 d7").await;
    game.black.send(game.says("resign")).await;
    expect(&["hex_move_seconds_count 2", "hex_commit_seconds_count 3", "hex_games_ended_total 1"])
        .await;
    game.black.send(json!({"type": "play_bot", "level": 1, "color": "white"})).await;
    expect(&["hex_bot_search_seconds_count 1", "hex_bot_wait_seconds_count 1"]).await;
    drop(game);
    expect(&["hex_sockets 2", "hex_bot_questions 0", "hex_database_up 1"]).await;

    site.status("/invite/secret").await;
    site.status("/secret").await;
    expect(&[r#"hex_http_requests_total{route="/invite/{code}",status="200"} 1"#]).await;
    assert!(!scrape().await.contains("secret"));
}
