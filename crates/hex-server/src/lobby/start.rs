//! The one way in which a game begins, however its players met.

use std::sync::Arc;

use hex_core::{ByColor, Cell, Color};
use hex_play::{Clock, GameId, InviteCode, Origin, PlayerId};
use hex_protocol::{Error, ErrorCode, ServerMessage};
use hex_store::{NewGame, Obstacle};

use crate::app::App;
use crate::games;
use crate::health::unavailable;
use crate::sockets::Tab;

/// A player, and the tab in which they asked for the game.
pub struct Seat {
    pub player: PlayerId,
    pub tab: Option<Arc<Tab>>,
}

impl From<&Arc<Tab>> for Seat {
    fn from(tab: &Arc<Tab>) -> Seat {
        Seat { player: tab.player, tab: Some(tab.clone()) }
    }
}

pub struct Plan {
    pub seats: ByColor<Seat>,
    pub clock: Option<Clock>,
    pub origin: Origin,
    pub ranked: bool,
    /// The invite that the game spends.
    pub invite: Option<InviteCode>,
    /// Moves that are already on the board.
    pub moves: Vec<Cell>,
}

impl Plan {
    pub fn casual(seats: ByColor<Seat>, clock: Option<Clock>, origin: Origin) -> Plan {
        Plan { seats, clock, origin, ranked: false, invite: None, moves: Vec::new() }
    }
}

/// Stores the game, and only then tells its players.
pub async fn start(app: &Arc<App>, plan: Plan) -> Result<Result<GameId, Obstacle>, Error> {
    let new = NewGame {
        id: GameId::random(&mut rand::rng()),
        players: ByColor::from_fn(|color| plan.seats[color].player),
        clock: plan.clock,
        origin: plan.origin,
        black_advantage: plan.ranked.then_some(app.black_advantage),
        invite: plan.invite,
    };
    // After a failure, the game may have been stored all the same.
    let created = app
        .store
        .create_game_from(&new, &plan.moves)
        .await
        .inspect_err(|_| app.games.look_for_strays());
    let setup = match created.map_err(unavailable)? {
        Ok(setup) => setup,
        Err(obstacle) => return Ok(Err(obstacle)),
    };

    let game = setup.id;
    let handle = match plan.moves[..] {
        [] => games::begin(app, setup.clone()),
        _ => games::open(app, game).await?,
    };
    for color in Color::ALL {
        let Seat { player, tab } = &plan.seats[color];
        let tab = tab.as_ref().filter(|tab| !tab.is_closed());
        if let Some(tab) = tab {
            let opponent = setup.players[color.opponent()].clone();
            tab.send(&ServerMessage::GameStarted { game, color, opponent });
            tab.watch_own(handle.clone());
        }
        app.lobby.tell(*player, &ServerMessage::GameListed { game, unclaimed: tab.is_none() });
        if setup.bot().is_none() {
            app.lobby.end_seeks(*player, |_| true);
        }
    }
    Ok(Ok(game))
}

/// What to tell the player `asker` about an obstacle.
pub fn explain(obstacle: Obstacle, asker: PlayerId) -> Error {
    let (code, message) = match obstacle {
        Obstacle::Busy(player) if player == asker => (
            ErrorCode::AlreadyPlaying,
            "You are already in a game with someone. Finish that one first.",
        ),
        Obstacle::Busy(_) => (
            ErrorCode::OpponentBusy,
            "Your opponent is in another game. Try again when it is over.",
        ),
        Obstacle::Gone(player) if player == asker => {
            (ErrorCode::NotSignedIn, "You have been signed out.")
        }
        Obstacle::Gone(_) => (ErrorCode::OpponentGone, "Your opponent has left the site."),
        Obstacle::InviteSpent => (ErrorCode::InviteUsed, "This invite has already been accepted."),
        Obstacle::RematchStarted => (ErrorCode::RematchStarted, "The rematch has already started."),
    };
    Error::new(code, message)
}
