//! Wins that players missed, which come back to them at growing intervals.

use std::time::Duration;

use hex_play::{GameId, PlayerId};

use crate::database::columns;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// A player's older ones go as new ones come.
const MOST: i64 = 200;
/// The days until one comes back, after each clean solution in a row. After one more, it is learned.
const INTERVALS: [i32; 3] = [2, 7, 21];

/// One of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnPuzzleRow {
    /// Names it.
    pub number: u32,
    /// The game.
    pub game: GameId,
    /// The number of moves before the miss.
    pub ply: usize,
    /// Zero if it is due, and `None` once it has been learned.
    pub due_in: Option<Duration>,
}

impl Store {
    /// Adds one, unless the player has it or is gone.
    pub async fn add_own_puzzle(
        &self,
        player: PlayerId,
        game: GameId,
        ply: usize,
    ) -> Result<(), StoreError> {
        let query = sqlx::query!(
            "WITH old AS (
                 DELETE FROM own_puzzles WHERE number IN (SELECT number FROM own_puzzles WHERE player = $1 ORDER BY number DESC OFFSET $4)
             )
             INSERT INTO own_puzzles (player, game, ply) SELECT id, $2, $3 FROM players WHERE id = $1 AND NOT retired FOR KEY SHARE
             ON CONFLICT DO NOTHING",
            player.0, game.as_str(), ply as i32, MOST - 1);
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// A player's own, the soonest due first.
    pub async fn own_puzzles(&self, player: PlayerId) -> Result<Vec<OwnPuzzleRow>, StoreError> {
        let query = sqlx::query!(
            "SELECT number, game, ply, extract(epoch FROM due_at - now())::float8 AS due_in FROM own_puzzles
             WHERE player = $1 ORDER BY due_at, number",
            player.0);
        let rows = with_timeout(query.fetch_all(&self.pool)).await?.into_iter();
        rows.map(|row| {
            Ok(OwnPuzzleRow {
                number: row.number.unsigned_abs(),
                game: columns::parse(&row.game)?,
                ply: row.ply as usize,
                due_in: row.due_in.map(columns::seconds),
            })
        })
        .collect()
    }

    /// Notes a solution, or else a wrong move or a hint. A solution after one of those is due again in a day.
    /// A try before its time changes nothing.
    pub async fn note_own_attempt(&self, number: u32, solved: bool) -> Result<(), StoreError> {
        let query = sqlx::query!(
            "UPDATE own_puzzles
             SET slipped = NOT $2, solves = CASE WHEN $2 AND NOT slipped THEN solves + 1 ELSE 0 END,
                 -- A few hours early, so that it is there at the same time of day.
                 due_at = CASE WHEN $2 THEN now() - interval '4 h' + interval '24 h' * CASE WHEN slipped THEN 1 ELSE ($3::int4[])[solves + 1] END
                               ELSE due_at END
             WHERE number = $1 AND due_at <= now()",
            number.cast_signed(), solved, &INTERVALS);
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }
}
