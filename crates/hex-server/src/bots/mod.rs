//! The built-in opponents.

pub mod pace;
mod pool;

use std::sync::Arc;

use hex_core::{ByColor, Cell, Position, Size};
use hex_engine::Level;
use hex_play::{Clock, ClockError, ColorChoice, Origin, Player, PlayerId};
use hex_protocol::{BotLevel, Error, ErrorCode};
use hex_store::Store;
use pool::Pool;

use crate::app::App;
use crate::health::unavailable;
use crate::lobby::start::{Plan, Seat, explain, start};
use crate::sockets::Tab;

pub struct Bots {
    players: Vec<Player>,
    pub pool: Pool,
}

impl Bots {
    pub async fn start(store: &Store) -> anyhow::Result<Bots> {
        let mut players = Vec::new();
        for level in Level::ALL {
            players.push(store.ensure_bot(level.get(), level.name()).await?);
        }
        Ok(Bots { players, pool: Pool::start()? })
    }
}

pub fn levels() -> Vec<BotLevel> {
    let describe = |level: Level| BotLevel {
        level: level.get(),
        name: level.name().to_owned(),
        description: level.description().to_owned(),
    };
    Level::ALL.map(describe).into()
}

/// Starts a game against a bot, from the position after `moves`. The player's seeks stay open.
pub async fn play(
    app: &Arc<App>,
    tab: &Arc<Tab>,
    level: i64,
    color: ColorChoice,
    clock: Option<Clock>,
    moves: Vec<Cell>,
) -> Result<(), Error> {
    let Some(bot) = app.bots.players.iter().find(|bot| bot.level.map(i64::from) == Some(level))
    else {
        let message = format!("The levels are 1 to {}, not {level}.", Level::ALL.len());
        return Err(Error::new(ErrorCode::InvalidLevel, message));
    };
    clock.map(Clock::check).transpose()?;
    if clock.and_then(Clock::per_move).is_some() {
        return Err(ClockError::NotByCorrespondence.into());
    }
    app.study.embargo.check_board(opening(&moves, clock)?.board())?;
    check_room(app, tab.player).await?;
    let bot = Seat { player: bot.id, tab: None };
    let seats = ByColor::from_side(color.pick(&mut rand::rng()), tab.into(), bot);
    let started = start(app, Plan { moves, ..Plan::casual(seats, clock, Origin::Bot) }).await?;
    started.map(drop).map_err(|obstacle| explain(obstacle, tab.player))
}

fn opening(moves: &[Cell], clock: Option<Clock>) -> Result<Position, Error> {
    let invalid =
        |cause| Error::new(ErrorCode::InvalidPosition, format!("In those moves, {cause}."));
    let position =
        Position::from_moves(Size::STANDARD, moves).map_err(|e| invalid(e.to_string()))?;
    if let Some(winner) = position.winner() {
        Err(invalid(format!("{winner} has already connected")))
    } else if clock.is_some() && !moves.is_empty() {
        Err(Error::new(ErrorCode::InvalidClock, "A game that starts from moves has no clock."))
    } else {
        Ok(position)
    }
}

/// Whether `player` may have one more bot game.
pub async fn check_room(app: &App, player: PlayerId) -> Result<(), Error> {
    app.study.embargo.check_player(player)?;
    let unfinished = app.store.live_game_count(player).await.map_err(unavailable)? as usize;
    if unfinished >= app.limits.unfinished_games {
        let message =
            format!("You have {unfinished} unfinished games. Finish or resign one first.");
        return Err(Error::new(ErrorCode::TooManyGames, message));
    }
    Ok(())
}
