use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::*;

fn greeting(game: &Game) -> Value {
    json!({"type": "chat", "game": game.id, "text": "Hello!"})
}

async fn spectators(site: &Site, game: &Game, count: usize) -> Vec<Tab> {
    let guest = site.guest().await;
    let watch = async |_| {
        let mut tab = Tab::open(site, &guest).await;
        tab.watch(&game.id).await;
        tab
    };
    join_all((0..count).map(watch)).await
}

#[tokio::test]
async fn a_move_does_not_wait_for_the_chat_line_that_its_player_sent_before_it() {
    let site = Site::start();
    let mut game = Game::start(&site, clock(300, 0)).await;
    game.play("f6 d7").await;
    let mut chat = Hold::locks(&site, "LOCK chat_lines").await;
    game.black.send(greeting(&game)).await;
    chat.until_waiting(1).await;

    game.play("e5").await;
    chat.release().await;
    let is_answer = |message: &Value| message["type"] == "chat" || message["type"] == "error";
    let answer = game.black.take("the line", is_answer).await;
    assert_eq!(answer["text"], "Hello!", "the move waited until the line had failed: {answer}");
}

#[tokio::test]
async fn a_game_is_played_to_its_end_while_its_spectators_chat_is_stuck_in_the_database() {
    let site = Site::start();
    let mut game = Game::start(&site, clock(300, 0)).await;
    // More than the site has connections for such requests.
    let mut crowd = spectators(&site, &game, 8).await;
    let mut chat = Hold::locks(&site, "LOCK chat_lines IN SHARE MODE").await;
    for tab in &mut crowd {
        tab.send(greeting(&game)).await;
    }
    chat.until_waiting(1).await;

    game.play("f6 d7").await;
    game.white.send(game.says("resign")).await;
    assert_eq!(game.result().await["winner"], "black");
    chat.release().await;
    for tab in &mut crowd {
        tab.assert_no("error").await;
    }
}

/// A line must either reach the crowd without the game, or let the next move go ahead of it.
#[tokio::test]
async fn a_move_does_not_wait_until_a_crowd_has_been_sent_a_spectators_line() {
    const CROWD: usize = 200;
    let site = Site::start_with(&["--no-rate-limits"]);
    let mut game = Game::start(&site, Value::Null).await;
    let mut crowd = spectators(&site, &game, CROWD).await;
    let readers = async |crowd: &mut [Tab]| {
        let told = join_all(crowd.iter_mut().map(|tab| tab.has_been_sent("chat"))).await;
        told.into_iter().filter(|&told| told).count()
    };
    // An uncommitted row with a move's key holds up that move alone, until it is rolled back.
    let hold_move = async |seq: u32| {
        let id = game.id.as_str().unwrap();
        let row = format!("INSERT INTO game_events (game, seq, cell) VALUES ('{id}', {seq}, 'a1')");
        Hold::locks(&site, &row).await
    };
    let (mut first, mut second) = (hold_move(1).await, hold_move(2).await);

    // While the game is busy with one move, a line and then the next move arrive.
    game.black.send(game.move_at(0, "f6")).await;
    first.until_waiting(1).await;
    crowd[0].send(greeting(&game)).await;
    crowd[0].assert_none_yet("error").await;
    game.white.send(game.move_at(1, "d7")).await;
    game.white.assert_none_yet("error").await;
    let without_the_game = readers(&mut crowd[1..]).await;

    drop(first);
    game.black.next("moved").await;
    second.until_waiting(1).await;
    let before_the_move = readers(&mut crowd).await;
    assert!(
        without_the_game > 0 || before_the_move < CROWD,
        "the game sent the line to all {CROWD} spectators before it took the next move"
    );

    drop(second);
    assert_eq!(game.black.next("moved").await["cell"], "d7");
    for tab in &mut crowd {
        assert_eq!(tab.next("chat").await["text"], "Hello!");
    }
}
