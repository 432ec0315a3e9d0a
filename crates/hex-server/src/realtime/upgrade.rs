//! The WebSocket at `/ws`: one per tab.

use crate::platform::limits::MESSAGE_BYTES;
use std::sync::Arc;

use axum::Extension;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{RawQuery, State, WebSocketUpgrade};
use axum::response::Response;
use futures_util::FutureExt;
use hex_protocol::ErrorCode;
use tracing::Instrument;

use super::connection::{self, Sockets};
use super::presence::Presence;
use super::requests::Handler;
use crate::platform::{
    Address, Counted, Error, METRICS, Peer, Platform, RequestId, Result, Routes, SignedIn,
};

/// The default of 128 KiB would be nearly all of a socket's memory. It grows for a longer message.
const READ_BUFFER: usize = 256;

pub fn socket_route(
    platform: Platform,
    presence: Arc<Presence>,
    handler: Arc<dyn Handler>,
) -> Routes {
    let summary = "The WebSocket, whose frames are ClientMessage and ServerMessage";
    Routes::new().get("/ws", upgrade, summary).with_state(Arc::new(Sockets {
        platform,
        presence,
        handler,
    }))
}

async fn upgrade(
    State(sockets): State<Arc<Sockets>>,
    SignedIn { player, token }: SignedIn,
    Address(address): Address,
    Extension(peer): Extension<Peer>,
    Extension(request): Extension<RequestId>,
    RawQuery(query): RawQuery,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let upgrade = upgrade.map_err(|rejection| {
        Error::new(ErrorCode::NotAWebsocket, format!("This route is a WebSocket. {rejection}."))
    })?;
    let passes = (peer, sockets.platform.limits.admit_socket(address, player.id)?);
    let (player, session) = ((player.id, player.kind), token.hash());
    let key = query.and_then(|query| query.strip_prefix("tab=")?.parse().ok());
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(move |socket| {
        let (tasks, open) = (sockets.platform.tasks.tracker.clone(), Counted::by(&METRICS.sockets));
        let span = tracing::error_span!("socket", %request, player = %player.0.0);
        let life = connection::run(sockets, player, session, key, socket).instrument(span);
        tasks.track_future(life.map(|()| drop((passes, open))))
    }))
}
