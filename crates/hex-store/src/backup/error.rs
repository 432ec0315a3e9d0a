use std::io;
use std::time::Duration;

use crate::error::{OpenError, StoreError};

/// How long a restore waits for others to release the database.
pub(super) const RELEASE_WITHIN: Duration = Duration::from_secs(30);

/// Why a backup could not be made or restored. A failed restore leaves the database as it was.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages are the documentation")]
pub enum BackupError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("the database refused, or went away")]
    Database(#[from] sqlx::Error),
    #[error("the database holds no site. Give the same --database-url as `serve` has")]
    NoSite,
    #[error("could not write the backup")]
    Write(#[source] io::Error),
    #[error("could not read the backup, which may be cut short or damaged")]
    Read(#[source] io::Error),
    #[error("this is not a file that `hex-server backup` made")]
    NotABackup,
    #[error("the backup is damaged at line {line}: {problem}")]
    Damaged { line: u64, problem: String },
    #[error(
        "the backup has migration {0}, which this version does not know. \
         Restore it with the version of the server that made it, or a newer one"
    )]
    Newer(i64),
    #[error(
        "the database already holds a site (players: {players}, games: {games}). To erase that and \
         put the backup in its place, add --replace. Consider a backup of it first"
    )]
    Occupied { players: i64, games: i64 },
    #[error(
        "a server, a backup or another restore was still using the database after {} seconds. \
         Stop it, or try again later",
        RELEASE_WITHIN.as_secs()
    )]
    Busy,
}

impl From<StoreError> for BackupError {
    fn from(error: StoreError) -> BackupError {
        OpenError::Connect(error).into()
    }
}

impl From<sqlx::migrate::MigrateError> for BackupError {
    fn from(error: sqlx::migrate::MigrateError) -> BackupError {
        OpenError::Migrate(error).into()
    }
}
