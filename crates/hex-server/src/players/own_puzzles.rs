//! The puzzles that reviews make from a player's own games, as the API names them.

use hex_play::PlayerId;
use hex_protocol::millis;
use hex_protocol::study::OwnPuzzle;
use hex_store::puzzles::OwnPuzzleRow;

use crate::platform::{Database, Result};

/// Their ids lie above those of the built-in puzzles.
const IDS_FROM: u32 = 1_000_000_000;

pub fn describe(OwnPuzzleRow { number, game, ply, due_in }: OwnPuzzleRow) -> OwnPuzzle {
    OwnPuzzle { id: IDS_FROM + number, game, ply, due_in_ms: due_in.map(millis) }
}

/// The player's own puzzle with this id.
pub async fn find(db: &Database, player: PlayerId, id: u32) -> Result<Option<OwnPuzzleRow>> {
    Ok(db.own_puzzles(player).await?.into_iter().find(|row| IDS_FROM + row.number == id))
}
