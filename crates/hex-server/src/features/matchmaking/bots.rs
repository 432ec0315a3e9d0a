//! Games against the built-in opponents.

use std::sync::Arc;

use hex_core::{ByColor, Cell, Position, Size};
use hex_play::{Clock, ClockError, ColorChoice, Origin, PlayerId};
use hex_protocol::ErrorCode;

use super::state::Matchmaking;
use crate::games::{Plan, Seat, explain};
use crate::platform::{Error, Result};
use crate::realtime::Tab;

/// Starts a game against a bot, from the position after `moves`. The player's seeks stay open.
pub async fn play(
    feature: &Matchmaking,
    tab: &Arc<Tab>,
    level: i64,
    color: ColorChoice,
    clock: Option<Clock>,
    moves: Vec<Cell>,
) -> Result<()> {
    let bot = feature.games.bot(level)?;
    clock.map(Clock::check).transpose()?;
    if clock.and_then(Clock::per_move).is_some() {
        return Err(ClockError::NotByCorrespondence.into());
    }
    let start = opening(&moves, clock)?;
    feature.embargo.check_board(start.board())?;
    let _counting = feature.counting.lock(tab.player).await;
    check_room(feature, tab.player).await?;
    let bot = Seat { player: bot.id, tab: None };
    let seats = ByColor::from_side(color.pick(&mut rand::rng()), tab.into(), bot);
    let started =
        feature.games.start(Plan { start, ..Plan::new(seats, clock, Origin::Bot, false) }).await?;
    started.map(drop).map_err(|obstacle| explain(obstacle, tab.player))
}

fn opening(moves: &[Cell], clock: Option<Clock>) -> Result<Position> {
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
pub async fn check_room(feature: &Matchmaking, player: PlayerId) -> Result<()> {
    feature.embargo.check_player(player)?;
    let unfinished = feature.db.live_game_count(player).await? as usize;
    if unfinished >= feature.limits.unfinished_games {
        let message =
            format!("You have {unfinished} unfinished games. Finish or resign one first.");
        return Err(Error::new(ErrorCode::TooManyGames, message));
    }
    Ok(())
}
