//! Three real servers as one site. `faults` breaks them under load.

use std::time::Instant;

use nix::sys::signal::Signal;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

struct Trio {
    nodes: [Site; 3],
    nats: Nats,
    database: ProxiedDatabase,
}

impl Trio {
    /// Returns once the nodes have heard from each other.
    async fn start() -> Trio {
        let (database, nats) = (ProxiedDatabase::start().await, Nats::start());
        let flags = ["--database-url", &database.url, "--nats-url", &nats.url()];
        let nodes = [(); 3].map(|()| Site::start_with(&flags));
        let all_count = async |online: usize| {
            for node in &nodes {
                let agrees = async || node.get("/api/v1/lobby").await["online"] == online;
                until("the nodes to agree on who is online", agrees).await;
            }
        };
        let visitors = tokio::join!(nodes[0].tab(), nodes[1].tab(), nodes[2].tab());
        all_count(3).await;
        drop(visitors);
        all_count(0).await;
        Trio { nodes, nats, database }
    }

    /// A game with Black on the second node, which owns it, and White on the third.
    async fn game(&self) -> Game {
        let (mut black, mut white) = (self.nodes[1].tab().await, self.nodes[2].tab().await);
        let code = white.invite("white", clock(300, 5)).await;
        black.send(json!({"type": "accept_invite", "code": code})).await;
        let id = black.started().await["id"].take();
        assert_eq!(white.started().await["id"], id);
        assert_eq!(self.owner().await, 1);
        Game { id, black, white, ply: 0 }
    }

    async fn scalar(&self, query: &'static str) -> String {
        sqlx::query_scalar(query).fetch_one(&mut self.database.direct().await).await.unwrap()
    }

    /// The index of the node that owns the only unfinished game. They started in order.
    async fn owner(&self) -> usize {
        let query = "SELECT count(*)::text FROM nodes, games, nodes AS own
                     WHERE ended_at IS NULL AND own.id = owner AND nodes.started_at < own.started_at";
        self.scalar(query).await.parse().unwrap()
    }

    /// Both players come back on the first node, once the game goes on there.
    async fn rejoin(&self, game: &mut Game) -> Value {
        let mut snapshot = Value::Null;
        until("the game to go on", async || {
            for tab in [&mut game.black, &mut game.white] {
                *tab = tab.another(&self.nodes[0]).await;
            }
            let watched =
                game.black.try_watch(&game.id).await.and(game.white.try_watch(&game.id).await);
            snapshot = watched.unwrap_or_default();
            snapshot["paused"].is_null()
                && snapshot["present"] == json!({"black": true, "white": true})
        })
        .await;
        snapshot
    }
}

fn seek(ranked: bool) -> Value {
    json!({"type": "seek", "ranked": ranked, "clock": clock(300, 5)})
}

