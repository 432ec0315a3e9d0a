//! The limits on connections, sockets, requests and patience. Those on messages are in `refusals`.

use std::process::Command;

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use reqwest::Method;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::harness::*;

/// Sends `request` as it is, and reads until the server closes the connection.
async fn raw(site: &Site, request: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(&site.address).await.unwrap(), Vec::new());
    let (mut reader, mut writer) = stream.split();
    // A server that closes with input unread resets the connection, which fails both.
    let exchange = async {
        tokio::join!(writer.write_all(request.as_bytes()), reader.read_to_end(&mut answer))
    };
    let _ = soon("the server to close", exchange).await;
    String::from_utf8(answer).unwrap()
}

/// `count` requests in one go, each with the header lines that `headers` gives for its number.
async fn burst(site: &Site, line: &str, count: usize, headers: impl Fn(usize) -> String) -> String {
    let request = |number| {
        let last = if number + 1 == count { "connection: close\r\n" } else { "" };
        format!("{line} HTTP/1.1\r\nhost: hex.test\r\n{}{last}\r\n", headers(number))
    };
    raw(site, &(0..count).map(request).collect::<String>()).await
}

#[tokio::test]
async fn a_classroom_behind_one_address_meets_no_limit() {
    let site = Site::start();
    let pupil = async |name: String| {
        let guest = site.guest().await;
        let mut tabs = Vec::new();
        for page in ["/", "/rules", "/leaderboard"] {
            for path in [page, "/api/v1/lobby", "/api/v1/games", "/api/v1/leaderboard"] {
                assert_eq!(site.status(path).await, 200, "{path}");
            }
            tabs.push(Tab::open(&site, &guest).await);
        }
        let credentials = json!({"name": name, "password": PASSWORD});
        site.call(Method::POST, "/api/v1/accounts", &guest.cookie, credentials).await.guest();
        tabs
    };
    let pair = async |number| {
        let (mut one, mut other) =
            tokio::join!(pupil(format!("Ada {number}")), pupil(format!("Bo {number}")));
        let mut game = Game::between(one.remove(0), other.remove(0), Value::Null).await;
        game.play("f6 d7").await;
        (game, one, other)
    };
    let _room = join_all((0..30).map(pair)).await;
    assert_eq!(site.get("/api/v1/lobby").await["online"], 60);
}

#[tokio::test]
async fn new_guests_are_limited_by_an_address_that_only_a_trusted_proxy_can_forward() {
    let claim =
        |number: usize| format!("x-forwarded-for: 10.0.{}.{}\r\n", number / 256, number % 256);
    let direct = Site::start();
    let answers = burst(&direct, "POST /api/v1/guests", 1_001, claim).await;
    assert_eq!(answers.matches("200 OK").count(), 1_000);
    assert!(answers.contains("429") && answers.contains("too many new guests from your address"));

    // The proxy adds the last entry. Those before it are the client's own claims.
    let proxied = Site::start_with(&["--trusted-proxies", "127.0.0.1"]);
    let forwarded =
        |number| format!("{}x-forwarded-for: 192.0.2.{}\r\n", claim(number), number / 1_001);
    let answers = burst(&proxied, "POST /api/v1/guests", 1_002, forwarded).await;
    let statuses: Vec<_> =
        answers.split("HTTP/1.1 ").skip(1_000).map(|answer| &answer[..3]).collect();
    assert_eq!(statuses, ["200", "429", "200"]);
}

#[tokio::test]
async fn a_proxy_may_be_a_range_and_may_add_the_clients_port() {
    let site = Site::start_with(&["--trusted-proxies", "::1,127.0.0.0/8"]);
    let forwarded = |number: usize| {
        let client = ["192.0.2.7:4711", "[2001:db8::1]:80", "[2001:db8:1::1]"]
            .get(number.wrapping_sub(1_000));
        format!("x-forwarded-for: {}\r\n", client.unwrap_or(&"192.0.2.7"))
    };
    let answers = burst(&site, "POST /api/v1/guests", 1_003, forwarded).await;
    let statuses: Vec<_> =
        answers.split("HTTP/1.1 ").skip(1_000).map(|answer| &answer[..3]).collect();
    assert_eq!(statuses, ["200", "429", "200", "200"]);
}

