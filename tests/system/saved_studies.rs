//! Saving studies, deep searches, and reviews of games from elsewhere.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;
use crate::study::position;

const NONE: Value = Value::Null;
const ANNOTATED: &str = r"(;GM[11]SZ[13]PB[Zoë]PW[李];B[c2];W[swap-pieces]C[A \] and a <b>];B[g7]TR[a1][b2]LB[f6:A](;W[h5])(;W[e9]SQ[e8]))";

pub fn empty(visibility: &str) -> Value {
    json!({"title": "Notes", "visibility": visibility, "record": {"size": 11, "nodes": [{}]}})
}

async fn save(site: &Site, who: &Guest, study: Value) -> String {
    let saved = site.ask(who, "POST studies", study).await;
    format!("studies/{}", saved["id"].as_str().unwrap_or_else(|| panic!("{saved}")))
}

#[tokio::test]
async fn a_study_is_kept_whole_and_a_stale_edit_is_refused() {
    let site = Site::start();
    let (ada, reader) = (site.account("Ada").await.guest, site.guest().await);
    let whole =
        |read: &Value| json!({"size": read["size"], "info": read["info"], "nodes": read["nodes"]});
    let parsed = site.upload(&ada, "POST records/parse", ANNOTATED).await;
    let record = whole(&parsed);
    assert_eq!(record["nodes"][3]["properties"], json!({"LB": ["f6:A"], "TR": ["a1", "b2"]}));
    let mut study = json!({"title": " A\nswap ", "visibility": "unlisted", "record": parsed});
    let path = save(&site, &ada, study.clone()).await;
    let read = site.get(&format!("/api/v1/{path}")).await;
    assert_eq!(
        (&read["record"], &read["title"], &read["owner"]["name"]),
        (&record, &json!("A swap"), &json!("Ada"))
    );
    let sgf = site
        .request(Method::GET, &format!("/api/v1/{path}/sgf"))
        .send()
        .await
        .unwrap()
        .bytes()
        .await;
    assert_eq!(whole(&site.upload(&reader, "POST records/parse", sgf.unwrap()).await), record);
    assert_eq!(site.get_as(&ada, "/api/v1/me/export").await["studies"], json!([read]));

    (study["version"], study["title"]) = (json!(1), json!("First tab"));
    let change =
        async |who, study: &Value| site.ask(who, &format!("PUT {path}"), study.clone()).await;
    assert_eq!(change(&reader, &study).await["code"], "not_your_study");
    assert_eq!(change(&ada, &study).await["version"], 2);
    study["title"] = json!("Second tab");
    assert_eq!(change(&ada, &study).await["code"], "study_changed");
    assert_eq!(site.get_as(&ada, "/api/v1/me/studies").await[0]["title"], "First tab");
    site.ask(&ada, &format!("DELETE {path}"), NONE).await;
    assert_eq!(site.get(&format!("/api/v1/{path}")).await["code"], "unknown_study");
}

#[tokio::test]
async fn who_reads_a_study_follows_its_visibility_and_its_owners_standing() {
    let site = Site::start();
    let (ada, guest, admin) =
        (site.account("Ada").await.guest, site.guest().await, site.admin("Cleo").await);
    let mut paths = Vec::new();
    for (who, visibility) in
        [(&ada, "private"), (&ada, "unlisted"), (&ada, "public"), (&guest, "public")]
    {
        paths.push(save(&site, who, empty(visibility)).await);
    }
    let seen = async || {
        let mut statuses = Vec::new();
        for path in &paths {
            let status = site.status(&format!("/api/v1/{path}")).await;
            assert_eq!(site.status(&format!("/api/v1/{path}/sgf")).await, status);
            statuses.push(status);
        }
        (statuses, site.get("/api/v1/studies").await.as_array().unwrap().len())
    };
    assert_eq!(seen().await, (vec![404, 200, 200, 200], 1));
    assert_eq!(site.ask(&ada, &format!("GET {}", paths[0]), NONE).await["visibility"], "private");
    site.ask(&admin, "POST moderation", json!({"player": ada.player["id"], "action": "ban"})).await;
    assert_eq!(seen().await, (vec![404, 404, 404, 200], 0));
}