#[tokio::test(flavor = "multi_thread")]
async fn players_and_watchers_on_different_nodes_share_the_queue_the_counts_and_the_game() {
    let trio = Trio::start().await;
    let [first, second, third] = &trio.nodes;
    let (mut ada, mut bo) = (second.account("Ada").await, third.account("Bo").await);
    let (mut watcher, mut ada_again) = (first.tab().await, ada.another(third).await);
    ada.send(seek(true)).await;
    for tab in [&mut watcher, &mut bo] {
        tab.next_where("lobby", |lobby| lobby["online"] == 3 && lobby["matching"] == 1).await;
    }

    bo.send(seek(true)).await;
    let (game, _) = (ada.started().await, bo.started().await);
    assert_eq!(ada_again.next("game_listed").await["unclaimed"], false);
    ada_again.assert_no("game_started").await;
    let (black, white) = if game["black"]["name"] == "Ada" { (ada, bo) } else { (bo, ada) };
    let mut game = Game { id: game["id"].clone(), black, white, ply: 0 };
    assert_ne!(trio.owner().await, 0, "a game lives with a player, not with the queue");

    watcher.watch(&game.id).await;
    let moved = game.play("a1 b1").await;
    watcher.next_where("moved", |message| *message == moved).await;
    watcher.send(json!({"type": "ping"})).await;
    watcher.next_where("heartbeat", |beat| beat["games"][game.id.as_str().unwrap()] == 2).await;
    assert_eq!(watcher.refusal(game.says("resign")).await, "not_a_player");
    for node in &trio.nodes {
        assert_eq!(node.get(&game.path()).await["watchers"], 1);
        assert_eq!(node.get("/api/v1/games").await["live"][0]["id"], game.id);
    }

    game.play(&BLACK_WINS[6..]).await;
    assert_eq!(game.result().await["reason"], "connection");
    ada_again.next("game_unlisted").await;
    game.black.send(game.says("rematch")).await;
    game.white.send(game.says("rematch")).await;
    assert_eq!(game.black.started().await["id"], game.white.started().await["id"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn invites_new_names_sign_outs_and_deletion_reach_every_node() {
    let trio = Trio::start().await;
    let [first, second, third] = &trio.nodes;
    let (mut black, mut white) = (second.tab().await, third.tab().await);
    let code = black.invite("black", json!(null)).await;
    white.send(json!({"type": "accept_invite", "code": code})).await;
    let id = black.started().await["id"].take();
    white.started().await;
    let mut game = Game { id, black, white, ply: 0 };
    game.play("f6 d7").await;

    let credentials = json!({"name": "Ada", "password": PASSWORD});
    let guest = &game.black.guest.cookie;
    let ada =
        first.call(Method::POST, "/api/v1/accounts", guest, credentials.clone()).await.guest();
    game.black.next("registered").await;
    game.white.next_where("game", |message| message["game"]["black"]["name"] == "Ada").await;

    let mut elsewhere = Tab::open(third, &ada).await;
    first.call(Method::DELETE, "/api/v1/sessions", &ada.cookie, Value::Null).await;
    game.black.assert_closed().await;
    elsewhere.assert_closed().await;

    let ada = first.call(Method::POST, "/api/v1/sessions", "", credentials.clone()).await.guest();
    assert_eq!(
        first.call(Method::DELETE, "/api/v1/me", &ada.cookie, credentials).await.status,
        204
    );
    let result = game.white.next("game_over").await["result"].take();
    assert_eq!(result, json!({"winner": "white", "reason": "resignation"}));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_killed_nodes_game_goes_on_elsewhere_with_its_moves_and_its_time() {
    let mut trio = Trio::start().await;
    let mut game = trio.game().await;
    let moved = game.play("f6 d7 e5 c3").await;
    trio.nodes[trio.owner().await].stop(Signal::SIGKILL);
    game.white.assert_closed().await;

    // Black is to move and has not come back, so the takeover has cost exactly nothing.
    let owned = "SELECT count(*)::text FROM games JOIN nodes ON nodes.id = owner";
    until("the takeover", async || {
        trio.scalar("SELECT count(*)::text FROM nodes").await == "2"
            && trio.scalar(owned).await == "1"
    })
    .await;
    let waiting = trio.nodes[0].get(&game.path()).await;
    assert_eq!(waiting["remaining_ms"], moved["remaining_ms"], "{waiting}");

    let came_back_at = Instant::now();
    let resumed = trio.rejoin(&mut game).await;
    assert_eq!(resumed["moves"], json!(["f6", "d7", "e5", "c3"]));
    let left = |message: &Value| message["remaining_ms"]["black"].as_u64().unwrap();
    let charged = u128::from(left(&moved) - left(&resumed));
    assert!(charged <= came_back_at.elapsed().as_millis() + 1, "{resumed}");
    game.play("g7 h8").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_frozen_node_that_was_replaced_writes_nothing_whether_or_not_its_game_has_ended() {
    for ended in [false, true] {
        let trio = Trio::start().await;
        let mut game = trio.game().await;
        game.play("f6 d7").await;
        let frozen = &trio.nodes[trio.owner().await];
        let mut left_behind = [game.black.another(frozen).await, game.black.another(frozen).await];
        frozen.freeze();
        // These wait in the kernel, and are the first thing that the node sees when it wakes.
        left_behind[0].send(game.move_at(2, "k11")).await;
        left_behind[1].send(game.says("resign")).await;

        trio.rejoin(&mut game).await;
        if ended {
            game.white.send(game.says("resign")).await;
            game.result().await;
        }
        let everything = "SELECT (SELECT json_agg(games) FROM games)::text
                              || coalesce((SELECT json_agg(game_events) FROM game_events)::text, '')";
        settled(&mut trio.database.direct().await).await;
        let before = trio.scalar(everything).await;
        frozen.signal(Signal::SIGCONT);
        for tab in &mut left_behind {
            tab.assert_closed().await;
        }
        let rejoined = async || trio.scalar("SELECT count(*)::text FROM nodes").await == "3";
        until("the node to join again", rejoined).await;
        assert_eq!(trio.scalar(everything).await, before);
        frozen.comes_back().await;
        until("the node to reach the game", async || frozen.status(&game.path()).await == 200)
            .await;
        assert_eq!(frozen.get(&game.path()).await["moves"], json!(["f6", "d7"]));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_sign_out_while_nats_is_away_takes_effect_when_it_is_back() {
    let mut trio = Trio::start().await;
    let mut ada = trio.nodes[1].account("Ada").await;
    trio.nats.kill();
    until("the node to be unready", async || trio.nodes[0].status("/readyz").await == 503).await;
    trio.nodes[0].call(Method::DELETE, "/api/v1/sessions", &ada.guest.cookie, Value::Null).await;
    trio.nats.start_again();
    ada.assert_closed().await;
    until("the node to be ready", async || trio.nodes[0].status("/readyz").await == 200).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_second_server_is_refused_with_the_reason_unless_both_use_nats() {
    let (database, nats) = (ProxiedDatabase::start().await, Nats::start());
    let (alone, nats_url) = (["--database-url", &database.url], nats.url());
    let shared = [&alone[..], &["--nats-url", &nats_url]].concat();
    let refusal = async |flags: &[&str]| {
        let output = server_command(Site::PROGRAM).args(flags).output().unwrap();
        assert!(!output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };

    let mut first = Site::start_with(&alone);
    for flags in [&alone[..], &shared] {
        assert!(refusal(flags).await.contains("It runs without NATS"));
    }
    Game::start(&first, json!(null)).await.play("f6").await;
    first.stop(Signal::SIGKILL);

    let _node = Site::start_with(&shared);
    assert!(refusal(&alone).await.contains("Give this one the same --nats-url"));
    let wrong = nats_url.replace("p%40ss", "a-wrong-secret");
    let said = refusal(&[&alone[..], &["--nats-url", &wrong]].concat()).await;
    assert!(said.contains("cannot connect to NATS") && !said.contains("secret"), "{said}");
}

#[tokio::test(flavor = "multi_thread")]
async fn friends_challenges_chat_courtesies_and_a_ban_reach_every_node() {
    let trio = Trio::start().await;
    let [first, second, third] = &trio.nodes;
    let (mut ada, mut bo, moderator) =
        (second.account("Ada").await, third.account("Bo").await, first.account("Mo").await);
    first.relate(&ada, &bo, json!("following")).await;
    until("Bo to be seen", async || {
        first.get_as(&ada.guest, "/api/v1/me/contacts").await[0]["online"] == true
    })
    .await;

    ada.challenge("Bo", clock(300, 5)).await;
    let code = bo.next("challenged").await["invite"]["code"].take();
    bo.send(json!({"type": "accept_invite", "code": code})).await;
    bo.started().await;
    let mut game = Game { id: ada.started().await["id"].take(), black: ada, white: bo, ply: 0 };
    game.play("f6 d7 e5").await;
    game.black.send(json!({"type": "chat", "game": game.id, "text": "Oops"})).await;
    game.black.send(game.says("give_time")).await;
    game.black.send(game.says("ask_takeback")).await;
    game.white.next("chat").await;
    game.white.next("time_given").await;
    game.white.next_where("game", |message| message["game"]["takeback_asked_by"] == "black").await;
    game.white.send(game.says("accept_takeback")).await;
    game.black.next_where("game", |message| message["game"]["moves"] == json!(["f6", "d7"])).await;

    trio.scalar("UPDATE players SET moderator = true WHERE name = 'Mo' RETURNING name").await;
    let ban = json!({"player": game.white.guest.player["id"], "action": "ban"});
    first.call(Method::POST, "/api/v1/moderation", &moderator.guest.cookie, ban).await;
    game.white.assert_closed().await;
    assert_eq!(game.black.next("game_over").await["result"]["winner"], "black");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_correspondence_game_is_sought_across_nodes_and_outlives_its_owner() {
    let mut trio = Trio::start().await;
    let (mut ada, mut bo) = (trio.nodes[1].tab().await, trio.nodes[2].tab().await);
    let seek = json!({"type": "seek", "clock": days(3)});
    ada.send(seek.clone()).await;
    ada.next("invite_created").await;
    bo.send(seek).await;
    let turn = ada.next("turn").await;
    let (black, white) = if turn["yours"] == true { (ada, bo) } else { (bo, ada) };
    let mut game = Game { id: turn["game"].clone(), black, white, ply: 0 };
    game.black.send(game.move_at(0, "f6")).await;
    game.white.next_where("turn", |turn| turn["yours"] == true).await;

    trio.nodes[trio.owner().await].stop(Signal::SIGTERM);
    trio.rejoin(&mut game).await;
    game.ply = 1;
    game.play("d7").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_holiday_and_conditional_moves_reach_a_game_on_another_node() {
    let trio = Trio::start().await;
    let [first, second, third] = &trio.nodes;
    let mut game = Game::between(second.account("Ada").await, third.tab().await, days(3)).await;
    game.play("f6").await;
    crate::conditional_moves::give(first, &game, &game.black, 1, &["a1 b1"]).await;
    game.white.send(game.move_at(1, "a1")).await;
    game.white.next_where("moved", |moved| moved["cell"] == "b1").await;
    game.white.send(game.move_at(3, "a2")).await;
    game.white.next_where("moved", |moved| moved["cell"] == "a2").await;
    first.ask(&game.black.guest, "PUT me/holiday", json!({"days": 2})).await;
    game.white.next_where("game", |seen| seen["game"]["paused"] == "holiday").await;
}
