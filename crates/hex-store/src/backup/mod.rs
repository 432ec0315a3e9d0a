//! Backups: every table's rows at one instant, with the number of the last migration.
//!
//! Unlike `pg_dump`, this needs no programs to match the database's version, and a backup holds no
//! SQL. A restore makes the tables from the migrations, so any later release can read it.

mod error;
mod format;
mod occupancy;
mod restore;

use std::io::Write;

pub use error::BackupError;
use flate2::Compression;
use flate2::write::GzEncoder;
pub use format::Backup;
use futures_util::TryStreamExt;
pub use occupancy::Occupancy;
pub use restore::{Existing, restore};
use sqlx::migrate::Migrate;
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Executor, PgConnection};

use crate::error::in_time;
use crate::schema::{self, MIGRATOR, Table};
use crate::{OpenError, StoreError};

/// The one table whose rows are left out, since they would be untrue of a restored site.
const RUNNING_SERVERS: &str = "nodes";

/// How much a site holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, sqlx::FromRow)]
pub struct Contents {
    /// Guests and accounts.
    pub players: i64,
    /// Finished or not.
    pub games: i64,
}

/// Writes the whole site as it is at one instant. It changes nothing, and delays no game.
pub async fn back_up(
    options: &PgConnectOptions,
    output: impl Write,
) -> Result<Contents, BackupError> {
    let mut connection = connect(options).await?;
    occupancy::share(&mut connection).await?;
    // No migration may come between listing the tables and locking them.
    connection.lock().await?;
    let version = known_version(&mut connection).await?.ok_or(BackupError::NoSite)?;
    let tables = schema::tables(&mut connection, version).await?;
    let begin = format!(
        "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; LOCK {} IN ACCESS SHARE MODE",
        names(&tables)
    );
    connection.execute(AssertSqlSafe(begin)).await?;
    connection.unlock().await?;

    let mut output = std::io::BufWriter::new(GzEncoder::new(output, Compression::fast()));
    let mut write = |bytes: &[u8]| output.write_all(bytes).map_err(BackupError::Write);
    write(format!("{}{version}\n", format::FIRST_LINE).as_bytes())?;
    for table in &tables {
        write(format::heading(table).as_bytes())?;
        if table.name != RUNNING_SERVERS {
            let copy = format!("COPY {} ({}) TO STDOUT", table.name, table.columns);
            let mut rows = connection.copy_out_raw(&copy).await?;
            while let Some(row) = rows.try_next().await? {
                write(&row)?;
            }
        }
        write(format::END_OF_ROWS.as_bytes())?;
    }
    write(format::LAST_LINE.as_bytes())?;
    let contents = contents(&mut connection).await?;
    (output.into_inner().map_err(std::io::Error::from))
        .and_then(|gzip| gzip.finish()?.flush())
        .map_err(BackupError::Write)?;
    let _ = connection.close().await;
    Ok(contents)
}

async fn connect(options: &PgConnectOptions) -> Result<PgConnection, StoreError> {
    let options = options.clone().application_name("hex-server").disable_statement_logging();
    in_time(async {
        let mut connection = options.connect().await?;
        connection.execute(include_str!("session.sql")).await.map(|_| connection)
    })
    .await
}

/// A later release may have tables that this one would overlook.
async fn known_version(connection: &mut PgConnection) -> Result<Option<i64>, BackupError> {
    match schema::version(connection).await? {
        Some(version) if !MIGRATOR.version_exists(version) => Err(OpenError::Newer(version).into()),
        version => Ok(version),
    }
}

async fn contents(connection: &mut PgConnection) -> sqlx::Result<Contents> {
    sqlx::query_as(
        "SELECT (SELECT count(*) FROM players WHERE bot_level IS NULL) AS players,
                (SELECT count(*) FROM games) AS games",
    )
    .fetch_one(connection)
    .await
}

fn names(tables: &[Table]) -> String {
    tables.iter().map(|table| table.name.as_str()).collect::<Vec<_>>().join(", ")
}
