//! Connections for what every socket and every game asks, at one round trip a statement.
//!
//! The pool pings a connection each time that it comes back, and on a busy server each ping waits its
//! turn among thousands of sockets. Here a connection comes back only from work that succeeded.

use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Executor, PgConnection};
use tokio::sync::Semaphore;

use crate::database::connection::{TRUSTED_FOR, check, configure};
use crate::error::{StoreError, with_timeout_unshared};

const CONNECTIONS: usize = 8;

#[derive(Debug)]
pub(crate) struct HotPathPool {
    options: Arc<PgConnectOptions>,
    turns: Semaphore,
    /// With when each was last used, the latest last.
    idle: Mutex<Vec<(PgConnection, Instant)>>,
}

impl HotPathPool {
    pub(crate) fn new(options: Arc<PgConnectOptions>) -> HotPathPool {
        HotPathPool { options, turns: Semaphore::new(CONNECTIONS), idle: Mutex::default() }
    }

    /// `work` must leave no transaction open when it succeeds.
    pub(crate) async fn run<T, E: Into<StoreError>>(
        &self,
        work: impl AsyncFnOnce(&mut PgConnection) -> Result<T, E>,
    ) -> Result<T, StoreError> {
        with_timeout_unshared(async {
            let _turn = self.turns.acquire().await;
            let mut connection = self.take().await?;
            let answer = work(&mut connection).await.map_err(Into::into);
            // What broke one may have broken them all.
            let answer = answer.inspect_err(|_| self.idle.lock().clear())?;
            self.idle.lock().push((connection, Instant::now()));
            Ok::<_, StoreError>(answer)
        })
        .await
    }

    async fn take(&self) -> sqlx::Result<PgConnection> {
        let kept = self.idle.lock().pop();
        if let Some((mut connection, used_at)) = kept
            && (used_at.elapsed() < TRUSTED_FOR || check(&mut connection).await.is_ok())
        {
            return Ok(connection);
        }
        Box::pin(connect(&self.options)).await
    }
}

/// A connection that plans each statement once. For these, planning costs more than running.
pub(crate) async fn connect(options: &PgConnectOptions) -> sqlx::Result<PgConnection> {
    let mut connection = options.connect().await?;
    configure(&mut connection).await?;
    connection.execute("SET plan_cache_mode = force_generic_plan").await?;
    Ok(connection)
}