#[tokio::test]
async fn one_address_cannot_hold_all_of_the_databases_connections() {
    let site = Site::start_with(&["--trusted-proxies", "127.0.0.1"]);
    site.account("Ada").await;
    let get = async |from: &str, path| {
        site.request(Method::GET, path)
            .header("x-forwarded-for", from)
            .send()
            .await
            .unwrap()
            .status()
    };
    let mut hold = Hold::locks(&site, "LOCK tallies").await;
    let crawl =
        futures_util::future::join_all((0..20).map(|_| get("192.0.2.1", "/api/v1/players/Ada")));
    let other = async {
        hold.until_waiting(6).await;
        assert_eq!(get("192.0.2.2", "/api/v1/leaderboard").await, 200);
        assert_eq!(hold.waiting().await, 6);
        hold.release().await;
    };
    assert_eq!(tokio::join!(crawl, other).0, [200; 20]);
}

#[tokio::test]
async fn sixty_imports_at_one_instant_from_one_address_are_all_served() {
    let site = Site::start();
    let import = async |_| {
        site.request(Method::POST, "/api/v1/records/parse")
            .body("c2 f6")
            .send()
            .await
            .unwrap()
            .status()
    };
    assert_eq!(futures_util::future::join_all((0..60).map(import)).await, [200; 60]);
}

#[tokio::test]
async fn the_rate_of_chat_does_not_depend_on_the_wall_clock() {
    let site = Site::start();
    let mut game = Game::start(&site, Value::Null).await;
    let from_the_future = "INSERT INTO chat_lines (game, author, seated, text, said_at)
                           SELECT id, black, true, 'Hi', now() + '1 hour' FROM games, generate_series(1, 9)";
    sqlx::raw_sql(from_the_future).execute(&mut site.database().await).await.unwrap();
    game.black.send(json!({"type": "chat", "game": game.id, "text": "Hello!"})).await;
    game.black.assert_no("error").await;
}

#[tokio::test]
async fn a_flood_of_requests_is_refused_while_health_checks_pass() {
    let site = Site::start();
    let mut allowed = 0;
    until("a refusal", async || {
        let answers = burst(&site, "GET /api/v1/lobby", 1_000, |_| String::new()).await;
        allowed += answers.matches("200 OK").count();
        answers.contains("rate_limited")
    })
    .await;
    assert!(allowed >= 3_000, "{allowed}");
    assert_eq!(
        burst(&site, "GET /readyz", 500, |_| String::new()).await.matches("200 OK").count(),
        500
    );
}

#[tokio::test]
async fn sockets_are_limited_for_a_player_and_for_an_address() {
    let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum }).unwrap();
    let site = Site::start_with(&["--trusted-proxies", "127.0.0.1"]);
    let open = async |guest: &Guest, from| {
        Tab::handshake(&site, &[("cookie", &guest.cookie), ("x-forwarded-for", from)]).await
    };
    let mut sockets = Vec::new();
    for _ in 0..30 {
        let guest = site.guest().await;
        sockets.extend(
            join_all((0..40).map(|_| open(&guest, "192.0.2.1")))
                .await
                .into_iter()
                .map(Result::unwrap),
        );
        assert_eq!(open(&guest, "192.0.2.2").await.err(), Some(429));
        // So that none is closed for its silence on a slow machine.
        for socket in &mut sockets {
            socket
                .send(tokio_tungstenite::tungstenite::Message::Pong(Default::default()))
                .await
                .unwrap();
        }
    }
    let late = site.guest().await;
    assert_eq!(open(&late, "192.0.2.1").await.err(), Some(429));
    assert!(open(&late, "192.0.2.2").await.is_ok());
    sockets.pop();
    until("a free place", async || open(&late, "192.0.2.1").await.is_ok()).await;
}

