//! The life of one socket: its greeting, its two directions, and its goodbye.

use std::error::Error as _;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use governor::RateLimiter;
use hex_protocol::{Error, ErrorCode, Reference, ServerMessage};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::tungstenite;

use super::{Tab, dispatch, encode};
use crate::accounts::session::SignedIn;
use crate::app::App;
use crate::limits::MESSAGE_BYTES;

const HEARTBEAT: Duration = Duration::from_secs(5);
/// A peer that answers no ping for this long has gone without saying so.
const SILENCE: Duration = Duration::from_secs(20);
const GOODBYE: Duration = Duration::from_secs(1);
/// The close code that says that the session has ended.
const SIGNED_OUT: u16 = 4001;

type Sink = SplitSink<WebSocket, Message>;

struct Connection {
    app: Arc<App>,
    tab: Arc<Tab>,
    /// When the ping that has not been answered yet was sent.
    pinged_at: Mutex<Option<Instant>>,
}

pub async fn run(
    app: Arc<App>,
    SignedIn { player, token }: SignedIn,
    key: Option<u64>,
    socket: WebSocket,
) {
    let (tab, mut outbox) = Tab::new(player.id, token.hash(), key, app.shutdown.child_token());
    let (mut sink, mut stream) = socket.split();
    // Before the games are read, so that one that starts meanwhile is announced after `hello`.
    app.lobby.enter(&tab);
    let connection = Connection { app, tab, pinged_at: Mutex::default() };
    let Connection { app, tab, .. } = &connection;
    // A sign-out between the handshake and entering the lobby would have missed this socket.
    let Ok(Some(player)) = app.store.player_by_token(token.hash()).await else { return };
    let Ok(games) = app.store.unfinished_games_of(tab.player).await else { return };
    let hello = ServerMessage::Hello { player, games, site: app.site.clone() };

    // Reading is never cancelled from outside, so a request that has begun is seen through.
    let (code, ()) = tokio::join!(
        async {
            let code = connection.read(&mut stream).await;
            tab.close();
            code
        },
        async {
            tab.closed
                .run_until_cancelled(connection.write(&mut sink, encode(&hello), &mut outbox))
                .await;
            tab.close();
        },
    );
    drop(connection);

    let goodbye = async {
        feed_waiting(&mut sink, &mut outbox).await?;
        sink.send(Message::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() }))).await?;
        // Closing with input unread would reset the connection, and the reason could be lost.
        while let Some(Ok(_)) = stream.next().await {}
        Ok::<_, axum::Error>(())
    };
    let _ = timeout(GOODBYE, goodbye).await;
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.tab.close();
        self.tab.unwatch_all();
        self.app.lobby.leave(&self.tab);
    }
}

impl Connection {
    /// Handles messages in order until the socket should close, and gives the close code.
    async fn read(&self, stream: &mut SplitStream<WebSocket>) -> u16 {
        let limiter = self.app.limits.messages.map(RateLimiter::direct);
        let refuse =
            |code, message: &str| self.tab.refuse(Reference::default(), Error::new(code, message));
        let mut lag = Duration::ZERO;
        loop {
            let frame =
                match self.tab.closed.run_until_cancelled(timeout(SILENCE, stream.next())).await {
                    Some(Ok(Some(Ok(frame)))) => frame,
                    Some(Ok(Some(Err(error)))) if is_too_large(&error) => {
                        let message = format!("A message can be at most {MESSAGE_BYTES} bytes.");
                        refuse(ErrorCode::MessageTooLarge, &message);
                        return close_code::SIZE;
                    }
                    _ if self.tab.signed_out.load(Ordering::Relaxed) => return SIGNED_OUT,
                    _ => return close_code::AWAY,
                };
            if limiter.as_ref().is_some_and(|limiter| limiter.check().is_err()) {
                refuse(ErrorCode::RateLimited, "Too many messages were sent too quickly.");
                return close_code::POLICY;
            }
            match frame {
                Message::Text(text) => dispatch::handle(&self.app, &self.tab, &text, lag).await,
                Message::Binary(_) => {
                    refuse(ErrorCode::InvalidMessage, "Send JSON in text frames.")
                }
                Message::Pong(_) => {
                    lag = self.pinged_at.lock().take().map_or(lag, |at| at.elapsed())
                }
                Message::Ping(_) | Message::Close(_) => {}
            }
        }
    }

    async fn write(
        &self,
        sink: &mut Sink,
        hello: Utf8Bytes,
        outbox: &mut mpsc::Receiver<Utf8Bytes>,
    ) -> Result<(), axum::Error> {
        let mut heartbeats = interval_at((Instant::now() + HEARTBEAT).into(), HEARTBEAT);
        heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        sink.feed(Message::Text(hello)).await?;
        self.ping(sink).await?;
        loop {
            feed_waiting(sink, outbox).await?;
            sink.flush().await?;
            tokio::select! {
                Some(frame) = outbox.recv() => sink.feed(Message::Text(frame)).await?,
                _ = heartbeats.tick() => {
                    // A ping measures the round trip, but a page cannot see one.
                    self.ping(sink).await?;
                    self.tab.send_heartbeat();
                }
            }
        }
    }

    async fn ping(&self, sink: &mut Sink) -> Result<(), axum::Error> {
        self.pinged_at.lock().get_or_insert_with(Instant::now);
        sink.feed(Message::Ping(Default::default())).await
    }
}

async fn feed_waiting(
    sink: &mut Sink,
    outbox: &mut mpsc::Receiver<Utf8Bytes>,
) -> Result<(), axum::Error> {
    while let Ok(frame) = outbox.try_recv() {
        sink.feed(Message::Text(frame)).await?;
    }
    Ok(())
}

fn is_too_large(error: &axum::Error) -> bool {
    matches!(
        error.source().and_then(|cause| cause.downcast_ref()),
        Some(tungstenite::Error::Capacity(_))
    )
}
