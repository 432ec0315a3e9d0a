//! Tournaments. `faults/event.rs` kills servers under one, and `hex-tournament` tests the pairing.

mod evening;
mod exports;
mod formats;
mod organising;

use serde_json::{Value, json};

use crate::harness::*;

fn seed(tabs: &[Tab], player: &Value) -> usize {
    tabs.iter().position(|tab| tab.guest.player["id"] == player["id"]).unwrap()
}

async fn resign(tabs: &mut [Tab], pairing: &Value, color: &str) {
    let tab = &mut tabs[seed(tabs, &pairing[color])];
    tab.next_where("game_started", |started| started["game"] == pairing["game"]).await;
    tab.send(json!({"type": "resign", "game": pairing["game"]})).await;
    tab.next_where("game_over", |over| over["game"] == pairing["game"]).await;
}

/// The higher seed wins each game of a round.
async fn play_round(site: &Site, event: &Event, tabs: &mut [Tab], round: usize) -> Vec<Value> {
    let pairings = event.round(site, round).await;
    for pairing in pairings.iter().filter(|pairing| pairing["game"].is_string()) {
        let is_black_lower = seed(tabs, &pairing["black"]) > seed(tabs, &pairing["white"]);
        resign(tabs, pairing, if is_black_lower { "black" } else { "white" }).await;
    }
    pairings
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

async fn told(tab: &mut Tab, what: &str) -> Value {
    tab.next_where("inbox", |message| message["item"]["what"] == what).await["item"].take()
}

async fn run_sql(site: &Site, statement: &'static str) {
    sqlx::raw_sql(statement).execute(&mut site.database().await).await.unwrap();
}
