//! Telling players, who are mostly elsewhere, that it is their turn or that a game is over.

use std::sync::Arc;

use hex_core::Color;
use hex_protocol::ServerMessage;
use hex_store::{Ending, StoreError};

use super::state::Correspondence;
use crate::games::TurnChanged;
use crate::notify::News;
use crate::platform::Result;
use crate::realtime::Tell;

pub fn announce_turn(
    feature: &Arc<Correspondence>,
    TurnChanged { setup, mover, is_looking }: &TurnChanged,
) {
    for color in Color::ALL {
        let (player, opponent) = (setup.players[color].id, &setup.players[color.opponent()]);
        let (game, yours) = (setup.id, color == *mover);
        feature.cluster.broadcast(&Tell(
            player,
            ServerMessage::Turn { game, yours, opponent: opponent.clone() },
        ));
        if yours && !is_looking {
            feature.notifier.send(player, opponent, News::Turn(game));
        }
    }
}

pub async fn announce_ending(
    feature: Arc<Correspondence>,
    ending: Arc<Ending>,
) -> Result<(), StoreError> {
    let setup = &ending.record.setup;
    for color in Color::ALL {
        if setup.is_correspondence() && !ending.seen_by[color] {
            let (player, opponent) = (setup.players[color].id, &setup.players[color.opponent()]);
            feature.notifier.deliver(player, &opponent.name, News::Over(setup.id)).await?;
        }
    }
    Ok(())
}
