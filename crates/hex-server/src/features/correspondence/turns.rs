//! Telling players, who are mostly elsewhere, of their turns and of what their opponents ask.

use std::sync::Arc;

use hex_core::Color;
use hex_protocol::ServerMessage;
use hex_protocol::inbox::News;

use super::state::Correspondence;
use crate::games::CorrespondenceNews;
use crate::notify::Delivery;
use crate::realtime::Tell;

pub fn announce(
    feature: &Arc<Correspondence>,
    CorrespondenceNews { setup, to, news, is_looking }: &CorrespondenceNews,
) {
    let players = &setup.players;
    if let &News::Turn { game } = news {
        for color in Color::ALL {
            let (yours, opponent) = (color == *to, players[color.opponent()].clone());
            feature
                .cluster
                .broadcast(&Tell(players[color].id, ServerMessage::Turn { game, yours, opponent }));
        }
    }
    if !is_looking {
        feature.inbox.add_soon(
            players[*to].id,
            players[to.opponent()].id,
            news.clone(),
            Delivery::Sent,
        );
    }
}
