//! Keeps servers off the database while a restore replaces what they remember of it.
//!
//! Each server and each backup shares the advisory lock `IN_USE`. A restore takes `NOTICE`, which
//! servers watch, and then waits for `IN_USE` to itself. Locks go when their connection does, so
//! a restore that dies lets the servers back in.

use std::time::Duration;

use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, PgConnection};

use super::connection::connect;
use super::error::{BackupError, RELEASE_WITHIN};
use crate::error::{OpenError, StoreError, with_timeout};

const NOTICE: i64 = i64::from_be_bytes(*b"hex:note");
const IN_USE: i64 = i64::from_be_bytes(*b"hex:live");
const CHECK_EVERY: Duration = Duration::from_millis(500);
const LOCK_NOT_AVAILABLE: &str = "55P03";

/// A server's share of the lock on the database. A restore waits until it is dropped.
#[derive(Debug)]
pub struct RestoreLock {
    options: PgConnectOptions,
    connection: Option<PgConnection>,
}

impl RestoreLock {
    /// Waits for any restore to end.
    pub async fn begin(options: &PgConnectOptions) -> Result<RestoreLock, OpenError> {
        let mut lock = RestoreLock { options: options.clone(), connection: None };
        if !lock.holds().await.map_err(OpenError::Connect)? {
            tracing::info!("waiting for a restore to end");
            while !lock.holds().await.unwrap_or(false) {
                tokio::time::sleep(CHECK_EVERY).await;
            }
        }
        Ok(lock)
    }

    /// Returns when a restore wants the database. A server that is cut off for the whole of one
    /// finds afterwards that it is not among the nodes and owns no game.
    pub async fn ended(&mut self) {
        while self.holds().await.unwrap_or(true) {
            tokio::time::sleep(CHECK_EVERY).await;
        }
    }

    async fn holds(&mut self) -> Result<bool, StoreError> {
        with_timeout(async {
            let kept = self.connection.take();
            let is_held = kept.is_some();
            let mut connection = match kept {
                Some(connection) => connection,
                None => connect(&self.options).await?,
            };
            let holds = sqlx::query_scalar!(
                r#"SELECT CASE WHEN NOT pg_try_advisory_xact_lock_shared($1) THEN false
                               WHEN $3 THEN true
                               ELSE pg_try_advisory_lock_shared($2) END AS "holds!""#,
                NOTICE,
                IN_USE,
                is_held,
            );
            let holds = holds.fetch_one(&mut connection).await?;
            self.connection = (is_held || holds).then_some(connection);
            Ok::<_, StoreError>(holds)
        })
        .await
    }
}

/// Waits for any restore to end, and keeps others off until `connection` closes.
pub(super) async fn share(connection: &mut PgConnection) -> sqlx::Result<()> {
    let lock = sqlx::query!("SELECT pg_advisory_lock_shared($1)", IN_USE);
    lock.execute(connection).await.map(drop)
}

/// Asks every server to let go of the database until `connection` closes, and waits until they have.
pub(super) async fn take_exclusively(connection: &mut PgConnection) -> Result<(), BackupError> {
    let statements = format!(
        "SET lock_timeout = {}; SELECT pg_advisory_lock({NOTICE}); SELECT pg_advisory_lock({IN_USE})",
        RELEASE_WITHIN.as_millis()
    );
    match sqlx::raw_sql(AssertSqlSafe(statements)).execute(connection).await {
        Err(sqlx::Error::Database(error))
            if error.code().is_some_and(|code| code == LOCK_NOT_AVAILABLE) =>
        {
            Err(BackupError::Busy)
        }
        done => Ok(done.map(drop)?),
    }
}
