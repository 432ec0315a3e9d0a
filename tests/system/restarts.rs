use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::harness::*;

#[tokio::test]
async fn a_game_is_finished_after_the_server_is_killed_in_the_middle_of_it() {
    let mut site = Site::start();
    let mut game = Game::start(&site, clock(300, 3)).await;
    let (before, after) = BLACK_WINS.split_at(BLACK_WINS.find("a6").unwrap());
    let last = game.play(before).await;

    site.restart(Signal::SIGKILL);

    let waiting = site.get(&game.path()).await;
    assert_eq!(waiting["moves"], json!(before.split_whitespace().collect::<Vec<_>>()));
    assert_eq!(waiting["remaining_ms"], last["remaining_ms"]);
    assert_eq!((&waiting["paused"], &waiting["running"]), (&json!("reconnecting"), &Value::Null));

    game.white = game.white.another(&site).await;
    assert_eq!(game.white.watch(&game.id).await["running"], Value::Null);
    game.black = game.black.another(&site).await;
    assert_eq!(game.black.hello["games"], json!([game.id]));
    assert_eq!(game.black.watch(&game.id).await["running"], "black");
    game.play(after).await;
    let won = json!({"winner": "black", "reason": "connection"});
    assert_eq!(game.result().await, won);

    site.restart(Signal::SIGKILL);
    let replayed = site.tab().await.watch(&game.id).await;
    assert_eq!((&replayed["result"], replayed["moves"].as_array().unwrap().len()), (&won, 21));
}

#[tokio::test]
async fn a_guest_and_their_invite_outlive_a_restart() {
    let mut site = Site::start();
    let mut inviter = site.tab().await;
    let code = inviter.invite("white", Value::Null).await;
    site.restart(Signal::SIGTERM);
    assert_eq!(site.get_as(&inviter.guest, "/api/v1/me").await, inviter.guest.player);

    let mut friend = site.tab().await;
    friend.send(json!({"type": "accept_invite", "code": code})).await;
    let game = friend.started().await;
    assert_eq!(inviter.another(&site).await.hello["games"], json!([game["id"]]));
    assert_eq!(
        site.get_as(&inviter.guest, "/api/v1/me/games").await[0]["white"],
        inviter.guest.player
    );
}

#[tokio::test]
async fn ctrl_c_and_sigterm_close_sockets_and_stop_postgres() {
    for signal in [Signal::SIGINT, Signal::SIGTERM] {
        let mut site = Site::start();
        let mut game = Game::start(&site, clock(300, 3)).await;
        game.play("f6 d7").await;
        assert!(site.postgres_pid_file().exists());
        assert!(site.stop(signal).success());
        assert!(!site.postgres_pid_file().exists());
        game.black.assert_closed().await;
    }
}
