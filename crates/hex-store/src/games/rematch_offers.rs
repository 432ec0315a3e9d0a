//! Offers of a rematch after a correspondence game, which wait while both players are away.

use hex_core::Color;
use hex_play::GameId;

use crate::error::{StoreError, with_timeout};
use crate::store::Store;

impl Store {
    /// Stores who offers a rematch of a game, or that nobody does.
    pub async fn set_rematch_offer(
        &self,
        game: GameId,
        by: Option<Color>,
    ) -> Result<(), StoreError> {
        let query = sqlx::query!(
            "WITH withdrawn AS (DELETE FROM rematch_offers WHERE game = $1 AND $2::bool IS NULL)
             INSERT INTO rematch_offers SELECT $1, $2 WHERE $2 IS NOT NULL
             ON CONFLICT (game) DO UPDATE SET by_black = $2, made_at = now()",
            game.as_str(),
            by.map(|color| color == Color::Black)
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// Who offers one, unless either player has since left, been banned or blocked the other.
    pub async fn rematch_offer(&self, game: GameId) -> Result<Option<Color>, StoreError> {
        let query = sqlx::query_scalar!(
            "SELECT by_black FROM rematch_offers JOIN games ON id = game
             WHERE game = $1 AND NOT EXISTS (SELECT FROM players WHERE id IN (black, white) AND (retired OR banned))
               AND NOT EXISTS (SELECT FROM relations WHERE player IN (black, white) AND other IN (black, white) AND blocked)",
            game.as_str()
        );
        let by_black = with_timeout(query.fetch_optional(&self.pool)).await?;
        Ok(by_black.map(|by_black| if by_black { Color::Black } else { Color::White }))
    }
}
