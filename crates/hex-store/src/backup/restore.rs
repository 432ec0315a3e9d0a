//! Putting a backup into a database, all or nothing.

use sqlx::migrate::Migrate;
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};

use super::connection::connect;
use super::contents::{Contents, contents, known_version};
use super::error::BackupError;
use super::format::{self, Backup};
use super::lock;
use crate::database::checks::check_encoding;
use crate::database::schema::{self, MIGRATOR, Table, names};

const BYTES_PER_SEND: usize = 256 << 10;

/// What a restore does about a site that is already in the database. One that nobody has visited
/// counts as none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Leaves it, and fails.
    Keep,
    /// Erases it.
    Replace,
}

/// Loads a backup and brings it up to date, in one transaction. Servers that are using the
/// database stand aside meanwhile: see [`RestoreLock`](super::lock::RestoreLock).
pub async fn restore(
    options: &PgConnectOptions,
    mut backup: Backup<'_>,
    existing: Existing,
) -> Result<Contents, BackupError> {
    let mut connection = connect(options).await?;
    check_encoding(&mut connection).await?;
    // First so that a refusal disturbs no server, and again since a visitor may have come meanwhile.
    replaceable(&mut connection, existing).await?;
    lock::take_exclusively(&mut connection).await?;
    connection.lock().await?;
    let old_version = replaceable(&mut connection, existing).await?;

    let mut transaction = connection.begin().await?;
    transaction.execute("SET LOCAL synchronous_commit = on").await?;
    if let Some(version) = old_version {
        schema::remove(&mut transaction, version).await?;
    }
    MIGRATOR.run_to(backup.version, &mut *transaction).await?;
    let tables = schema::tables(&mut transaction, backup.version).await?;
    let (before, after) = scaffolding(&mut transaction, &tables).await?;
    transaction.execute(AssertSqlSafe(before)).await?;
    for table in &tables {
        load(&mut transaction, table, &mut backup).await?;
    }
    backup.finish()?;
    transaction.execute(AssertSqlSafe(after)).await?;
    schema::migrate(&mut transaction).await?;
    // The owner may be a server that is cut off, and remembers later moves than these.
    sqlx::query!("UPDATE games SET owner = NULL WHERE ended_at IS NULL")
        .execute(&mut *transaction)
        .await?;
    let contents = contents(&mut transaction).await?;
    transaction.commit().await?;
    let _ = connection.close().await;
    Ok(contents)
}

/// The version of the site that the restore would erase, if there is one and it may.
async fn replaceable(
    connection: &mut PgConnection,
    existing: Existing,
) -> Result<Option<i64>, BackupError> {
    let version = known_version(connection).await?;
    if version.is_some() && existing == Existing::Keep {
        let Contents { players, games } = contents(connection).await?;
        if players + games > 0 {
            return Err(BackupError::Occupied { players, games });
        }
    }
    Ok(version)
}

/// The statements to run before and after loading. Triggers rest, since their work is in the backup
/// already. Foreign keys are checked at the end, which lets the tables come in any order. Sequences
/// go on from the highest number in use.
async fn scaffolding(
    connection: &mut PgConnection,
    tables: &[Table],
) -> sqlx::Result<(String, String)> {
    let (before, after): (String, String) = sqlx::query_as(
        "WITH ours AS (SELECT unnest($1::text[])::regclass AS name),
         steps (before, after) AS (
             SELECT format('ALTER TABLE %s DISABLE TRIGGER USER;', name),
                    format('ALTER TABLE %s ENABLE TRIGGER USER;', name)
             FROM ours
             UNION ALL
             SELECT format('ALTER TABLE %s DROP CONSTRAINT %I;', name, conname),
                    format('ALTER TABLE %s ADD CONSTRAINT %I %s;', name, conname, pg_get_constraintdef(oid))
             FROM ours JOIN pg_constraint ON conrelid = name AND contype = 'f'
             UNION ALL
             SELECT '', format('SELECT setval(%L, max(%I)) FROM %s;', counter, attname, name)
             FROM ours JOIN pg_attribute ON attrelid = name AND attnum > 0 AND NOT attisdropped,
                  pg_get_serial_sequence(name::text, attname) AS counter
             WHERE counter IS NOT NULL
         )
         SELECT string_agg(before, ''), string_agg(after, '') FROM steps",
    )
    .bind(tables.iter().map(|table| table.name.as_str()).collect::<Vec<_>>())
    .fetch_one(connection)
    .await?;
    let names = names(tables);
    // A migration may have inserted rows, and the backup has those too.
    Ok((format!("{before} TRUNCATE {names}"), format!("{after} ANALYZE {names}")))
}

async fn load(
    connection: &mut PgConnection,
    table: &Table,
    backup: &mut Backup<'_>,
) -> Result<(), BackupError> {
    backup.expect(&format::heading(table))?;
    let statement = format!("COPY {} ({}) FROM STDIN", table.name, table.columns);
    let mut copy = connection.copy_in_raw(&statement).await?;
    let mut rows = Vec::new();
    while let Some(row) = backup.row()? {
        rows.extend_from_slice(row);
        if rows.len() >= BYTES_PER_SEND {
            copy.send(rows.as_slice()).await?;
            rows.clear();
        }
    }
    copy.send(rows).await?;
    match copy.finish().await {
        // Postgres's classes for a bad value and for a broken constraint.
        Err(sqlx::Error::Database(error))
            if error.code().is_some_and(|code| matches!(code.get(..2), Some("22" | "23"))) =>
        {
            Err(backup.damaged(format!("in table {}, {}", table.name, error.message())))
        }
        done => Ok(done.map(drop)?),
    }
}
