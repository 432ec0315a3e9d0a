//! The one way in which a game begins, however its players met.

use std::sync::Arc;
use std::time::SystemTime;

use hex_core::{ByColor, Color};
use hex_play::{Clock, GameId, InviteCode, Origin, Player, Setup};
use hex_protocol::{Error, ErrorCode, ServerMessage};
use hex_store::Obstacle;

use crate::app::App;
use crate::games;
use crate::health::unavailable;
use crate::sockets::Tab;

/// A player, and the tab in which they asked for the game.
pub struct Seat {
    pub player: Player,
    pub tab: Option<Arc<Tab>>,
}

impl From<&Arc<Tab>> for Seat {
    fn from(tab: &Arc<Tab>) -> Seat {
        Seat { player: tab.player.clone(), tab: Some(tab.clone()) }
    }
}

pub struct Plan {
    pub seats: ByColor<Seat>,
    pub clock: Option<Clock>,
    pub origin: Origin,
    /// The invite that the game spends.
    pub invite: Option<InviteCode>,
}

/// Stores the game, and only then tells its players.
pub async fn start(app: &Arc<App>, plan: Plan) -> Result<Result<GameId, Obstacle>, Error> {
    let setup = Setup {
        id: GameId::random(&mut rand::rng()),
        players: ByColor::from_fn(|color| plan.seats[color].player.clone()),
        clock: plan.clock,
        origin: plan.origin,
        started_at: SystemTime::now(),
    };
    if let Err(obstacle) = app.store.create_game(&setup, plan.invite).await.map_err(unavailable)? {
        return Ok(Err(obstacle));
    }

    let (game, between_people) = (setup.id, setup.bot().is_none());
    let handle = games::begin(app, setup);
    for color in Color::ALL {
        let Seat { player, tab } = &plan.seats[color];
        if let Some(tab) = tab {
            let opponent = plan.seats[color.opponent()].player.clone();
            tab.send(&ServerMessage::GameStarted { game, color, opponent });
            tab.watch(handle.clone(), false);
        }
        app.lobby.tell(player.id, &ServerMessage::GameListed { game });
        if between_people {
            app.lobby.end_seeks(|seek| seek.player == player.id);
        }
    }
    Ok(Ok(game))
}

/// What to tell the player `asker` about an obstacle.
pub fn explain(obstacle: Obstacle, asker: &Player) -> Error {
    let (code, message) = match obstacle {
        Obstacle::Busy(player) if player == asker.id => (
            ErrorCode::AlreadyPlaying,
            "You are already in a game with someone. Finish that one first.",
        ),
        Obstacle::Busy(_) => (
            ErrorCode::OpponentBusy,
            "Your opponent is in another game. Try again when it is over.",
        ),
        Obstacle::InviteSpent => (ErrorCode::InviteUsed, "This invite has already been accepted."),
        Obstacle::RematchStarted => (ErrorCode::RematchStarted, "The rematch has already started."),
    };
    Error::new(code, message)
}
