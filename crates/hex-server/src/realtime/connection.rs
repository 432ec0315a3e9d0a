//! The life of one socket: its greeting, its two directions, and its goodbye.

use std::collections::VecDeque;
use std::error::Error as _;
use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use futures_util::{SinkExt, StreamExt};
use governor::RateLimiter;
use hex_play::{PlayerId, PlayerKind};
use hex_protocol::{ErrorCode, Reference};
use hex_store::SecretHash;
use parking_lot::Mutex;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite;

use super::lanes::Lanes;
use super::presence::Presence;
use super::requests::{Handler, receive};
use super::tab::{Tab, encode};
use super::wire::Wire;
use crate::platform::limits::{MESSAGE_BYTES, SILENCE};
use crate::platform::{Error, Platform, Result};

const HEARTBEAT: Duration = Duration::from_secs(5);
/// A heartbeat that is due within this long goes with another message, and saves a packet.
const HEARTBEAT_LEEWAY: Duration = Duration::from_millis(1_200);
/// How often the round trip is measured on a socket that shows signs of life unasked.
const MEASURE_EVERY: Duration = Duration::from_secs(30);
const GOODBYE: Duration = Duration::from_secs(1);
/// The close code that says that the session has ended.
const SIGNED_OUT: u16 = 4001;

/// What all of a node's sockets share.
pub struct Sockets {
    pub platform: Platform,
    pub presence: Arc<Presence>,
    pub handler: Arc<dyn Handler>,
}

struct Connection {
    sockets: Arc<Sockets>,
    tab: Arc<Tab>,
    wire: Arc<Wire>,
    /// When the ping that has not been answered yet was sent.
    pinged_at: Mutex<Option<Instant>>,
    /// Whether anything has been read since the last heartbeat.
    heard: AtomicBool,
}

pub async fn run(
    sockets: Arc<Sockets>,
    (player, kind): (PlayerId, PlayerKind),
    session: SecretHash,
    key: Option<u64>,
    socket: WebSocket,
) {
    let (tab, wire) = Tab::new(player, session, key, sockets.platform.tasks.shutdown.child_token());

    // Before the games are read, so that one that starts meanwhile is announced after `hello`.
    sockets.presence.enter(&tab, kind);
    let connection = Connection {
        sockets,
        tab,
        wire,
        pinged_at: Mutex::default(),
        heard: AtomicBool::new(false),
    };
    let Some(hello) = connection.sockets.handler.greet(&connection.tab).await else { return };

    connection.wire.open(socket, Message::Text(encode(&hello)));
    drop(hello);
    let tab = &connection.tab;
    // Reading is never cancelled from outside, so a request that has begun is seen through.
    let (code, ()) = tokio::join!(
        async {
            let mut lanes = Lanes::default();
            let code = connection.read(&mut lanes).await;
            lanes.finish().await;
            tab.close();
            code
        },
        async {
            tokio::select! {
                biased;
                _ = connection.write() => tab.close(),
                () = tab.closed.cancelled() => {}
            }
        },
    );
    let rest = connection.wire.close();
    drop(connection);
    if let Some((socket, waiting)) = rest {
        let _ = Box::pin(timeout(GOODBYE, say_goodbye(socket, waiting, code))).await;
    }
}

async fn say_goodbye(
    mut socket: WebSocket,
    waiting: VecDeque<Message>,
    code: u16,
) -> Result<(), axum::Error> {
    for message in waiting {
        socket.feed(message).await?;
    }
    socket.send(Message::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() }))).await?;
    // Closing with input unread would reset the connection, and the reason could be lost.
    while let Some(Ok(_)) = socket.next().await {}
    Ok(())
}

impl Drop for Connection {
    fn drop(&mut self) {
        if self.sockets.platform.tasks.shutdown.is_cancelled() {
            self.tab.evict();
        }
        self.wire.close();
        self.tab.close();
        self.tab.unwatch_all();
        self.sockets.presence.leave(&self.tab);
    }
}

impl Connection {
    /// Takes in messages until the socket should close, and gives the close code.
    async fn read(&self, lanes: &mut Lanes) -> u16 {
        let limiter = self.sockets.platform.limits.messages.map(RateLimiter::direct);
        let refuse =
            |code, message: &str| self.tab.refuse(Reference::default(), Error::new(code, message));
        let (mut closed, mut silence) = (pin!(self.tab.closed.cancelled()), pin!(sleep(SILENCE)));
        let mut lag = Duration::ZERO;
        loop {
            let next_frame = poll_fn(|context| {
                let _ = lanes.poll(context);
                if lanes.has_room() { self.wire.poll_read(context) } else { Poll::Pending }
            });
            let frame = tokio::select! {
                biased;
                () = &mut closed => None,
                frame = next_frame => frame,
                // A peer that answers no ping has gone without saying so.
                () = &mut silence => None,
            };
            let frame = match frame {
                Some(Ok(frame)) => frame,
                Some(Err(error)) if is_too_large(&error) => {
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
                Message::Text(text) => receive(lanes, &self.sockets.handler, &self.tab, text, lag),
                Message::Binary(_) => {
                    refuse(ErrorCode::InvalidMessage, "Send JSON in text frames.")
                }
                Message::Pong(_) => {
                    lag = self.pinged_at.lock().take().map_or(lag, |at| at.elapsed())
                }
                Message::Ping(_) | Message::Close(_) => {}
            }
            self.heard.store(true, Ordering::Relaxed);
            silence.as_mut().reset(tokio::time::Instant::now() + SILENCE);
        }
    }

    /// Sends the heartbeats, and whatever others could not write at once.
    async fn write(&self) -> Result<(), axum::Error> {
        let (mut heartbeat, mut measure_at) = (pin!(sleep(HEARTBEAT)), Instant::now());
        self.ping();
        loop {
            let hold_from = heartbeat.deadline().into_std() - HEARTBEAT_LEEWAY;
            poll_fn(|context| match self.wire.poll_write(context, hold_from) {
                Poll::Pending => heartbeat.as_mut().poll(context).map(Ok),
                ready => ready,
            })
            .await?;
            let now = Instant::now();
            heartbeat.as_mut().reset((now + HEARTBEAT).into());
            // A ping measures the round trip, but a page cannot see one. Its answer is a packet more.
            if !self.heard.swap(false, Ordering::Relaxed) || measure_at <= now {
                measure_at = now + MEASURE_EVERY;
                self.ping();
            }
            self.tab.send_heartbeat();
        }
    }

    fn ping(&self) {
        self.pinged_at.lock().get_or_insert_with(Instant::now);
        // If it is refused, so is the heartbeat that follows, which closes the tab.
        self.wire.send([Message::Ping(Default::default())]);
    }
}

fn is_too_large(error: &axum::Error) -> bool {
    matches!(
        error.source().and_then(|cause| cause.downcast_ref()),
        Some(tungstenite::Error::Capacity(_))
    )
}
