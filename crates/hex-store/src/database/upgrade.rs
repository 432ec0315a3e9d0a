//! Bringing the tables up to date, which must not happen under a server of an older release.

use std::time::Duration;

use sqlx::PgConnection;
use sqlx::migrate::Migrate;
use tokio::time::{Instant, sleep};

use crate::database::schema::{self, MIGRATOR};
use crate::error::{OpenError, StoreError};

/// How long a server has to show a newcomer that it is alive.
pub(crate) const ANSWER_WITHIN: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_millis(50);
/// The migration that made the table `nodes`.
const FIRST_WITH_NODES: i64 = 5;

pub(crate) async fn upgrade(connection: &mut PgConnection) -> Result<(), OpenError> {
    // Held until the connection closes, so that a server which has just upgraded is not taken for an old one.
    connection.lock().await.map_err(OpenError::Migrate)?;
    let failed = |error: sqlx::Error| OpenError::Connect(StoreError::from(error));
    let version = schema::version(connection).await.map_err(failed)?;
    let is_behind = |version| MIGRATOR.iter().any(|migration| migration.version > version);
    if version.is_some_and(|version| version >= FIRST_WITH_NODES && is_behind(version))
        && challenge(connection, false, ANSWER_WITHIN).await.map_err(failed)?.is_some()
    {
        return Err(OpenError::OlderServerRunning);
    }
    schema::migrate(connection).await
}

/// Removes the rows of the servers that are in a newcomer's way, unless one of them answers within
/// `wait`. Then it says whether that one shares its site.
pub(crate) async fn challenge(
    connection: &mut PgConnection,
    shared: bool,
    wait: Duration,
) -> sqlx::Result<Option<bool>> {
    let ask = sqlx::query_scalar!(
        "UPDATE nodes SET challenged = true WHERE NOT (shared AND $1) RETURNING id",
        shared,
    );
    let asked = ask.fetch_all(&mut *connection).await?;
    let deadline = Instant::now() + wait;
    while !asked.is_empty() && Instant::now() < deadline {
        sleep(POLL).await;
        let answer = sqlx::query_scalar!(
            "SELECT shared FROM nodes WHERE id = ANY($1) AND NOT challenged",
            &asked,
        );
        if let Some(shared) = answer.fetch_optional(&mut *connection).await? {
            return Ok(Some(shared));
        }
    }
    let remove = sqlx::query!("DELETE FROM nodes WHERE id = ANY($1) AND challenged", &asked);
    remove.execute(connection).await.map(|_| None)
}
