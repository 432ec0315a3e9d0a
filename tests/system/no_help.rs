//! Every way to the engine is shut for a player in a live game, and for a ranked game's position.

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::harness::*;
use crate::study::{position, post, resigned};

const RANKED: &str = "f6 d7 c2 e9 g3 h8 b10 a4";
const ROTATED: &str = "f6 h5 i10 g3 e9 d4 j2 k8";

fn play_bot(moves: &str) -> Value {
    let moves: Vec<_> = moves.split_whitespace().collect();
    json!({"type": "play_bot", "level": 1, "color": "black", "moves": moves})
}

/// The code with which both of the study board's questions are refused, or null.
async fn study(site: &Site, guest: &Guest, moves: &str) -> Value {
    let ask = async |path| post(site, guest, path, position(11, moves)).await.body["code"].take();
    let code = ask("study/evaluation").await;
    assert_eq!(ask("study/connections").await, code);
    code
}

#[tokio::test]
async fn a_player_in_a_game_with_a_person_gets_nothing_from_the_engine_until_it_ends() {
    let site = Site::start();
    let earlier = resigned(&site, "a1 a2").await;
    let (mut tab, mut friend) = (site.tab().await, site.tab().await);
    let me = tab.guest.clone();
    tab.send(play_bot("")).await;
    let over = tab.started().await["id"].take();
    tab.send(json!({"type": "resign", "game": over})).await;
    tab.send(play_bot("")).await;
    let waiting = tab.started().await["id"].take();
    let code = tab.invite("black", Value::Null).await;
    friend.send(json!({"type": "accept_invite", "code": code})).await;
    let live = tab.started().await["id"].take();

    let first_move = json!({"type": "move", "game": waiting, "ply": 0, "cell": "f6"});
    let about = |kind, game| json!({"type": kind, "game": game});
    for message in
        [play_bot(""), first_move.clone(), about("hint", &waiting), about("rematch", &over)]
    {
        assert_eq!(tab.refusal(message).await, "in_live_game");
    }
    assert_eq!(study(&site, &me, "").await, "in_live_game");
    assert_eq!(study(&site, &friend.guest, "").await, "in_live_game");
    let review = site.get_as(&me, &format!("{}/review", earlier.path())).await;
    assert_eq!(review["code"], "in_live_game");
    let puzzle = crate::puzzles::of_grade(1);
    for (path, moves) in [("moves", &puzzle.solutions[..1]), ("hint", &[])] {
        let path = format!("puzzles/{}/{path}", puzzle.id);
        let answer = post(&site, &me, &path, json!({"moves": moves})).await;
        assert_eq!((answer.status, &answer.body["code"]), (403, &json!("in_live_game")));
    }

    tab.send(about("resign", &live)).await;
    tab.next_where("game_over", |over| over["game"] == live).await;
    assert_eq!(study(&site, &me, "").await, Value::Null);
    tab.send(first_move).await;
    tab.next_where("moved", |moved| moved["ply"] == 1).await;
}

#[tokio::test]
async fn signing_in_during_a_game_does_not_open_the_engine() {
    let site = Site::start();
    site.account("Ada").await;
    let game = Game::start(&site, Value::Null).await;
    let credentials = json!({"name": "Ada", "password": PASSWORD});
    let ada = post(&site, &game.black.guest, "sessions", credentials).await.guest();
    Tab::open(&site, &ada).await.watch(&game.id).await;
    assert_eq!(study(&site, &ada, "").await, "in_live_game");
}

#[tokio::test]
async fn nobody_gets_help_with_a_ranked_games_position_even_after_a_restart() {
    let mut site = Site::start();
    let (mut game, _) = crate::ranked::newcomers(&site).await;
    let mut friend = site.tab().await;
    let guest = friend.guest.clone();
    let copy = resigned(&site, &format!("{RANKED} k1 k2 k3")).await;
    let mut mirror = async |moves| {
        friend.send(play_bot(moves)).await;
        friend.started().await["id"].take()
    };
    let (level, behind) = (mirror(RANKED).await, mirror("f6 d7 c2 e9 g3 h8").await);

    game.play("f6 d7 c2 e9").await;
    assert_eq!(study(&site, &guest, "f6 d7 c2 e9").await, Value::Null);
    game.play("g3 h8 b10 a4").await;
    for moves in [RANKED, ROTATED, &format!("{RANKED} k11"), &format!("{ROTATED} a1")] {
        assert_eq!(study(&site, &guest, moves).await, "position_in_play", "{moves}");
    }
    assert_eq!(study(&site, &guest, "f6 d7 c3 e9 g3 h8 b10 a4").await, Value::Null);
    for message in [
        play_bot(ROTATED),
        json!({"type": "hint", "game": level}),
        json!({"type": "move", "game": level, "ply": 8, "cell": "k11"}),
        json!({"type": "move", "game": behind, "ply": 6, "cell": "b10"}),
    ] {
        assert_eq!(friend.refusal(message).await, "position_in_play");
    }
    let review = site.get_as(&guest, &format!("{}/review", copy.path())).await;
    assert_eq!(review["code"], "position_in_play");

    site.restart(Signal::SIGKILL);
    assert_eq!(study(&site, &guest, RANKED).await, "position_in_play");
    assert_eq!(study(&site, &game.white.guest, "").await, "in_live_game");
    let mut black = game.black.another(&site).await;
    black.watch(&game.id).await;
    black.send(game.says("resign")).await;
    black.next("game_over").await;
    assert_eq!(study(&site, &guest, RANKED).await, Value::Null);
}

#[tokio::test]
async fn a_casual_games_position_stays_open_to_spectators() {
    let site = Site::start();
    let mut game = Game::start(&site, Value::Null).await;
    game.play(RANKED).await;
    assert_eq!(study(&site, &site.guest().await, RANKED).await, Value::Null);
}

#[tokio::test(flavor = "multi_thread")]
async fn other_nodes_refuse_too_even_one_that_joins_during_the_game() {
    let (database, nats) = (ProxiedDatabase::start().await, Nats::start());
    let flags = ["--database-url", &database.url, "--nats-url", &nats.url()];
    let home = Site::start_with(&flags);
    let (mut game, _) = crate::ranked::newcomers(&home).await;
    game.play(RANKED).await;
    let other = Site::start_with(&flags);
    let (guest, player) = (other.guest().await, game.white.guest.clone());
    let answers = async |guest, moves, code: Value| {
        let ask = || post(&other, guest, "study/connections", position(11, moves));
        until("the other node to agree", async || ask().await.body["code"] == code).await;
    };
    answers(&guest, RANKED, json!("position_in_play")).await;
    assert_eq!(study(&other, &player, "").await, "in_live_game");

    game.play("k1 k2").await;
    answers(&guest, "f6 d7 c2 e9 g3 h8 b10 a4 k1 k2", json!("position_in_play")).await;
    game.black.send(game.says("resign")).await;
    game.result().await;
    answers(&player, "", Value::Null).await;
}
