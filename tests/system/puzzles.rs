use hex_engine::puzzle::{Puzzle, shipped};
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;
use crate::study::post;

/// One with a choice of first moves.
pub fn of_grade(grade: u8) -> &'static Puzzle {
    shipped().iter().find(|puzzle| puzzle.grade == grade && puzzle.solutions.len() > 1).unwrap()
}

async fn attempt(site: &Site, guest: &Guest, puzzle: &Puzzle, ask: &str, moves: Value) -> Value {
    post(site, guest, &format!("puzzles/{}/{ask}", puzzle.id), json!({"moves": moves})).await.body
}

/// Plays `first`, and then what the hints to another guest say.
async fn solve(site: &Site, guest: &Guest, puzzle: &Puzzle, first: usize) -> Vec<Value> {
    let (mut moves, prompter) = (vec![json!(puzzle.solutions[first])], site.guest().await);
    loop {
        let ruling = attempt(site, guest, puzzle, "moves", json!(moves)).await;
        if ruling["verdict"] == "solved" {
            return moves;
        }
        assert_eq!(ruling["verdict"], "right", "{ruling}");
        moves.push(attempt(site, &prompter, puzzle, "hint", json!(moves)).await["cell"].take());
    }
}

async fn slip(site: &Site, guest: &Guest, puzzle: &Puzzle) -> Value {
    let mut cells = puzzle.position.board().empty_cells();
    let wrong = cells.find(|cell| !puzzle.solutions.contains(cell));
    let ruling = attempt(site, guest, puzzle, "moves", json!([wrong])).await;
    assert!(ruling["verdict"] == "wrong" && ruling["reply"].is_string(), "{ruling}");
    json!(wrong)
}

async fn state(site: &Site, guest: &Guest, puzzle: &Puzzle) -> Value {
    let mut list = site.get_as(guest, "/api/v1/puzzles").await;
    let mut entries = list["puzzles"].as_array_mut().unwrap().iter_mut();
    entries.find(|entry| entry["id"] == puzzle.id).unwrap()["state"].take()
}

#[tokio::test]
async fn anyone_sees_the_puzzles_from_easy_to_hard_and_never_their_answers() {
    let site = Site::start();
    let list = site.get("/api/v1/puzzles").await;
    let puzzles = list["puzzles"].as_array().unwrap();
    assert!(puzzles.len() >= 300 && puzzles.is_sorted_by_key(|entry| entry["grade"].as_u64()));
    let daily = site.get(&format!("/api/v1/puzzles/{}", list["daily"])).await;
    assert_eq!(
        Vec::from_iter(daily.as_object().unwrap().keys()),
        ["game", "grade", "id", "moves", "rating", "size", "stones", "theme"]
    );
    assert_eq!(site.get("/api/v1/puzzles/0").await["code"], "unknown_puzzle");
}

#[tokio::test]
async fn each_winning_move_leads_to_a_solution_and_nothing_follows_the_end() {
    let site = Site::start();
    let (guest, puzzle) = (site.guest().await, of_grade(3));
    let wrong = slip(&site, &guest, puzzle).await;
    assert_eq!(state(&site, &guest, puzzle).await, "tried");
    for first in 0..puzzle.solutions.len() {
        solve(&site, &guest, puzzle, first).await;
    }
    assert_eq!(state(&site, &guest, puzzle).await, "solved");
    let taken = puzzle.position.moves()[0];
    for moves in [json!([]), json!([taken]), json!(["m13"]), json!([wrong, puzzle.solutions[0]])] {
        assert_eq!(
            attempt(&site, &guest, puzzle, "moves", moves).await["code"],
            "invalid_position"
        );
    }
}

#[tokio::test]
async fn a_guests_progress_joins_their_account_is_exported_and_goes_when_it_is_deleted() {
    let site = Site::start();
    let (ada, guest) = (site.account("Ada").await.guest, site.guest().await);
    let [both, guests, own] = [1, 2, 3].map(of_grade);
    slip(&site, &ada, both).await;
    attempt(&site, &ada, own, "hint", json!([])).await;
    for puzzle in [both, guests] {
        solve(&site, &guest, puzzle, 0).await;
    }
    slip(&site, &guest, guests).await;

    let credentials = json!({"name": "Ada", "password": PASSWORD});
    let ada = post(&site, &guest, "sessions", credentials.clone()).await.guest();
    for (puzzle, expected) in [(both, "solved"), (guests, "perfect"), (own, "tried")] {
        assert_eq!(state(&site, &ada, puzzle).await, expected);
    }
    let export = site.get_as(&ada, "/api/v1/me/export").await;
    assert_eq!(export["puzzles"].as_array().unwrap().len(), 3);

    assert_eq!(site.call(Method::DELETE, "/api/v1/me", &ada.cookie, credentials).await.status, 204);
    let left = sqlx::query("SELECT FROM puzzle_progress WHERE player::text IN ($1, $2)");
    let left = left.bind(ada.player["id"].as_str()).bind(guest.player["id"].as_str());
    assert!(left.fetch_all(&mut site.database().await).await.unwrap().is_empty());
}
