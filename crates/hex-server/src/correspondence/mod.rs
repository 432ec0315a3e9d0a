//! Games at days a move. They are in memory only while in use. See `docs/correspondence.md`.

pub mod deadlines;
pub mod notices;
pub mod push;
pub mod seeks;

use std::sync::Arc;

use aide::axum::ApiRouter;
use aide::axum::routing::{get_with, put_with};
use hex_core::{ByColor, Color};
use hex_play::{History, Setup};
use hex_protocol::ServerMessage;
use notices::News;

use crate::app::App;
use crate::http::about;
use crate::nodes::{Notice, everywhere};

pub fn routes() -> ApiRouter<Arc<App>> {
    ApiRouter::new()
        .api_route(
            "/api/v1/seeks",
            get_with(seeks::count, about("How many others wait for a correspondence game")),
        )
        .api_route(
            "/api/v1/me/notifications",
            get_with(notices::show, about("What the caller has opted in to")),
        )
        .api_route(
            "/api/v1/me/notifications/mail",
            put_with(notices::choose_mail, about("Turn mail about correspondence games on or off")),
        )
        .api_route(
            "/api/v1/me/notifications/push",
            put_with(push::subscribe, about("Have push messages sent to this browser"))
                .delete_with(push::unsubscribe, about("Stop push messages to this browser")),
        )
}

/// Tells both players' tabs whose turn it is. Of those who are not `looking` at the game, the mover
/// is sent a notice, and at the end both are.
pub fn announce(app: &Arc<App>, setup: &Setup, history: &History, looking: ByColor<bool>) {
    let game = setup.id;
    for color in Color::ALL {
        let (player, opponent) = (setup.players[color].id, &setup.players[color.opponent()]);
        let news = if history.outcome().is_some() {
            Some(News::Over(game))
        } else {
            let yours = history.position().to_move() == color;
            let turn = ServerMessage::Turn { game, yours, opponent: opponent.clone() };
            everywhere(app, Notice::Tell(player, Box::new(turn)));
            yours.then_some(News::Turn(game))
        };
        if let Some(news) = news.filter(|_| !looking[color]) {
            notices::send(app, player, opponent, news);
        }
    }
}
