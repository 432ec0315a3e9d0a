//! Games against the built-in opponents.

use std::sync::Arc;

use hex_core::{ByColor, Cell, Color, Position, Size};
use hex_play::{Clock, ClockError, ColorChoice, Origin, PlayerId};
use hex_protocol::ErrorCode;

use super::state::Matchmaking;
use crate::games::{Plan, Seat, explain};
use crate::platform::{Error, Result};
use crate::realtime::Tab;

/// Starts a game against a level, or with none against "Match me", from the position after `moves`.
/// The player's seeks stay open.
pub async fn play(
    feature: &Matchmaking,
    tab: &Arc<Tab>,
    level: Option<i64>,
    color: ColorChoice,
    clock: Option<Clock>,
    moves: Vec<Cell>,
) -> Result<()> {
    let color = color.pick(&mut rand::rng());
    let (bot, strength) = match level {
        Some(level) => (feature.games.bot(level)?.id, None),
        None => matched_to(feature, tab.player, color).await?,
    };
    clock.map(Clock::check).transpose()?;
    if clock.and_then(Clock::per_move).is_some() {
        return Err(ClockError::NotByCorrespondence.into());
    }
    let start = opening(&moves, clock)?;
    feature.embargo.check_board(start.board())?;
    let _counting = feature.counting.lock(tab.player).await;
    check_room(feature, tab.player).await?;
    let mut plan = Plan::new(
        ByColor::from_side(color, tab.into(), Seat { player: bot, tab: None }),
        clock,
        Origin::Bot,
        false,
    );
    plan.rules.strength = strength;
    let started = feature.games.start(Plan { start, ..plan }).await?;
    started.map(drop).map_err(|obstacle| explain(obstacle, tab.player))
}

/// The bot whose name "Match me" plays under, and its strength, for a player who is to have `color`.
pub async fn matched_to(
    feature: &Matchmaking,
    player: PlayerId,
    color: Color,
) -> Result<(PlayerId, Option<u16>)> {
    let strength =
        hex_play::adaptive::next_strength(&feature.db.adaptive_games(player).await?, color);
    Ok((feature.games.bot((strength / 100).into())?.id, Some(strength)))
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
