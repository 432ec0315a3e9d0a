use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;
use crate::study::{post, resigned};

async fn parse(site: &Site, query: &str, body: impl Into<Vec<u8>>) -> (u16, Value) {
    let request = site.request(Method::POST, &format!("/api/v1/records/parse{query}"));
    let response = request.body(body.into()).send().await.unwrap();
    (response.status().as_u16(), response.json().await.unwrap())
}

async fn download(site: &Site, path: &str, cookie: &str) -> String {
    let response = site.request(Method::GET, path).header("cookie", cookie).send().await.unwrap();
    assert!(response.headers()["content-disposition"].to_str().unwrap().ends_with(".sgf\""));
    response.text().await.unwrap()
}

#[tokio::test]
async fn a_stranger_can_have_a_record_read_and_written_or_be_told_why_not() {
    let site = Site::start();
    let (_, golem) = parse(&site, "", b"(;SZ[13]PB[Zo\xeb];W[cb];B[swap];W[ff])").await;
    assert_eq!(golem["position"], json!({"black": ["f6"], "white": ["b3"], "to_move": "white"}));
    assert_eq!((&golem["size"], &golem["info"]["players"]["black"]), (&json!(13), &json!("Zoë")));
    let nobody = Guest { cookie: String::new(), player: Value::Null };
    let written = post(&site, &nobody, "records/write", golem).await.body;
    assert_eq!(written["hexworld"], "https://hexworld.org/board/#13c1,c2:sf6");
    let circle = json!({"size": 11, "nodes": [{}, {"parent": 1}]});
    assert_eq!(
        post(&site, &nobody, "records/write", circle).await.body["code"],
        "unreadable_record"
    );

    let padded = |bytes: usize| format!("a1{}", " ".repeat(bytes - 2));
    assert_eq!(parse(&site, "", padded(1 << 20)).await.0, 200);
    for (query, body, status, code) in [
        ("", padded((1 << 20) + 1), 413, "record_too_large"),
        ("", "(;".repeat(1_000), 413, "record_too_large"),
        ("", "(;GM[1];B[pd])".into(), 400, "not_a_hex_record"),
        ("", "a1 a1".into(), 400, "illegal_record"),
        ("", String::new(), 400, "unreadable_record"),
        ("?game=2", "a1".into(), 400, "unreadable_record"),
        ("?game=last", "a1".into(), 400, "invalid_query"),
    ] {
        let (got, error) = parse(&site, query, body).await;
        assert_eq!((got, error["code"].as_str()), (status, Some(code)));
    }
}

#[tokio::test]
async fn a_game_is_exported_with_players_date_result_and_clock_and_reads_back() {
    let site = Site::start_with(&["--public-url", "https://hex.example"]);
    let mut game = Game::start(&site, clock(300, 5)).await;
    let path = format!("{}/sgf", game.path());
    let (_, empty) = parse(&site, "", download(&site, &path, "").await).await;
    assert_eq!((&empty["position"]["black"], &empty["info"]["result"]), (&json!([]), &Value::Null));

    let last = game.play("f6 d7 c2").await;
    game.black.send(game.says("resign")).await;
    game.result().await;
    let sgf = download(&site, &path, "").await;
    let (_, read) = parse(&site, "", sgf.clone()).await;
    let today = sqlx::query_scalar("SELECT (started_at AT TIME ZONE 'UTC')::date::text FROM games");
    let today: String = today.fetch_one(&mut site.database().await).await.unwrap();
    let info = json!({
        "players": {"black": game.black.guest.player["name"], "white": game.white.guest.player["name"]},
        "date": today,
        "event": "Casual game",
        "source": format!("https://hex.example/game/{}", game.id.as_str().unwrap()),
        "initial": 300,
        "increment": 5,
        "result": {"winner": "white", "cause": "resignation"},
    });
    assert_eq!(read["info"], info);
    assert_eq!(
        read["nodes"][3]["remaining"],
        last["remaining_ms"]["black"].as_f64().unwrap() / 1e3
    );
    let link = "https://hexworld.org/board/#11c1,f6d7c2:rb";
    let exports = site.get(&format!("{}/exports", game.path())).await;
    assert_eq!(exports, json!({"sgf": sgf, "hexworld": link, "moves": "f6 d7 c2"}));
}

#[tokio::test]
async fn all_of_a_players_games_come_in_one_file_however_many_pages_they_fill() {
    let site = Site::start();
    let mut game = resigned(&site, "f6 d7").await;
    let copies = sqlx::raw_sql(
        "INSERT INTO games (id, black, white, origin, started_at, ended_at, winner, reason, seq,
                            moves, move_seqs, move_clocks_ms)
         SELECT left(id, -3) || translate(n::text, '0123456789', 'abcdefghjk'), black, white, origin,
                started_at, ended_at, winner, reason, seq, moves, move_seqs, move_clocks_ms
         FROM games, generate_series(100, 549) n ON CONFLICT DO NOTHING;
         INSERT INTO results (player, game, opponent, as_black, won, kind, stones, ended_at)
         SELECT black, id, white, true, false, 'casual', 2, ended_at FROM games
         WHERE id NOT IN (SELECT game FROM results)",
    );
    let rows = copies.execute(&mut site.database().await).await.unwrap().rows_affected();
    game.black.send(json!({"type": "play_bot", "level": 1, "color": "black"})).await;
    game.black.started().await;

    let file = download(&site, "/api/v1/me/sgf", &game.black.guest.cookie).await;
    let (_, first) = parse(&site, "", file.clone()).await;
    assert_eq!((&first["games"], &first["info"]["result"]), (&json!(rows / 2 + 2), &Value::Null));
    assert_eq!(parse(&site, "?game=440", file).await.1["position"]["white"], json!(["d7"]));
}
