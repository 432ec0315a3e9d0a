//! The archive's search, and the opening explorer.

use nix::sys::signal::Signal;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;
use crate::study::resigned;

async fn played(site: &Site, moves: &str) -> Value {
    site.get(&format!("/api/v1/explorer?moves={moves}")).await["moves"].take()
}

fn counts(cell: &str, games: u32, black_wins: u32) -> Value {
    json!({"cell": cell, "games": games, "black_wins": black_wins})
}

/// The ids on every page of a search.
async fn found(site: &Site, filter: &str) -> Vec<Value> {
    let (mut ids, mut before) = (Vec::new(), String::new());
    loop {
        let page = site.get(&format!("/api/v1/archive?{filter}{before}")).await;
        ids.extend(
            page["games"]
                .as_array()
                .unwrap_or_else(|| panic!("{page}"))
                .iter()
                .map(|game| game["id"].clone()),
        );
        let Some(next) = page["next"].as_str() else { return ids };
        before = format!("&before={next}");
    }
}

#[tokio::test]
async fn the_explorer_counts_transpositions_and_the_half_turn_as_one_and_only_public_games_of_people()
 {
    let site = Site::start();
    for moves in ["c2 d7 g3 e9", "g3 d7 c2 e9", "i10 h5 e9 g3", "c2 d7 g3 a1"] {
        resigned(&site, moves).await;
    }
    for _ in 0..2 {
        let mut game = Game::start(&site, Value::Null).await;
        game.play(BLACK_WINS).await;
    }
    let mut unfinished = Game::start(&site, Value::Null).await;
    unfinished.play("c2 d7 g3 e9").await;
    let (mut black, mut white) = (site.tab().await, site.tab().await);
    black.send(json!({"type": "create_invite", "color": "black", "private": true})).await;
    white
        .send(json!({"type": "accept_invite", "code": black.next("invite_created").await["code"]}))
        .await;
    white.started().await;
    let mut private = Game { id: black.started().await["id"].take(), black, white, ply: 0 };
    private.play(BLACK_WINS).await;
    let mut learner = site.tab().await;
    learner.send(json!({"type": "play_bot", "level": 1, "color": "black", "moves": ["c2", "d7", "g3", "e9"]})).await;
    let against_bot = learner.started().await["id"].take();
    learner.send(json!({"type": "resign", "game": against_bot})).await;
    learner.next("game_over").await;
    settled(&mut site.database().await).await;

    assert_eq!(
        played(&site, "").await,
        json!([counts("c2", 3, 0), counts("a1", 2, 2), counts("g3", 1, 0)])
    );
    assert_eq!(played(&site, "C2,d7,g3").await, json!([counts("e9", 3, 0), counts("a1", 1, 0)]));
    assert_eq!(played(&site, "e9,h5,i10").await, json!([counts("g3", 3, 0), counts("k11", 1, 0)]));
    for stones in [11, 12, 20] {
        let cells: Vec<_> = BLACK_WINS.split(' ').collect();
        assert_eq!(
            played(&site, &cells[..stones].join(",")).await,
            json!([counts(cells[stones], 2, 2)])
        );
    }
    assert_eq!(found(&site, "moves=c2,d7,g3,e9").await.len(), 4);
    assert_eq!(found(&site, "moves=c2,d7,g3,e9&kind=bot").await, [against_bot]);
    assert!(!found(&site, "").await.contains(&private.id));

    let book =
        async |who| site.get_as(who, "/api/v1/explorer").await["book"].as_array().unwrap().len();
    assert_eq!((book(&learner.guest).await, book(&unfinished.black.guest).await), (121, 0));
    assert_eq!(site.get("/api/v1/explorer?moves=f6,f6").await["code"], "invalid_position");
}

#[tokio::test]
async fn games_from_before_the_index_are_added_and_a_search_pages_past_those_that_do_not_match() {
    let mut site = Site::start();
    let (ada, bob) = (site.account("Ada").await, site.account("Bob").await);
    let mut game = Game::between(ada, bob, days(3)).await;
    game.play("f6 d7").await;
    game.white.send(game.says("resign")).await;
    game.result().await;
    // 1,100 games that end in pairs, an hour apart from 2020 on. Every hundredth is ranked, and opens at a1.
    let past = "
        WITH old AS (SELECT n, translate(lpad(to_hex(n), 12, '0'), '01', 'yz') AS id FROM generate_series(1, 1100) n),
             stored AS (
                 INSERT INTO games (id, black, white, origin, started_at, ended_at, winner, reason, seq, moves, move_seqs, move_clocks_ms)
                 SELECT old.id, white, black, 'invite', now(), timestamptz '2020-01-01Z' + n / 2 * interval '1 hour', 'black',
                        'resignation', 2, CASE n % 100 WHEN 0 THEN 'a1' ELSE 'f6' END, '{1}', '{NULL}' FROM old, games
             )
        INSERT INTO stakes SELECT id, 100, 1000 + n, false, 7, 7, -13, 2500, false, 13, 13, -7 FROM old WHERE n % 100 = 0";
    sqlx::raw_sql(past).execute(&mut site.database().await).await.unwrap();
    site.restart(Signal::SIGKILL);
    settled(&mut site.database().await).await;
    assert_eq!(played(&site, "").await, json!([counts("f6", 1_090, 1_090), counts("a1", 11, 11)]));

    for (filter, count) in [
        ("player=ada&kind=ranked", 11),
        ("player=Bob&moves=k11", 11),
        ("moves=f6&kind=ranked", 0),
        ("min_rating=1900", 3),
        ("min_rating=1901&player=Ada", 2),
        ("min_rating=1100", 11),
        ("until=2020-01-01", 47),
        ("since=2020-01-02&until=2020-01-02&player=Ada", 48),
        ("kind=tournament", 0),
    ] {
        let ids = found(&site, filter).await;
        let distinct: std::collections::HashSet<_> = ids.iter().collect();
        assert_eq!((ids.len(), distinct.len()), (count, count), "{filter}");
    }
    assert_eq!(found(&site, "kind=correspondence&player=Bob").await, [game.id]);
    let file = site.request(Method::GET, "/api/v1/archive/sgf?kind=casual").send().await.unwrap();
    assert_eq!(file.text().await.unwrap().matches("(;FF[4]").count(), 1_090);
    for (filter, code) in [
        ("player=Nobody", "unknown_player"),
        ("since=1.2.2020", "invalid_query"),
        ("moves=z", "invalid_position"),
    ] {
        assert_eq!(site.get(&format!("/api/v1/archive?{filter}")).await["code"], code);
    }
}
