//! The one way in which a game begins, however its players met.

use std::sync::Arc;

use hex_core::{ByColor, Cell, Color};
use hex_play::{Clock, GameId, History, InviteCode, Origin, PlayerId, Terms};
use hex_protocol::{Error, ErrorCode};
use hex_store::{MOST_GAMES, NewGame, Obstacle};

use crate::app::App;
use crate::health::unavailable;
use crate::nodes::{Notice, Seating, everywhere};
use crate::sockets::Tab;
use crate::{correspondence, games};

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
    pub private: bool,
    /// The invite that the game spends.
    pub invite: Option<InviteCode>,
    /// Moves that are already on the board.
    pub moves: Vec<Cell>,
}

impl Plan {
    pub fn casual(seats: ByColor<Seat>, clock: Option<Clock>, origin: Origin) -> Plan {
        Plan {
            seats,
            clock,
            origin,
            ranked: false,
            private: false,
            invite: None,
            moves: Vec::new(),
        }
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
        private: plan.private,
        invite: plan.invite,
    };
    let me = app.nodes.me;
    let tabs = ByColor::from_fn(|color| {
        let tab = plan.seats[color].tab.as_ref().filter(|tab| !tab.is_closed())?;
        Some(tab.home().unwrap_or((me, tab.id)))
    });
    // With a player, so that games spread as the sockets do, and half of the moves need no relay.
    let owner = tabs.values().flatten().map(|tab| tab.0).find(|&node| app.nodes.reaches(node));
    let owner = owner.unwrap_or(me);
    // After a failure, the game may have been stored all the same.
    let created = app.store.create_game_on(&new, Some(owner), &plan.moves).await;
    let setup = match created.inspect_err(|_| app.games.look_for_strays()).map_err(unavailable)? {
        Ok(setup) => setup,
        Err(obstacle) => return Ok(Err(obstacle)),
    };

    let game = setup.id;
    if let (Origin::Queue, Some(clock)) = (plan.origin, plan.clock)
        && !setup.is_correspondence()
    {
        let terms = Terms { ranked: plan.ranked, clock };
        plan.seats.values().for_each(|seat| app.lobby.count_wait(seat.player, terms));
    }
    if owner == me && plan.moves.is_empty() {
        games::begin(app, setup.clone());
    } else if owner == me {
        games::open(app, game).await?;
    }
    // Both follow the game before either can move in it.
    let open = plan.seats.values().flat_map(|seat| app.lobby.tabs_of(seat.player));
    let _corks: Vec<_> = open.map(|tab| tab.cork()).collect();
    for color in Color::ALL.into_iter().filter(|&color| setup.bot() != Some(color)) {
        let (player, opponent) =
            (plan.seats[color].player, setup.players[color.opponent()].clone());
        let key = plan.seats[color].tab.as_ref().and_then(|tab| tab.key);
        let seating = Seating {
            game,
            owner,
            player,
            color,
            opponent,
            tab: tabs[color],
            key,
            invite: plan.invite,
            clock: plan.clock,
        };
        everywhere(app, Notice::Seated(Box::new(seating)));
    }
    if setup.is_correspondence() {
        let asked = tabs.map(|tab| tab.is_some());
        correspondence::announce(app, &setup, &History::new(setup.clock), asked);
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
        Obstacle::Full(player) if player == asker => {
            let message = format!("You have {MOST_GAMES} unfinished games. Finish one first.");
            return Error::new(ErrorCode::TooManyGames, message);
        }
        Obstacle::Full(_) => {
            (ErrorCode::OpponentBusy, "Your opponent has too many unfinished games.")
        }
        Obstacle::Blocked => (ErrorCode::Blocked, "One of you has blocked the other."),
        Obstacle::InviteSpent => (ErrorCode::InviteUsed, "This invite has already been accepted."),
        Obstacle::RematchStarted => (ErrorCode::RematchStarted, "The rematch has already started."),
    };
    Error::new(code, message)
}
