//! The lessons of the course that each player has finished.

use hex_play::PlayerId;

use crate::error::{StoreError, with_timeout};
use crate::store::Store;

impl Store {
    /// In the order of their names.
    pub async fn finished_lessons(&self, player: PlayerId) -> Result<Vec<String>, StoreError> {
        let query = sqlx::query_scalar!(
            "SELECT lesson FROM finished_lessons WHERE player = $1 ORDER BY lesson",
            player.0
        );
        with_timeout(query.fetch_all(&self.pool)).await
    }

    /// Notes one, unless the player has `most` already.
    pub async fn finish_lesson(
        &self,
        player: PlayerId,
        lesson: &str,
        most: u16,
    ) -> Result<(), StoreError> {
        let query = sqlx::query!(
            "INSERT INTO finished_lessons SELECT $1, $2
             WHERE (SELECT count(*) FROM finished_lessons WHERE player = $1) < $3 AND hold_players($1, NULL) ON CONFLICT DO NOTHING",
            player.0, lesson, i64::from(most));
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }
}
