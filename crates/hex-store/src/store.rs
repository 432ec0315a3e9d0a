use std::sync::Arc;

use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool};
use uuid::Uuid;

use crate::database::connection::{TRUSTED_FOR, check, configure};
use crate::database::hot_path::HotPathPool;
use crate::database::journal::Journal;
use crate::database::node_id::NodeId;
use crate::database::schema;
use crate::error::{OpenError, StoreError, TIMEOUT, with_timeout};

const CONNECTIONS: u32 = 6;

/// The site's database. Clones share one pool.
#[derive(Clone, Debug)]
pub struct Store {
    pub(crate) pool: PgPool,
    pub(crate) journal: Journal,
    pub(crate) hot_path: Arc<HotPathPool>,
    pub(crate) options: Arc<PgConnectOptions>,
    /// It writes only to the games that this node owns, or without one to those that nobody does.
    pub(crate) node: Option<NodeId>,
}

impl Store {
    /// Connects, and brings the tables up to date.
    pub async fn open(options: PgConnectOptions) -> Result<Store, OpenError> {
        let options = options.application_name("hex-server").disable_statement_logging();
        // A pool would retry until its time ran out and then report only that, hiding the cause.
        let mut connection = with_timeout(options.connect()).await.map_err(OpenError::Connect)?;
        schema::migrate(&mut connection).await?;
        // The migrations are committed, so a failed goodbye loses nothing.
        let _ = connection.close().await;

        let pool = PgPoolOptions::new()
            .max_connections(CONNECTIONS)
            .acquire_timeout(TIMEOUT)
            .after_connect(|connection, _| Box::pin(configure(connection)))
            .test_before_acquire(false)
            .before_acquire(|connection, about| {
                Box::pin(async move {
                    if about.idle_for < TRUSTED_FOR { Ok(true) } else { check(connection).await }
                })
            })
            // The pool's own ping has no time limit, so a connection that had gone silent would keep
            // its place for good.
            .after_release(|connection, _| Box::pin(check(connection)))
            .connect_lazy_with(options.clone());
        let options = Arc::new(options);
        Ok(Store {
            journal: Journal::start(&options, None),
            hot_path: HotPathPool::new(options.clone()).into(),
            node: None,
            pool,
            options,
        })
    }

    /// Asks whether the database is there, on a connection of the caller's own so that a busy pool
    /// is not mistaken for an outage. Pass the same `probe` each time.
    pub async fn ping(&self, probe: &mut Option<PgConnection>) -> Result<(), StoreError> {
        with_timeout(async {
            if let Some(mut connection) = probe.take()
                && check(&mut connection).await.is_ok()
            {
                *probe = Some(connection);
                return Ok(());
            }
            self.options.connect().await.map(|connection| *probe = Some(connection))
        })
        .await
    }

    /// The value of `games.owner` in the games that this store may write to.
    pub(crate) fn owner(&self) -> Option<Uuid> {
        self.node.map(|node| node.0)
    }

    /// Lets work in progress finish for a moment, and says goodbye on idle connections.
    pub async fn close(&self) {
        let _ = tokio::time::timeout(TIMEOUT, self.pool.close()).await;
    }
}
