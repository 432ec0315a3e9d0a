//! What a moderator is shown of a player's ranked moves.

use std::time::Duration;

use hex_core::{Position, Size};
use hex_engine::Engine;
use serde_json::{Value, json};

use crate::harness::*;

#[tokio::test]
async fn someone_who_copies_the_engine_stands_out_from_others_of_their_rating() {
    let site = Site::start();
    let moderator = crate::moderation::moderator(&site).await;
    let (mut game, _) = crate::ranked::newcomers(&site).await;
    let (mut engine, mut position) = (Engine::new(0), Position::new(Size::STANDARD));
    while position.ply() < 20 {
        // Black copies the engine's move, and White plays its second choice.
        let choices = engine.assess((&position).into(), 200, Duration::MAX).choices;
        let cell = choices.get(position.ply() % 2).unwrap_or(&choices[0]).cell;
        position.play(cell).unwrap();
        game.play(&cell.to_string()).await;
    }
    game.white.send(game.says("resign")).await;
    game.result().await;

    let evidence = async |about: &Guest| {
        site.ask(
            &moderator,
            &format!("GET moderation/players/{}/fair-play", about.id()),
            Value::Null,
        )
        .await
    };
    let (black, white) = (evidence(&game.black.guest).await, evidence(&game.white.guest).await);
    assert!(
        black["player"]["choices"].as_u64() > Some(1) && black["player"]["move_ms"].is_array(),
        "{black}"
    );
    assert_eq!(
        (&black["player"]["matches"], &white["player"]["matches"]),
        (&black["player"]["choices"], &json!(0))
    );
    assert_eq!((&black["pending"], &black["peers"]["games"]), (&json!(0), &json!(0)));
    assert_eq!(evidence(&moderator).await["peers"]["matches"], black["player"]["matches"]);
}
