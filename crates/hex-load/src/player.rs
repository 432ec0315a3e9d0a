//! One guest with one socket.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use hex_core::Cell;
use hex_play::{GameId, Reason};
use hex_protocol::{ClientMessage, Game, ServerMessage};
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// A site that says nothing of use for this long has stalled.
const PATIENCE: Duration = Duration::from_secs(15);

#[derive(Clone)]
pub struct Site {
    address: SocketAddr,
    http: reqwest::Client,
}

impl Site {
    pub fn at(address: SocketAddr) -> anyhow::Result<Site> {
        let http = reqwest::Client::builder().no_proxy().timeout(PATIENCE);
        // Well within the time for which the server keeps an idle connection.
        Ok(Site { address, http: http.pool_idle_timeout(Duration::from_secs(2)).build()? })
    }

    /// Signs in as a new guest, and opens a socket.
    pub async fn join(&self) -> anyhow::Result<Player> {
        self.enter("guests", String::new()).await
    }

    /// The same with a new account.
    pub async fn register(&self, name: &str) -> anyhow::Result<Player> {
        let password = rand::random::<u128>().to_string() + " and some words";
        self.enter("accounts", serde_json::json!({"name": name, "password": password}).to_string())
            .await
    }

    async fn enter(&self, route: &str, content: String) -> anyhow::Result<Player> {
        let address = self.address;
        let guest =
            self.http.post(format!("http://{address}/api/v1/{route}")).body(content).send().await;
        let guest = guest.with_context(|| format!("no site answers at {address}"))?;
        let Some(cookie) = guest.headers().get("set-cookie") else {
            bail!("the site refused a guest: {}", guest.text().await?);
        };
        let cookie = cookie.to_str()?.split(';').next().unwrap_or_default().to_owned();
        // A connection is used again only once its answer has been read.
        guest.bytes().await?;
        Player::connect(address, "ws", cookie).await
    }

    /// The body of a successful answer, as `player` or a stranger gets it.
    pub async fn get(&self, path: &str, player: Option<&Player>) -> anyhow::Result<Vec<u8>> {
        let cookie = player.map_or("", |player| &player.cookie);
        body(self.http.get(format!("http://{}{path}", self.address)).header("cookie", cookie)).await
    }

    pub async fn post(
        &self,
        path: &str,
        player: Option<&Player>,
        content: Vec<u8>,
    ) -> anyhow::Result<Vec<u8>> {
        let cookie = player.map_or("", |player| &player.cookie);
        body(
            self.http
                .post(format!("http://{}{path}", self.address))
                .header("cookie", cookie)
                .body(content),
        )
        .await
    }
}

async fn body(request: reqwest::RequestBuilder) -> anyhow::Result<Vec<u8>> {
    let answer = request.send().await?;
    if !answer.status().is_success() {
        bail!("the site refused {}: {}", answer.url().clone().path(), answer.text().await?);
    }
    Ok(answer.bytes().await?.into())
}

pub struct Player {
    address: SocketAddr,
    cookie: String,
    socket: WebSocketStream<TcpStream>,
}

impl Player {
    pub async fn connect(
        address: SocketAddr,
        path: &str,
        cookie: String,
    ) -> anyhow::Result<Player> {
        let mut request = format!("ws://{address}/{path}").into_client_request()?;
        request.headers_mut().insert("cookie", cookie.parse()?);
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let opening = async {
            anyhow::Ok(client_async_with_config(request, dial(address).await?, Some(config)).await?)
        };
        let (socket, _) = timeout(PATIENCE, opening).await?.context("could not open a socket")?;
        Ok(Player { address, cookie, socket })
    }

    /// The same guest on a new socket.
    pub async fn reconnect(&mut self) -> anyhow::Result<()> {
        *self = Player::connect(self.address, "ws", self.cookie.clone()).await?;
        Ok(())
    }

    pub async fn send(&mut self, message: ClientMessage) -> anyhow::Result<()> {
        Ok(self.socket.send(Message::text(serde_json::to_string(&message)?)).await?)
    }

    /// The next message, or `None` once the socket has closed.
    pub async fn read(&mut self) -> Option<ServerMessage> {
        loop {
            // A newer site may send messages that this program does not know.
            if let Ok(message) = serde_json::from_str(&self.read_text().await?) {
                return Some(message);
            }
        }
    }

    /// The same without parsing it, which for a crowd would cost more than the server spends.
    pub async fn read_text(&mut self) -> Option<Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.socket.next().await?.ok()? {
                return Some(text);
            }
        }
    }

    /// The first message that `pick` takes. A refusal, or a game ended by time, fails the run.
    pub async fn wait<T>(
        &mut self,
        pick: impl Fn(ServerMessage) -> Option<T>,
    ) -> anyhow::Result<T> {
        let reading = async {
            loop {
                match self.read().await.context("the site closed a socket")? {
                    ServerMessage::Error { error, .. } => {
                        bail!("the site refused: {}", error.message)
                    }
                    ServerMessage::GameOver { game, result, .. }
                        if !matches!(result.reason, Reason::Connection | Reason::Resignation) =>
                    {
                        bail!("time ran out in game {game}")
                    }
                    message => {
                        if let Some(picked) = pick(message) {
                            return Ok(picked);
                        }
                    }
                }
            }
        };
        timeout(PATIENCE, reading).await.context("the site stalled")?
    }

    pub async fn started(&mut self) -> anyhow::Result<GameId> {
        self.wait(|message| match message {
            ServerMessage::GameStarted { game, .. } => Some(game),
            _ => None,
        })
        .await
    }

    pub async fn watch(&mut self, game: GameId) -> anyhow::Result<Box<Game>> {
        self.send(ClientMessage::Watch { game: game.to_string(), preview: None }).await?;
        self.wait(|message| match message {
            ServerMessage::Game { game } => Some(game),
            _ => None,
        })
        .await
    }

    pub async fn play(&mut self, game: GameId, ply: usize, cell: Cell) -> anyhow::Result<()> {
        let (game, cell) = (game.to_string(), cell.to_string());
        self.send(ClientMessage::Move { game, ply, cell, seq: None }).await
    }

    /// The cell of the move at `wanted`.
    pub async fn moved(&mut self, wanted: usize) -> anyhow::Result<Cell> {
        self.wait(|message| match message {
            ServerMessage::Moved { ply, cell, .. } if ply == wanted => Some(cell),
            _ => None,
        })
        .await
    }

    /// Waits for the result, and stops following the game.
    pub async fn see_out(&mut self, game: GameId) -> anyhow::Result<()> {
        self.wait(|message| matches!(message, ServerMessage::GameOver { .. }).then_some(()))
            .await?;
        self.send(ClientMessage::Unwatch { game: game.to_string() }).await
    }
}

async fn dial(address: SocketAddr) -> std::io::Result<TcpStream> {
    static SOURCE: AtomicU8 = AtomicU8::new(0);
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Linux searches slowly for a free port once one address has some 14,000 connections.
    if cfg!(target_os = "linux") && address.is_ipv4() && address.ip().is_loopback() {
        socket.bind(([127, 0, 0, 1 + SOURCE.fetch_add(1, Ordering::Relaxed) % 64], 0).into())?;
    }
    socket.set_nodelay(true)?;
    socket.connect(address).await
}