#[tokio::test]
async fn a_bad_study_or_one_too_many_is_refused_with_its_cause() {
    let site = Site::start();
    let guest = site.guest().await;
    let twice = json!([{}, {"parent": 0, "play": {"color": "black", "action": "a1"}}, {"parent": 1, "play": {"color": "white", "action": "a1"}}]);
    let of = |nodes| json!({"size": 11, "nodes": nodes});
    let long = of(json!([{"comment": "x".repeat(900_000)}]));
    let refusal = async |field: &str, value: &Value| {
        let mut study = empty("private");
        study[field] = value.clone();
        site.ask(&guest, "POST studies", study).await["code"].take()
    };
    for (field, value, code) in [
        ("title", json!(" "), "invalid_body"),
        ("title", json!("x".repeat(101)), "text_too_long"),
        ("visibility", json!("secret"), "invalid_body"),
        ("record", of(twice), "illegal_record"),
    ] {
        assert_eq!(refusal(field, &value).await, code);
    }
    for _ in 0..4 {
        assert_eq!(refusal("record", &long).await, NONE);
    }
    assert_eq!(refusal("record", &long).await, "too_many_studies");
    for _ in 4..20 {
        assert_eq!(refusal("record", &of(json!([{"comment": "\0"}]))).await, NONE);
    }
    assert_eq!(refusal("title", &json!("One more")).await, "too_many_studies");
}

#[tokio::test]
async fn a_deep_search_grows_line_by_line_and_ends_at_a_proof_or_when_its_player_begins_another() {
    let site = Site::start();
    let guest = site.guest().await;
    let begin = async |position| {
        let request =
            site.request(Method::POST, "/api/v1/study/analysis").header("cookie", &guest.cookie);
        request.json(&position).send().await.unwrap()
    };
    let lines = |text: &str| {
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>()
    };
    let (mut open, mut text) = (begin(position(19, "j10")).await, String::new());
    while text.matches('\n').count() < 2 {
        text += str::from_utf8(&open.chunk().await.unwrap().unwrap()).unwrap();
    }
    let proven = lines(&begin(position(3, "b2")).await.text().await.unwrap()).pop().unwrap();
    assert_eq!((&proven["black_chance"], &proven["done"]), (&json!(1.0), &json!(true)));
    let steps = lines(&(text + &open.text().await.unwrap()));
    let nodes = |step: &Value| step["nodes"].as_u64().unwrap();
    assert!(steps.is_sorted_by_key(nodes) && nodes(&steps[0]) < nodes(steps.last().unwrap()));
    assert_eq!(steps.iter().position(|step| step["done"] == true), Some(steps.len() - 1));
}

#[tokio::test]
async fn a_game_of_any_size_is_reviewed_from_its_setup() {
    let site = Site::start();
    let guest = site.guest().await;
    for size in [2, 5, 13, 19] {
        // Black could win at the foot of column a, and White takes that cell and wins along the last row.
        let black: Vec<_> = (1..size).map(|row| format!("a{row}")).collect();
        let white: Vec<_> =
            (1..size).map(|column| format!("{}{size}", char::from(b'a' + column))).collect();
        let line = json!({"size": size, "black": black, "white": white, "moves": ["b1", format!("a{size}")]});
        let ask = async || site.ask(&guest, "POST study/review?known=2", line.clone()).await;
        until("the review", async || ask().await["done"] == true).await;
        let review = ask().await;
        assert_eq!(
            [&review["steps"][0]["black_chance"], &review["steps"][2]["black_chance"]],
            [1.0, 0.0]
        );
        let mistake = &review["turning_points"][0];
        assert!(
            mistake["ply"] == 0 && mistake["decisive"] == true && mistake["reason"].is_object(),
            "{review}"
        );
    }
    let refusal =
        site.ask(&guest, "POST study/review", json!({"size": 5, "moves": ["a1", "f6"]})).await;
    assert!(refusal["message"].as_str().unwrap().starts_with("At move 2"), "{refusal}");
}
