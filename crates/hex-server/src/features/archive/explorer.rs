//! What people have played in a position, and what the engine's book says.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_core::{Position, Size};
use hex_protocol::ErrorCode;
use hex_protocol::archive::{BookMove, Explorer, ExplorerMove};
use hex_store::archive::PlayedMove;
use schemars::JsonSchema;
use serde::Deserialize;

use super::state::Archive;
use crate::platform::{Error, Parameters, Result, SignedIn};

#[derive(Deserialize, JsonSchema)]
pub struct Moves {
    /// From the empty board, Black's first, separated by commas.
    moves: Option<String>,
}

pub async fn show(
    archive: State<Arc<Archive>>,
    me: Option<SignedIn>,
    Parameters(Moves { moves }): Parameters<Moves>,
) -> Result<Json<Explorer>> {
    let position = position(&moves.unwrap_or_default())?;
    let played = archive.db.played_moves(&position).await?.into_iter();
    let may_have_help = me.is_none_or(|me| archive.embargo.check_player(me.player.id).is_ok());
    let book = hex_engine::book::moves(&position).into_iter().filter(|_| may_have_help);
    Ok(Json(Explorer {
        moves: played
            .map(|PlayedMove { cell, games, black_wins }| ExplorerMove { cell, games, black_wins })
            .collect(),
        book: book.map(|(cell, black_chance)| BookMove { cell, black_chance }).collect(),
    }))
}

pub fn position(moves: &str) -> Result<Position> {
    let mut position = Position::new(Size::STANDARD);
    for (number, text) in (1..).zip(moves.split([',', ' ']).filter(|text| !text.is_empty())) {
        let invalid = |cause: String| {
            Error::new(ErrorCode::InvalidPosition, format!("At move {number}, {cause}."))
        };
        let cell = text.parse().map_err(|_| invalid("a cell such as f6 is expected".to_owned()))?;
        position.play(cell).map_err(|cause| invalid(cause.to_string()))?;
    }
    Ok(position)
}
