//! What a database holds.

use sqlx::PgConnection;

use super::error::BackupError;
use crate::database::schema::{self, MIGRATOR};
use crate::error::OpenError;

/// How much a site holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    /// Guests and accounts.
    pub players: i64,
    /// Finished or not.
    pub games: i64,
}

/// A later release may have tables that this one would overlook.
pub(super) async fn known_version(
    connection: &mut PgConnection,
) -> Result<Option<i64>, BackupError> {
    match schema::version(connection).await? {
        Some(version) if !MIGRATOR.version_exists(version) => Err(OpenError::Newer(version).into()),
        version => Ok(version),
    }
}

pub(super) async fn contents(connection: &mut PgConnection) -> sqlx::Result<Contents> {
    sqlx::query_as!(
        Contents,
        r#"SELECT (SELECT count(*) FROM players WHERE bot_level IS NULL) AS "players!",
                  (SELECT count(*) FROM games) AS "games!""#
    )
    .fetch_one(connection)
    .await
}
