//! One guest with one socket.

use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use hex_play::{GameId, Reason};
use hex_protocol::{ClientMessage, ServerMessage};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

/// A site that says nothing of use for this long has stalled.
const PATIENCE: Duration = Duration::from_secs(15);

pub struct Player(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Player {
    pub async fn join(http: &reqwest::Client, address: &str) -> anyhow::Result<Player> {
        let guest =
            http.post(format!("http://{address}/api/v1/guests")).timeout(PATIENCE).send().await;
        let guest =
            guest.with_context(|| format!("no site answers at {address}"))?.error_for_status()?;
        let cookie =
            guest.headers().get("set-cookie").context("the site set no cookie")?.to_str()?;
        let mut request = format!("ws://{address}/ws").into_client_request()?;
        request.headers_mut().insert("cookie", cookie.split(';').next().unwrap_or(cookie).parse()?);
        Ok(Player(connect_async_with_config(request, None, true).await?.0))
    }

    pub async fn send(&mut self, message: ClientMessage) -> anyhow::Result<()> {
        Ok(self.0.send(Message::text(serde_json::to_string(&message)?)).await?)
    }

    /// The first message that `pick` takes. A refusal or a loss on time fails the run.
    pub async fn wait<T>(
        &mut self,
        pick: impl Fn(ServerMessage) -> Option<T>,
    ) -> anyhow::Result<T> {
        let reading = async {
            while let Some(frame) = self.0.next().await {
                let Message::Text(text) = frame? else { continue };
                // A newer site may send messages that this program does not know.
                let Ok(message) = serde_json::from_str(&text) else { continue };
                match message {
                    ServerMessage::Error { error, .. } => {
                        bail!("the site refused: {}", error.message)
                    }
                    ServerMessage::GameOver { game, result, .. }
                        if result.reason == Reason::Timeout =>
                    {
                        bail!("game {game} was lost on time")
                    }
                    _ => {}
                }
                if let Some(picked) = pick(message) {
                    return Ok(picked);
                }
            }
            bail!("the site closed a socket")
        };
        tokio::time::timeout(PATIENCE, reading).await.context("the site stalled")?
    }

    pub async fn started(&mut self) -> anyhow::Result<GameId> {
        self.wait(|message| match message {
            ServerMessage::GameStarted { game, .. } => Some(game),
            _ => None,
        })
        .await
    }

    /// The cell of the move at `wanted`.
    pub async fn moved(&mut self, wanted: usize) -> anyhow::Result<hex_core::Cell> {
        self.wait(|message| match message {
            ServerMessage::Moved { ply, cell, .. } if ply == wanted => Some(cell),
            _ => None,
        })
        .await
    }
}
