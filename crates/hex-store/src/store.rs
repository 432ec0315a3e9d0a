use std::sync::Arc;

use hex_play::PlayerId;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool, PgTransaction};
use uuid::Uuid;

use crate::database::checks::check_encoding;
use crate::database::connection::{TRUSTED_FOR, check, configure};
use crate::database::hot_path::HotPathPool;
use crate::database::journal::Journal;
use crate::database::node_id::NodeId;
use crate::database::upgrade::upgrade;
use crate::error::{OpenError, StoreError, TIMEOUT, with_timeout};

const CONNECTIONS: u32 = 8;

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
        check_encoding(&mut connection).await?;
        upgrade(&mut connection).await?;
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

    /// Asks whether the database can store new data, which it cannot with a full disk or as a standby.
    pub async fn try_write(&self, probe: &mut Option<PgConnection>) -> Result<(), StoreError> {
        self.ping(probe).await?;
        let mut connection = probe.take().expect("a ping that succeeds leaves its connection");
        // An update may fit in a page that exists, and so the table is there to need new ones.
        let write = "UPDATE nodes SET challenged = challenged WHERE false;
                     CREATE TEMP TABLE probe ON COMMIT DROP AS SELECT generate_series(1, 5000)";
        with_timeout(sqlx::raw_sql(write).execute(&mut connection)).await?;
        *probe = Some(connection);
        Ok(())
    }

    /// Begins a transaction in which neither player can be merged or deleted, or fails if one is gone.
    pub(crate) async fn begin_for(
        &self,
        actor: Option<PlayerId>,
        other: Option<PlayerId>,
    ) -> sqlx::Result<PgTransaction<'static>> {
        let mut transaction = self.pool.begin().await?;
        let [actor, other] = [actor, other].map(|player| player.map(|player| player.0));
        sqlx::query!("SELECT hold_players($1, $2)", actor, other)
            .fetch_one(&mut *transaction)
            .await?;
        Ok(transaction)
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
