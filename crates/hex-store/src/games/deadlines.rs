//! Finding the correspondence games whose time may have run out, and the outages that do not count.

use std::time::Duration;

use hex_play::GameId;

use crate::database::columns;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

impl Store {
    /// Notes that the site is running, and any outage since it last was. With no correspondence game
    /// under way, it writes nothing.
    pub async fn record_uptime(&self) -> Result<(), StoreError> {
        let query = sqlx::query!(
            "WITH last AS (
                 SELECT checked_at FROM vigil
                 WHERE single AND checked_at < now() - interval '1 minute'
                   AND (SELECT min(due_at) FROM games) IS NOT NULL
                 FOR UPDATE
             ), noted AS (
                 INSERT INTO outages SELECT began_at, ended_at FROM all_outages JOIN last ON began_at = checked_at
                 WHERE ended_at = now()
             )
             UPDATE vigil SET checked_at = now() WHERE single AND EXISTS (SELECT FROM last)",
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// Up to `most` correspondence games that are due to be looked at, and are no other node's.
    pub async fn due_games(&self, most: u16) -> Result<Vec<GameId>, StoreError> {
        let query = sqlx::query_scalar!(
            "SELECT id FROM games
             WHERE due_at <= now() AND NOT coalesce(owner = ANY(ARRAY(SELECT id FROM nodes WHERE id <> $1)), false)
             ORDER BY due_at LIMIT $2",
            self.owner(),
            i64::from(most),
        );
        columns::parse_all(&with_timeout(query.fetch_all(&self.pool)).await?)
    }

    /// Says how long it will be until each game is due again.
    pub async fn postpone(&self, games: &[(GameId, Duration)]) -> Result<(), StoreError> {
        let (ids, seconds): (Vec<_>, Vec<_>) =
            games.iter().map(|(id, wait)| (id.to_string(), wait.as_secs_f64())).unzip();
        // One that is being written to is skipped, so that this cannot deadlock with the journal.
        let query = sqlx::query!(
            "UPDATE games SET due_at = now() + make_interval(secs => ($2::float8[])[array_position($1::text[], id::text)])
             WHERE id = ANY (ARRAY(SELECT id FROM games WHERE id = ANY ($1) AND reason IS NULL
                                   FOR NO KEY UPDATE SKIP LOCKED))",
            &ids,
            &seconds,
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }
}
