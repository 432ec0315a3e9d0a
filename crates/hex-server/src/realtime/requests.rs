//! A client's messages, from their arrival to whoever answers them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use hex_play::GameId;
use hex_protocol::{ClientMessage, Reference, ServerMessage, Target};

use super::lanes::{Lane, Lanes};
use super::tab::Tab;
use crate::platform::{Error, Result};

/// An event: a tab or a remote tab has closed, and its last request is done.
pub struct TabClosed(pub Arc<Tab>);

#[derive(Clone)]
pub struct Request {
    pub tab: Arc<Tab>,
    pub reference: Reference,
    /// The message as it came, for passing on to another node.
    pub text: Utf8Bytes,
    /// The mover's clock stops here, however long the request then waits.
    pub received_at: Instant,
    /// The socket's last measured round trip.
    pub lag: Duration,
}

/// Whoever answers what sockets ask.
pub trait Handler: Send + Sync {
    /// The first message for a new socket, or `None` if it is to close.
    fn greet<'a>(&'a self, tab: &'a Tab) -> BoxFuture<'a, Option<ServerMessage>>;
    fn handle<'a>(
        &'a self,
        request: &'a Request,
        message: ClientMessage,
    ) -> BoxFuture<'a, Result<()>>;
    /// Subscribes a remote tab to a game that it has started.
    fn follow(&self, tab: Arc<Tab>, game: GameId) -> BoxFuture<'static, ()>;
}

/// Notes when a message arrived, and puts it in its lane. It never waits.
pub(super) fn receive(
    lanes: &mut Lanes,
    handler: &Arc<dyn Handler>,
    tab: &Arc<Tab>,
    text: Utf8Bytes,
    lag: Duration,
) {
    let received_at = Instant::now();
    let (reference, message) = match hex_protocol::decode(&text) {
        (_, Ok(ClientMessage::Visibility { visible })) => return tab.set_visible(visible),
        (reference, Ok(message)) => (reference, message),
        (reference, Err(error)) => return tab.refuse(reference, Error(error)),
    };
    let lane = match message.target() {
        Target::Socket => Lane::Last,
        Target::Game(id) => id.parse().map_or(Lane::General, Lane::Game),
        Target::Site | Target::Queue | Target::Chat(_) => Lane::General,
    };
    let (handler, request) =
        (handler.clone(), Request { tab: tab.clone(), reference, text, received_at, lag });
    let job = async move {
        // A tab that the site has closed, as it does at a ban, begins nothing more.
        if !request.tab.is_closed()
            && let Err(error) = handler.handle(&request, message).await
        {
            request.tab.refuse(request.reference, error);
        }
    };
    lanes.push(lane, job.boxed());
}
