//! Conditional moves.

use hex_core::Color;
use hex_play::GameId;
use hex_play::conditional::Lines;

use crate::database::columns::{self, cells, words};
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

impl Store {
    /// One side's lines, as they were given.
    pub async fn conditional_moves(
        &self,
        game: GameId,
        color: Color,
    ) -> Result<Option<Lines>, StoreError> {
        let query = sqlx::query!(
            "SELECT played, lines FROM conditional_moves WHERE game = $1 AND as_black = $2",
            game.as_str(),
            color == Color::Black
        );
        let Some(row) = with_timeout(query.fetch_optional(&self.pool)).await? else {
            return Ok(None);
        };
        let lines = row.lines.iter().map(|line| cells(line)).collect::<Result<_, _>>()?;
        Ok(Some(Lines { after: cells(&row.played)?, lines }))
    }

    /// Replaces one side's lines, unless the game is over.
    pub async fn set_conditional_moves(
        &self,
        game: GameId,
        color: Color,
        lines: &Lines,
    ) -> Result<(), StoreError> {
        // The lock makes an ending wait, so that it deletes this row too.
        let query = sqlx::query!(
            "INSERT INTO conditional_moves SELECT id, $2, $3, $4 FROM games WHERE id = $1 AND reason IS NULL FOR SHARE
             ON CONFLICT (game, as_black) DO UPDATE SET played = excluded.played, lines = excluded.lines",
            game.as_str(),
            color == Color::Black,
            words(&lines.after),
            &lines.lines.iter().map(|line| words(line)).collect::<Vec<_>>(),
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// The unfinished correspondence games that are ranked or have conditional moves, and whether they
    /// have any.
    pub async fn games_to_follow(&self) -> Result<Vec<(GameId, bool)>, StoreError> {
        let query = sqlx::query!(
            r#"SELECT id, has_lines AS "has_lines!"
               FROM games, LATERAL (SELECT EXISTS (SELECT FROM conditional_moves WHERE game = id) AS has_lines) AS own
               WHERE due_at IS NOT NULL AND (has_lines OR (SELECT true FROM stakes WHERE game = id))"#
        );
        let rows = with_timeout(query.fetch_all(&self.pool)).await?;
        rows.into_iter().map(|row| Ok((columns::parse(&row.id)?, row.has_lines))).collect()
    }
}
