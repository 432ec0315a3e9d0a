//! Adding games to the index, some time after they have ended.

use hex_core::Color;

use super::terms;
use crate::database::columns;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

impl Store {
    /// Indexes up to `most` games, the latest first, and returns how many it looked at. Each game is
    /// counted once, however many nodes do this and wherever one of them dies.
    pub async fn index_games(&self, most: u16) -> Result<usize, StoreError> {
        let waiting = sqlx::query_scalar!(
            "SELECT id FROM games WHERE winner IS NOT NULL AND NOT private AND NOT indexed ORDER BY ended_at DESC LIMIT $1",
            i64::from(most)
        );
        let ids = with_timeout(waiting.fetch_all(&self.pool)).await?;
        if ids.is_empty() {
            return Ok(0);
        }
        let mut rows: (Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>) = Default::default();
        for record in self.games(&columns::parse_all(&ids)?).await? {
            let black_won =
                record.history.outcome().and_then(|outcome| outcome.winner) == Some(Color::Black);
            let row = |terms::Term { number, cell, is_summed }| {
                (record.setup.id.to_string(), number, cell, cell.map(|_| black_won), is_summed)
            };
            rows.extend(terms::of_game(&record).into_iter().map(row));
            // Other tasks on this thread have their turn between games.
            tokio::task::yield_now().await;
        }
        // The sums are changed in key order, so that two nodes cannot deadlock.
        let query = sqlx::query!(
            "WITH claimed AS (
                 UPDATE games SET indexed = true
                 WHERE id = ANY (ARRAY(SELECT id FROM games WHERE id = ANY ($1) AND NOT indexed FOR NO KEY UPDATE SKIP LOCKED))
                 RETURNING id, ended_at, EXISTS (SELECT FROM pupils WHERE player IN (black, white)) AS has_pupil
             ), new AS (
                 SELECT * FROM unnest($2::text[], $3::int8[], $4::int2[], $5::bool[], $6::bool[])
                                   AS new (game, term, cell, black_won, is_summed)
                 JOIN claimed ON id = game WHERE NOT has_pupil
             ), listed AS (
                 INSERT INTO archive_terms SELECT term, ended_at, game, black_won, cell FROM new ON CONFLICT DO NOTHING
             )
             INSERT INTO opening_moves AS own
             SELECT term, count(*), count(*) FILTER (WHERE black_won), cell FROM new WHERE is_summed
             GROUP BY term, cell ORDER BY term, cell
             ON CONFLICT (term, cell) DO UPDATE
             SET games = own.games + excluded.games, black_wins = own.black_wins + excluded.black_wins",
            &ids,
            &rows.0,
            &rows.1,
            rows.2 as Vec<Option<i16>>,
            rows.3 as Vec<Option<bool>>,
            &rows.4,
        );
        with_timeout(query.execute(&self.pool)).await.map(|_| ids.len())
    }
}
