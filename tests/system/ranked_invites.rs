//! Rated games against a chosen opponent.

use serde_json::{Value, json};

use crate::harness::*;

const NONE: Value = Value::Null;

#[tokio::test]
async fn colours_even_out_and_one_pair_can_move_a_rating_only_so_far_in_a_week() {
    let site = Site::start();
    let (mut ada, mut bob) = (site.account("Ada").await, site.account("Bob").await);
    let mut play = async |ada_wins: bool| {
        ada.send(json!({"type": "challenge", "player": "Bob", "color": "black", "clock": clock(60, 1), "ranked": true})).await;
        let invite = bob.next("challenged").await["invite"].take();
        assert_eq!((&invite["ranked"], &invite["color"]), (&json!(true), &json!("random")));
        bob.send(json!({"type": "accept_invite", "code": invite["code"]})).await;
        let game = ada.started().await;
        let loser = if ada_wins { &mut bob } else { &mut ada };
        loser.send(json!({"type": "resign", "game": game["id"]})).await;
        loser.next_where("game_over", |over| over["game"] == game["id"]).await;
        game["black"]["name"] == "Ada"
    };
    let rating = async || site.get("/api/v1/players/Bob").await["rating"].as_i64().unwrap();
    let mut as_black = 0;
    for _ in 0..6 {
        as_black += usize::from(play(true).await);
    }
    assert_eq!((as_black, rating().await), (3, 1_440));

    sqlx::raw_sql("UPDATE results SET ended_at = ended_at - interval '8 days'")
        .execute(&mut site.database().await)
        .await
        .unwrap();
    play(true).await;
    let lower = rating().await;
    play(false).await;
    assert!(lower < 1_440 && rating().await > lower);
}

#[tokio::test]
async fn a_ranked_invite_needs_two_accounts_a_clock_the_empty_board_and_the_public_eye() {
    let site = Site::start();
    let (mut ada, mut guest) = (site.account("Ada").await, site.tab().await);
    let invite = |field: &str, value: Value| {
        let mut invite = json!({"type": "create_invite", "clock": clock(300, 5), "ranked": true});
        invite[field] = value;
        invite
    };
    for (field, value, code) in [
        ("clock", NONE, "invalid_clock"),
        ("position", json!({"black": ["f6"], "to_move": "white"}), "invalid_position"),
        ("private", json!(true), "invalid_message"),
    ] {
        assert_eq!(ada.refusal(invite(field, value)).await, code);
    }
    assert_eq!(guest.refusal(invite("private", NONE)).await, "account_required");
    ada.send(invite("private", NONE)).await;
    let code = ada.next("invite_created").await["code"].take();
    assert_eq!(
        guest.refusal(json!({"type": "accept_invite", "code": code})).await,
        "account_required"
    );
}
