use std::collections::BTreeMap;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::{Guest, Site, read_frame, soon};

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// One socket. Messages that a test has not asked for yet are kept, in order.
pub struct Tab {
    pub guest: Guest,
    pub hello: Value,
    socket: Socket,
    unread: Vec<Value>,
    /// Each game that it has named or been taken to, with the `watch` that repeats its subscription.
    games: BTreeMap<String, Option<Value>>,
}

impl Tab {
    pub async fn open(site: &Site, guest: &Guest) -> Tab {
        let socket = Tab::handshake(site, &[("cookie", &guest.cookie)]).await.unwrap();
        let (unread, games) = Default::default();
        let mut tab = Tab { guest: guest.clone(), hello: Value::Null, socket, unread, games };
        tab.hello = soon("hello", tab.read()).await.unwrap();
        assert_eq!(tab.hello["type"], "hello");
        tab
    }

    /// A socket, or the status that refused it.
    pub async fn handshake(site: &Site, headers: &[(&'static str, &str)]) -> Result<Socket, u16> {
        let mut request = format!("ws://{}/ws", site.address).into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        match tokio_tungstenite::connect_async_with_config(request, None, true).await {
            Ok((socket, _)) => Ok(socket),
            Err(tungstenite::Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// The same guest in a new tab.
    pub async fn another(&self, site: &Site) -> Tab {
        Tab::open(site, &self.guest).await
    }

    pub async fn send(&mut self, message: Value) {
        self.track_game(&message);
        self.send_frame(message.to_string().into()).await;
    }

    pub async fn send_frame(&mut self, frame: Message) {
        self.socket.send(frame).await.unwrap();
    }

    pub async fn next(&mut self, kind: &str) -> Value {
        self.next_where(kind, |_| true).await
    }

    pub async fn next_where(&mut self, kind: &str, test: impl Fn(&Value) -> bool) -> Value {
        self.take(kind, |message| message["type"] == kind && test(message)).await
    }

    /// The first message to pass `test`.
    pub async fn take(&mut self, what: &str, test: impl Fn(&Value) -> bool) -> Value {
        soon(what, async {
            loop {
                if let Some(index) = self.unread.iter().position(&test) {
                    return self.unread.remove(index);
                }
                let message = self.read().await;
                let message =
                    message.unwrap_or_else(|| panic!("closed before {what}: {:?}", self.unread));
                self.unread.push(message);
            }
        })
        .await
    }

    /// Checks that no message of this type has come, or is on its way from this tab's requests or
    /// games. If another tab's request could cause one, [`Tab::settle`] that tab first.
    pub async fn assert_no(&mut self, kind: &str) {
        self.settle().await;
        self.assert_none_yet(kind).await;
    }

    /// Checks only what has been sent to this tab so far, for when the test holds up its game.
    pub async fn assert_none_yet(&mut self, kind: &str) {
        assert!(!self.has_been_sent(kind).await, "an unwanted {kind} came: {:?}", self.unread);
    }

    /// Whether the server has sent a message of this type that the test has not taken.
    pub async fn has_been_sent(&mut self, kind: &str) -> bool {
        self.finish_requests().await;
        self.unread.iter().any(|message| message["type"] == kind)
    }

    /// Waits until all that this tab has sent is handled, and all that its games have said has come.
    ///
    /// The server keeps order only along each path, so a harmless request goes down each of them:
    /// the socket's own queue, each game's commands, and each game's broadcasts.
    pub async fn settle(&mut self) {
        self.finish_requests().await;
        for (game, watch) in self.games.clone() {
            self.refusal(json!({"type": "move", "game": game, "ply": 999, "cell": "a1"})).await;
            let Some(mut watch) = watch else { continue };
            // Snapshots that came earlier are not the answer, and the test may still want them.
            let earlier = std::mem::take(&mut self.unread);
            watch["request_id"] = json!("settle");
            self.send(watch).await;
            let answers = |message: &Value| {
                message["game"]["id"] == game || message["request_id"] == "settle"
            };
            self.take("a snapshot", answers).await;
            self.unread.splice(..0, earlier);
        }
    }

    /// Unlike `ping` or an unknown type, a request about an invite waits for those before it.
    async fn finish_requests(&mut self) {
        let request = json!({"type": "cancel_invite", "code": "none"});
        assert_eq!(self.refusal(request).await, "unknown_invite");
    }

    /// Sends a message, and returns the code that it is refused with.
    pub async fn refusal(&mut self, mut message: Value) -> Value {
        message["request_id"] = json!("tag");
        self.send(message.clone()).await;
        let mut error = self.next_where("error", |error| error["request_id"] == "tag").await;
        assert_eq!(error["game"], message["game"]);
        assert!(error["message"].as_str().unwrap().ends_with('.'), "{error}");
        error["code"].take()
    }

    pub async fn invite(&mut self, color: &str, clock: Value) -> Value {
        self.send(json!({"type": "create_invite", "color": color, "clock": clock})).await;
        self.next("invite_created").await["code"].take()
    }

    /// Challenges as Black, and returns the code.
    pub async fn challenge(&mut self, name: &str, clock: Value) -> Value {
        self.send(json!({"type": "challenge", "player": name, "color": "black", "clock": clock}))
            .await;
        self.next("invite_created").await["code"].take()
    }

    /// The snapshot of the game that this tab is taken to.
    pub async fn started(&mut self) -> Value {
        let started = self.next("game_started").await;
        let game = self.snapshot(&started["game"]).await;
        assert_eq!(game[started["color"].as_str().unwrap()]["id"], self.guest.player["id"]);
        game
    }

    pub async fn watch(&mut self, game: &Value) -> Value {
        self.send(json!({"type": "watch", "game": game})).await;
        self.snapshot(game).await
    }

    /// `None` if it is refused, or the socket closes first.
    pub async fn try_watch(&mut self, game: &Value) -> Option<Value> {
        let watch = json!({"type": "watch", "game": game});
        self.track_game(&watch);
        self.socket.send(watch.to_string().into()).await.ok()?;
        loop {
            let mut message = self.read().await.filter(|message| message["type"] != "error")?;
            if message["type"] == "game" {
                return Some(message["game"].take());
            }
        }
    }

    pub async fn snapshot(&mut self, game: &Value) -> Value {
        self.next_where("game", |message| message["game"]["id"] == *game).await["game"].take()
    }

    /// Drops what has arrived so far.
    pub fn forget(&mut self) {
        self.unread.clear();
    }

    pub async fn assert_closed(&mut self) {
        soon("the socket to close", async { while self.read().await.is_some() {} }).await;
    }

    async fn read(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.socket.next().await?.ok()? {
                let message = read_frame(&text);
                if message["type"] == "game_started" {
                    self.track_game(&json!({"type": "watch", "game": message["game"]}));
                }
                return Some(message);
            }
        }
    }

    fn track_game(&mut self, request: &Value) {
        let Some(game) = request["game"].as_str() else { return };
        let watch = self.games.entry(game.to_owned()).or_default();
        if request["type"] == "watch" {
            let preview = request["preview"] == true;
            *watch = Some(json!({"type": "watch", "game": game, "preview": preview}));
        } else if request["type"] == "unwatch" {
            *watch = None;
        }
    }
}
