//! "Match me", the reasons in a review, and puzzles that follow the player.

use hex_engine::puzzle::{shipped, themed};
use serde_json::{Value, json};

use crate::harness::*;

const NONE: Value = Value::Null;

/// Follows the hints to another guest, or with `None` to the solver themselves.
async fn solve(site: &Site, solver: &Guest, prompter: Option<&Guest>, id: &Value) {
    let mut moves = Vec::new();
    loop {
        moves.push(
            site.ask(
                prompter.unwrap_or(solver),
                &format!("POST puzzles/{id}/hint"),
                json!({"moves": moves}),
            )
            .await["cell"]
                .take(),
        );
        match site.ask(solver, &format!("POST puzzles/{id}/moves"), json!({"moves": moves})).await["verdict"].as_str() {
Some("solved") => return,
verdict => assert_eq!(verdict, Some("right")),
}
    }
}

async fn run_sql(site: &Site, statement: &'static str) {
    sqlx::raw_sql(statement).execute(&mut site.database().await).await.unwrap();
}

#[tokio::test]
async fn match_me_follows_the_results_also_through_a_rematch_and_the_profile_shows_the_level_beaten()
 {
    let site = Site::start();
    let mut tab = site.tab().await;
    let play = json!({"type": "play_bot", "adaptive": true, "color": "black", "clock": null});
    tab.send(play.clone()).await;
    let first = tab.started().await;
    assert_eq!((&first["strength"], &first["white"]["level"]), (&json!(150), &json!(1)));
    tab.send(json!({"type": "resign", "game": first["id"]})).await;
    tab.next("game_over").await;

    // Giving up at once says nothing. As if it had been a whole game, and won:
    tab.send(play).await;
    assert_eq!(tab.started().await["strength"], 150);
    run_sql(&site, "UPDATE results SET won = true, stones = 40").await;
    tab.send(json!({"type": "rematch", "game": first["id"]})).await;
    let third = tab.started().await;
    assert_eq!((&third["strength"], &third["black"]["level"]), (&json!(250), &json!(2)));
    tab.next("moved").await;
    assert_eq!(
        site.ask(&tab.guest, "GET me/profile", NONE).await["levels_beaten"],
        json!({"black": [1], "white": []})
    );
}

#[tokio::test]
async fn a_missed_win_is_explained_and_comes_back_to_its_player_alone_at_growing_intervals() {
    let site = Site::start();
    let mut game = Game::start(&site, NONE).await;
    // Black needs only a11, plays elsewhere, and White takes it and wins along that row.
    game.play("a1 b11 a2 c11 a3 d11 a4 e11 a5 f11 a6 g11 a7 h11 a8 i11 a9 j11 a10 k11 k1 a11")
        .await;
    game.result().await;
    let (player, other) = (&game.black.guest, &game.white.guest);
    let mut review = NONE;
    until("the review", async || {
        review = site.get_as(player, &format!("{}/review?known=22", game.path())).await;
        review["done"] == true
    })
    .await;
    let lost = review["turning_points"]
        .as_array()
        .unwrap()
        .iter()
        .find(|point| point["decisive"] == true)
        .unwrap();
    assert_eq!(
        (&lost["ply"], &lost["reason"]["kind"], &lost["reason"]["cells"]),
        (&json!(20), &json!("threat"), &json!(["a11"]))
    );
    assert_eq!(
        site.get_as(other, &format!("{}/review", game.path())).await["turning_points"],
        review["turning_points"]
    );

    let id = &review["puzzles"]
        .as_array()
        .unwrap()
        .iter()
        .find(|puzzle| puzzle["ply"] == 20)
        .unwrap()["id"];
    assert_eq!(site.ask(other, &format!("GET puzzles/{id}"), NONE).await["code"], "unknown_puzzle");
    assert_eq!(site.ask(player, "GET puzzles/next", NONE).await["game"], game.id);
    let days_to_go = async || {
        let today = site.ask(player, "GET puzzles/today", NONE).await;
        let own = today["own"].as_array().unwrap().iter().find(|own| own["id"] == *id);
        own.map(|own| own["due_in_ms"].as_u64().unwrap().div_ceil(86_400_000))
    };
    solve(&site, player, None, id).await;
    assert_eq!(days_to_go().await, Some(1));
    for days in [Some(2), Some(7), Some(21), None] {
        run_sql(&site, "UPDATE own_puzzles SET due_at = now()").await;
        for _ in 0..2 {
            assert_eq!(
                site.ask(player, &format!("POST puzzles/{id}/moves"), json!({"moves": ["a11"]}))
                    .await["verdict"],
                "solved"
            );
            assert_eq!(days_to_go().await, days);
        }
    }
}

#[tokio::test]
async fn only_a_first_try_is_rated_and_the_next_puzzle_is_new_and_fits() {
    let site = Site::start();
    let (solver, prompter) = (site.guest().await, site.guest().await);
    let first = site.ask(&solver, "GET puzzles/next?theme=ladder", NONE).await;
    assert!(first["theme"] == "ladder" && first["size"].as_u64() < Some(10), "{first}");
    let rating = async |guest| site.ask(guest, "GET puzzles/today", NONE).await["rating"].as_i64();
    solve(&site, &solver, Some(&prompter), &first["id"]).await;
    let (won, lost) = (rating(&solver).await, rating(&prompter).await);
    assert!(won > Some(800) && lost < Some(800), "{won:?} and {lost:?}");
    solve(&site, &solver, None, &first["id"]).await;
    assert_eq!(rating(&solver).await, won);
    assert_eq!(site.ask(&solver, "GET me/profile", NONE).await["puzzles_solved"], 1);

    run_sql(&site, "UPDATE solvers SET rating = 2500").await;
    let hardest = site.ask(&solver, "GET puzzles/next", NONE).await;
    assert!(
        hardest["grade"] == 5 && shipped().iter().any(|puzzle| hardest["id"] == puzzle.id),
        "{hardest}"
    );
    let themes = site.ask(&solver, "GET puzzles", NONE).await["themes"].take();
    assert_eq!(
        themes.as_array().unwrap().iter().flat_map(|theme| theme["total"].as_u64()).sum::<u64>(),
        themed().len() as u64
    );
    assert_eq!(themes[2]["solved"], 1);
}

#[tokio::test]
async fn a_daily_puzzle_adds_to_the_streak_once_a_day_and_a_missed_day_ends_it() {
    let site = Site::start();
    let solver = site.guest().await;
    let today = async || site.ask(&solver, "GET puzzles/today", NONE).await;
    for (days_later, before, after) in [(0, 0, 1), (0, 1, 1), (1, 1, 2), (2, 0, 1)] {
        sqlx::query("UPDATE solvers SET streak_day = streak_day - $1")
            .bind(days_later)
            .execute(&mut site.database().await)
            .await
            .unwrap();
        assert_eq!(today().await["streak"], before);
        solve(&site, &solver, None, &today().await["easy_daily"]).await;
        assert_eq!(today().await["streak"], after);
    }
}
