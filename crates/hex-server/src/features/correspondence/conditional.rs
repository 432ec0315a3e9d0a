//! Conditional moves: keeping a player's lines, and playing from them.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_core::Color;
use hex_play::conditional::Lines;
use hex_play::{GameId, Record, Refusal};
use hex_protocol::ErrorCode;
use hex_protocol::correspondence::ConditionalMoves;

use super::state::Correspondence;
use crate::games::parse_game_id;
use crate::platform::{Body, Error, Result, Segment, SignedIn};

pub async fn show(
    feature: State<Arc<Correspondence>>,
    me: SignedIn,
    Segment(id): Segment,
) -> Result<Json<ConditionalMoves>> {
    let (record, color) = own_game(&feature, &me, &id).await?;
    let (stored, moves) = (
        feature.db.conditional_moves(record.setup.id, color).await?,
        record.history.position().moves(),
    );
    let lines = stored.map(|lines| lines.left_after(moves)).unwrap_or_default();
    Ok(Json(ConditionalMoves { ply: moves.len(), lines }))
}

pub async fn replace(
    feature: State<Arc<Correspondence>>,
    me: SignedIn,
    Segment(id): Segment,
    Body(ConditionalMoves { ply, lines }): Body<ConditionalMoves>,
) -> Result<Json<ConditionalMoves>> {
    let (Record { setup, history, .. }, color) = own_game(&feature, &me, &id).await?;
    let (position, invalid) =
        (history.position(), |message| Error::new(ErrorCode::InvalidLines, message));
    if history.outcome().is_some() {
        return Err(Refusal::Finished.into());
    } else if !setup.is_correspondence() {
        return Err(invalid("Only a game at days a move has conditional moves.".to_owned()));
    } else if ply != position.ply() {
        return Err(Error::new(
            ErrorCode::StaleMove,
            format!("The game is at ply {}, not {ply}.", position.ply()),
        ));
    } else if position.to_move() == color && !lines.is_empty() {
        return Err(invalid("It is your turn. Make your move first.".to_owned()));
    }
    let lines = Lines::new(position, lines).map_err(|cause| invalid(cause.to_string()))?;
    feature.db.set_conditional_moves(setup.id, color, &lines).await?;
    // The opponent may have moved since the game was read.
    answer(&feature, setup.id, color).await;
    Ok(Json(ConditionalMoves { ply, lines: lines.lines }))
}

/// Plays `color`'s answer if one is due, and returns whether it did. After a failure it is tried again later.
pub async fn answer(feature: &Correspondence, game: GameId, color: Color) -> bool {
    let play = async {
        match feature.db.conditional_moves(game, color).await? {
            Some(_) => answer_in(feature, &feature.games.load(game).await?).await,
            None => Ok(false),
        }
    };
    play.await.inspect_err(|_| feature.behind.notify_one()).unwrap_or(false)
}

/// The lines are read after the game, so that none is played that its owner had withdrawn by then.
pub async fn answer_in(
    feature: &Correspondence,
    Record { setup, history, .. }: &Record,
) -> Result<bool> {
    let lines = feature.db.conditional_moves(setup.id, history.position().to_move()).await?;
    match lines.and_then(|lines| lines.answer(history)) {
        Some(cell) => feature.games.play_conditional(setup.id, history.seq(), cell).await,
        None => Ok(false),
    }
}

async fn own_game(feature: &Correspondence, me: &SignedIn, id: &str) -> Result<(Record, Color)> {
    let record = feature.games.load(parse_game_id(id)?).await?;
    let refusal = || Error::new(ErrorCode::NotAPlayer, "You are not playing in this game.");
    let color = record.setup.color_of(me.player.id).ok_or_else(refusal)?;
    Ok((record, color))
}
