//! Making a backup.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use futures_util::TryStreamExt;
use sqlx::migrate::Migrate;
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, Connection, Executor};

use super::connection::connect;
use super::contents::{Contents, contents, known_version};
use super::error::BackupError;
use super::{format, lock};
use crate::database::schema::{self, names};

/// The one table whose rows are left out, since they would be untrue of a restored site.
const RUNNING_SERVERS: &str = "nodes";

/// Writes the whole site as it is at one instant. It changes nothing, and delays no game.
pub async fn back_up(
    options: &PgConnectOptions,
    output: impl Write,
) -> Result<Contents, BackupError> {
    let mut connection = connect(options).await?;
    lock::share(&mut connection).await?;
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
