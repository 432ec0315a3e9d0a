use std::sync::Arc;
use std::time::Duration;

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
    /// A row makes no sense.
    #[error("unreadable data: {0}")]
    Corrupt(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        StoreError::Database(Arc::new(error))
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
    /// The tables could not be brought up to date.
    #[error("could not set up the tables; the database user must be allowed to create them")]
    Migrate(#[source] sqlx::migrate::MigrateError),
}

/// Gives up on `work` after [`TIMEOUT`], so that a stalled connection never hangs a game.
pub(crate) async fn with_timeout<T, E: Into<StoreError>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, StoreError> {
    tokio::time::timeout(TIMEOUT, work).await.or(Err(StoreError::TimedOut))?.map_err(Into::into)
}
