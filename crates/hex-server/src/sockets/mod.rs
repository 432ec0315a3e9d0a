//! The WebSocket at `/ws`: one per tab.

mod afar;
mod connection;
pub mod dispatch;
mod tab;
mod wire;

use std::sync::Arc;

use axum::Extension;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{RawQuery, State, WebSocketUpgrade};
use axum::response::Response;
use futures_util::FutureExt;
use hex_protocol::{Error, ErrorCode};
pub use tab::{Tab, TabId, encode};
use tracing::Instrument;
#[cfg(test)]
pub use wire::Wire;

use crate::accounts::session::SignedIn;
use crate::app::App;
use crate::http::{Address, Failure, Peer, RequestId};
use crate::limits::MESSAGE_BYTES;
use crate::metrics::{Counted, METRICS};

/// The default of 128 KiB would be nearly all of a socket's memory. It grows for a longer message.
const READ_BUFFER: usize = 256;

pub async fn upgrade(
    State(app): State<Arc<App>>,
    SignedIn { player, token }: SignedIn,
    Address(address): Address,
    Extension(peer): Extension<Peer>,
    Extension(request): Extension<RequestId>,
    RawQuery(query): RawQuery,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Failure> {
    let upgrade = upgrade.map_err(|rejection| {
        Error::new(ErrorCode::NotAWebsocket, format!("This route is a WebSocket. {rejection}."))
    })?;
    let passes = (peer, app.limits.admit_socket(address, player.id)?);
    let (player, session) = ((player.id, player.kind), token.hash());
    let key = query.and_then(|query| query.strip_prefix("tab=")?.parse().ok());
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(move |socket| {
        let (tasks, open) = (app.tasks.clone(), Counted::by(&METRICS.sockets));
        let span = tracing::error_span!("socket", %request, player = %player.0.0);
        let life = connection::run(app, player, session, key, socket).instrument(span);
        tasks.track_future(life.map(|()| drop((passes, open))))
    }))
}
