//! Telling players, who are mostly elsewhere, of their turns and of what their opponents ask, unless a
//! conditional move answers for them.

use std::sync::Arc;

use hex_core::Color;
use hex_protocol::ServerMessage;
use hex_protocol::inbox::News;

use super::conditional;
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
    let (feature, news, to, is_looking) = (feature.clone(), news.clone(), *to, *is_looking);
    let (player, opponent) = (players[to].id, players[to.opponent()].id);
    // A server that is stopping waits for this.
    feature.tasks.tracker.clone().spawn(async move {
        // A turn that has been answered is no news.
        let is_answered =
            matches!(news, News::Turn { game } if conditional::answer(&feature, game, to).await);
        if !is_looking && !is_answered {
            feature.inbox.add_soon(player, opponent, news, Delivery::Sent);
        }
    });
}