#[tokio::test]
async fn a_site_that_is_short_of_files_says_that_it_is_full_and_its_games_go_on() {
    let site = Site::start_custom(|folder| {
        let server = server_command(Site::PROGRAM);
        let mut command = Command::new("sh");
        command
            .env_clear()
            .envs(server.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command.args([
            "-c",
            "ulimit -n 200 && exec \"$@\"",
            "sh",
            Site::PROGRAM,
            "serve",
            "--no-rate-limits",
        ]);
        command.arg("--data-dir").arg(folder);
        command
    });
    let mut game = Game::start(&site, Value::Null).await;
    let (cookie, mut sockets) = (game.black.guest.cookie.clone(), Vec::new());
    let refusal = loop {
        match Tab::handshake(&site, &[("cookie", &cookie)]).await {
            Ok(socket) => sockets.push(socket),
            Err(status) => break status,
        }
    };
    assert_eq!((refusal, sockets.len() + 2), (503, 95));
    assert_eq!(site.status("/").await, 200);

    let mut idle = Vec::new();
    until("a refusal", async || {
        idle.push(TcpStream::connect(&site.address).await.unwrap());
        let answer = raw(&site, "GET / HTTP/1.1\r\nconnection: close\r\n\r\n").await;
        answer.starts_with("HTTP/1.1 503") && answer.contains("site_full")
    })
    .await;
    game.play("f6 d7").await;
    drop(idle);
    until("room", async || site.status("/").await == 200).await;
}

#[tokio::test]
async fn requests_that_are_too_large_or_too_slow_and_sockets_that_are_silent_are_dropped() {
    let site = Site::start();
    let post = |length: usize, body: &str| {
        format!(
            "POST /api/v1/sessions HTTP/1.1\r\nconnection: close\r\ncontent-length: {length}\r\n\r\n{body}"
        )
    };
    assert!(raw(&site, &post(32_768, &" ".repeat(32_768))).await.contains("malformed_json"));
    assert!(raw(&site, &post(32_769, &" ".repeat(32_769))).await.contains("message_too_large"));
    let endless = format!("GET / HTTP/1.1\r\ncookie: {}", "x".repeat(65_536 - 24));
    assert!(raw(&site, &endless).await.starts_with("HTTP/1.1 431"));

    // All at once, since each takes the whole of the server's patience.
    let (mut answering, _silent) = (site.tab().await, site.tab().await);
    answering.next_where("lobby", |lobby| lobby["online"] == 2).await;
    answering.forget();
    let unfinished = post(100, "{");
    let (nothing, head, body, _) = tokio::join!(
        raw(&site, ""),
        raw(&site, "GET / HTTP/1.1\r\nhost: he"),
        raw(&site, &unfinished),
        answering.next_where("lobby", |lobby| lobby["online"] == 1),
    );
    assert_eq!((&*nothing, &*head), ("", ""));
    assert!(body.starts_with("HTTP/1.1 408") && body.contains("request_too_slow"), "{body}");
    answering.assert_no("error").await;
}

#[tokio::test]
async fn a_reader_that_stalls_is_dropped_while_the_game_goes_on() {
    let site = Site::start_with(&["--no-rate-limits"]);
    let mut game = Game::start(&site, Value::Null).await;
    let mut stalled =
        Tab::handshake(&site, &[("cookie", &site.guest().await.cookie)]).await.unwrap();
    // Each snapshot that it asks for and does not read fills its buffers, and then its outbox.
    let (watch, mut asked) = (game.says("watch").to_string(), 0);
    let mut cells = hex_core::Size::STANDARD.cells().take(100);
    while site.get("/api/v1/lobby").await["online"] != 2 || asked == 0 {
        for _ in 0..200 {
            asked += usize::from(stalled.send(watch.as_str().into()).await.is_ok());
        }
        game.play(&cells.next().expect("the reader was kept").to_string()).await;
    }
    let unread =
        soon("the close", stalled.take_while(|frame| std::future::ready(frame.is_ok())).count());
    assert!(unread.await < asked);
    game.play("k11").await;
}

#[tokio::test]
async fn tabs_that_ask_at_once_cannot_pass_a_players_limits() {
    let site = Site::start();
    let guest = site.guest().await;
    let mut tabs = join_all((0..8).map(|_| Tab::open(&site, &guest))).await;
    for request in [
        json!({"type": "create_invite"}),
        json!({"type": "play_bot", "level": 1, "color": "black"}),
    ] {
        join_all(tabs.iter_mut().map(async |tab| {
            for _ in 0..8 {
                tab.send(request.clone()).await;
            }
            tab.settle().await;
        }))
        .await;
    }
    let count = async |path| site.get_as(&guest, path).await.as_array().unwrap().len();
    assert_eq!((count("/api/v1/me/invites").await, count("/api/v1/me/games").await), (50, 30));
}

#[tokio::test]
async fn a_socket_that_never_unwatches_follows_only_its_latest_finished_games() {
    let site = Site::start();
    let (mut tab, mut games) = (site.tab().await, Vec::new());
    for _ in 0..6 {
        tab.send(json!({"type": "play_bot", "level": 1, "color": "black"})).await;
        let game = tab.started().await["id"].take();
        tab.send(json!({"type": "resign", "game": game})).await;
        tab.next("game_over").await;
        tab.watch(&game).await;
        games.push(game.as_str().unwrap().to_owned());
    }
    tab.forget();
    tab.send(json!({"type": "ping"})).await;
    let followed = tab.next("heartbeat").await["games"].take();
    let followed = games.iter().map(|game| followed.get(game).is_some());
    assert!(followed.eq([false, false, false, true, true, true]));
}
