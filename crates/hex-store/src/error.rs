use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::{PgDatabaseError, PgSeverity};

use crate::database::share;

/// The longest that any operation waits for the database.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(5);

/// Why an operation failed. After a failed write, only reading tells whether it took effect.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// The database refused, or the connection broke.
    #[error("{0}")]
    Database(Arc<sqlx::Error>),
    /// No answer came in time.
    #[error("the database did not answer within {} seconds", TIMEOUT.as_secs())]
    TimedOut,
    /// The stored game is not in the state that the writer supposed.
    #[error("the stored game has moved on")]
    Conflict,
    /// The player who acts has been deleted or merged into an account. Nothing was written.
    #[error("the player is gone")]
    PlayerGone,
    /// The same for the player whom they act on.
    #[error("the other player is gone")]
    OtherPlayerGone,
    /// A row makes no sense.
    #[error("unreadable data: {0}")]
    Corrupt(String),
}

impl StoreError {
    /// Whether the database cannot do its work just now: it is out of reach, too slow, shutting down,
    /// out of space or read-only. Any other failure, such as a broken constraint, a deadlock or an
    /// unreadable row, concerns only the one operation.
    pub fn is_outage(&self) -> bool {
        match self {
            StoreError::Database(error) => is_outage(error),
            StoreError::TimedOut => true,
            StoreError::Conflict
            | StoreError::PlayerGone
            | StoreError::OtherPlayerGone
            | StoreError::Corrupt(_) => false,
        }
    }
}

fn is_outage(error: &sqlx::Error) -> bool {
    use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Protocol, Tls, WorkerCrashed};
    /// Starts of Postgres's error codes: a lost connection, a lack of disk or memory, a shutdown or a
    /// statement's timeout, a failed disk, a read-only database, and a lock's timeout.
    const OUTAGES: [&str; 6] = ["08", "53", "57", "58", "25006", "55P03"];
    match error {
        Database(error) => error.try_downcast_ref::<PgDatabaseError>().is_some_and(|error| {
            // At these severities Postgres closes or refuses the connection.
            matches!(error.severity(), PgSeverity::Fatal | PgSeverity::Panic)
                || OUTAGES.iter().any(|start| error.code().starts_with(start))
        }),
        Io(_) | Tls(_) | Protocol(_) | PoolTimedOut | PoolClosed | WorkerCrashed => true,
        _ => false,
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        match error.as_database_error().and_then(|error| error.code()).as_deref() {
            // The site's own states, which the functions `end_game` and `hold_players` raise.
            Some("HX409") => StoreError::Conflict,
            Some("HX410") => StoreError::PlayerGone,
            Some("HX411") => StoreError::OtherPlayerGone,
            _ => StoreError::Database(Arc::new(error)),
        }
    }
}

/// Why the store could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// No connection could be made.
    #[error(transparent)]
    Connect(StoreError),
    /// The database was last used by a later release.
    #[error(
        "the database has migration {0}, which this version does not know. \
         Run the newer version of the server that last used it"
    )]
    Newer(i64),
    /// The tables need a migration, which would break a server that is using them.
    #[error(
        "a server of an older version is running on this database, and cannot run beside this \
         version. To upgrade: make a backup with the older version, stop every server of the site, \
         install this version on each, and start them again. Games under way go on afterwards"
    )]
    OlderServerRunning,
    /// The database cannot hold every character.
    #[error(
        "the database's encoding is {0}, which cannot hold every name and chat line. Create one with \
         `createdb --encoding UTF8 --template template0`, and move any site to it with `backup` and `restore`"
    )]
    Encoding(String),
    /// A connection pooler gives each transaction whichever connection is free.
    #[error(
        "the database is behind a pooler in transaction or statement mode, and the site needs each \
         connection to itself. Set PgBouncer's pool_mode to session, or connect to Postgres directly"
    )]
    TransactionPooling,
    /// The tables could not be brought up to date.
    #[error("could not set up the tables; the database user must be allowed to create them")]
    Migrate(#[source] sqlx::migrate::MigrateError),
}

/// Does `work` within the caller's share of the pool, and within [`TIMEOUT`].
pub(crate) async fn with_timeout<T, E: Into<StoreError>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, StoreError> {
    with_timeout_unshared(async {
        let _permit = share::permit().await;
        work.await
    })
    .await
}

/// Gives up on `work` after [`TIMEOUT`], so that a stalled connection never hangs a game.
pub(crate) async fn with_timeout_unshared<T, E: Into<StoreError>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, StoreError> {
    tokio::time::timeout(TIMEOUT, work).await.or(Err(StoreError::TimedOut))?.map_err(Into::into)
}
