//! What has been going on at the site.

use std::io::Write;

use crate::backup::error::BackupError;
use crate::backup::write::back_up;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// One day, by UTC.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ActiveDay {
    /// Its start, in milliseconds since 1970.
    pub at_ms: i64,
    /// Games between people that had a winner.
    pub games: i32,
    /// The same against bots.
    pub bot_games: i32,
    /// The people in those games.
    pub players: i32,
    /// New accounts.
    pub sign_ups: i32,
}

/// The database as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Footprint {
    /// The space that it takes.
    pub bytes: i64,
    /// When an admin last downloaded it, in milliseconds since 1970.
    pub last_backup_at_ms: Option<i64>,
}

impl Store {
    /// Each of the last `days`, oldest first.
    pub async fn activity(&self, days: i32) -> Result<Vec<ActiveDay>, StoreError> {
        let query = sqlx::query_as!(
            ActiveDay,
            r#"WITH played AS (
                   SELECT date_trunc('day', ended_at, 'UTC') AS day, count(DISTINCT game) FILTER (WHERE other.kind <> 'bot') AS games,
                          count(DISTINCT game) FILTER (WHERE other.kind = 'bot') AS bot_games, count(DISTINCT player) AS players
                   FROM results JOIN players own ON own.id = player JOIN players other ON other.id = opponent
                   WHERE ended_at > now() - $1::int4 * interval '24 h' AND won IS NOT NULL AND own.kind <> 'bot'
                   GROUP BY 1
               )
               SELECT (extract(epoch FROM day) * 1000)::int8 AS "at_ms!", coalesce(games, 0)::int4 AS "games!",
                      coalesce(bot_games, 0)::int4 AS "bot_games!", coalesce(players, 0)::int4 AS "players!",
                      (SELECT count(*) FROM accounts WHERE registered_at >= day AND registered_at < day + interval '24 h')::int4 AS "sign_ups!"
               FROM (SELECT date_trunc('day', now(), 'UTC') - ago * interval '24 h' AS day FROM generate_series(0, $1 - 1) AS ago) AS days
               LEFT JOIN played USING (day) ORDER BY day"#,
            days
        );
        with_timeout(query.fetch_all(&self.pool)).await
    }

    /// The database's size, and its last download.
    pub async fn footprint(&self) -> Result<Footprint, StoreError> {
        let query = sqlx::query_as!(
            Footprint,
            r#"SELECT pg_database_size(current_database()) AS "bytes!",
                      (SELECT (extract(epoch FROM max(done_at)) * 1000)::int8 FROM admin_log WHERE action = 'backup') AS last_backup_at_ms"#
        );
        with_timeout(query.fetch_one(&self.pool)).await
    }

    /// Writes a [backup](back_up) of the database that this store uses.
    pub async fn back_up(&self, output: impl Write) -> Result<(), BackupError> {
        back_up(&self.options, output).await.map(drop)
    }
}
