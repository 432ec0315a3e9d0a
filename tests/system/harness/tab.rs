use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::{Guest, Site, soon};

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// One socket. Messages that a test has not asked for yet are kept, in order.
pub struct Tab {
    pub guest: Guest,
    pub hello: Value,
    socket: Socket,
    unread: Vec<Value>,
}

impl Tab {
    pub async fn open(site: &Site, guest: &Guest) -> Tab {
        let socket = Tab::handshake(site, &[("cookie", &guest.cookie)]).await.unwrap();
        let mut tab = Tab { guest: guest.clone(), hello: Value::Null, socket, unread: Vec::new() };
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

    /// Checks that no message of this type is on its way, by a round trip behind it.
    pub async fn assert_no(&mut self, kind: &str) {
        assert_eq!(self.refusal(json!({"type": "nothing"})).await, "unknown_type");
        assert!(!self.unread.iter().any(|message| message["type"] == kind), "{:?}", self.unread);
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
        let watch = json!({"type": "watch", "game": game}).to_string();
        self.socket.send(watch.into()).await.ok()?;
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
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }
}
