//! The servers that use this database, their leases, and which of them owns each game.

use std::time::Duration;

use hex_play::GameId;
use sqlx::{ConnectOptions, PgConnection};
use tokio::time::timeout;
use uuid::Uuid;

use crate::database::columns;
use crate::database::journal::Journal;
use crate::database::node_id::NodeId;
use crate::database::upgrade::{ANSWER_WITHIN, challenge};
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// How often a node is to call [`Store::renew`].
pub const RENEW_EVERY: Duration = Duration::from_millis(500);
/// A sharing node that has not renewed for this long, by the database's clock, can be expelled.
pub const LEASE: Duration = Duration::from_secs(4);
const RENEW_WITHIN: Duration = Duration::from_millis(1_500);

/// How a server means to use the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeMode {
    /// Alone, in the private cluster that it has just started, so every earlier server is gone.
    Private,
    /// Alone.
    Sole,
    /// Beside other sharing nodes.
    Shared,
}

/// A running server that a newcomer cannot run beside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunningServer {
    /// Whether that server is a sharing node.
    pub shared: bool,
}

impl Store {
    /// Enters a new node, and returns the store through which it writes to its games.
    pub async fn join(&self, mode: NodeMode) -> Result<Result<Store, RunningServer>, StoreError> {
        let (node, shared) = (NodeId(Uuid::now_v7()), mode == NodeMode::Shared);
        let wait = if mode == NodeMode::Private { Duration::ZERO } else { ANSWER_WITHIN };
        while !with_timeout(self.enter(node, shared)).await? {
            let answer = async { challenge(&mut *self.pool.acquire().await?, shared, wait).await };
            if let Some(shared) = with_timeout(answer).await? {
                return Ok(Err(RunningServer { shared }));
            }
        }
        let journal = Journal::start(&self.options, Some(node));
        Ok(Ok(Store { node: Some(node), journal, ..self.clone() }))
    }

    /// The node that this store writes as, if it came from [`Store::join`].
    pub fn node(&self) -> Option<NodeId> {
        self.node
    }

    async fn enter(&self, node: NodeId, shared: bool) -> sqlx::Result<bool> {
        let mut transaction = self.pool.begin().await?;
        // Two that start together take turns, so the second sees the first.
        sqlx::query!("LOCK nodes IN SHARE ROW EXCLUSIVE MODE").execute(&mut *transaction).await?;
        let insert = sqlx::query!(
            "INSERT INTO nodes (id, shared)
             SELECT $1, $2 WHERE NOT EXISTS (SELECT FROM nodes WHERE NOT (shared AND $2))",
            node.0,
            shared
        );
        let entered = insert.execute(&mut *transaction).await?;
        transaction.commit().await.map(|()| entered.rows_affected() == 1)
    }

    /// Renews this node's lease, with `expel` removes the others whose leases have run out, and lists
    /// the nodes, oldest first. If this one is not among them, it has been replaced.
    ///
    /// It has a connection of the caller's own, so that a busy pool cannot cost it the lease.
    pub async fn renew(
        &self,
        kept: &mut Option<PgConnection>,
        expel: bool,
    ) -> Result<Vec<NodeId>, StoreError> {
        let query = sqlx::query_scalar!(
            "WITH renewed AS (
                 UPDATE nodes SET seen_at = now(), challenged = false
                 WHERE id = $1 AND (shared OR challenged)
                 RETURNING id
             ), expelled AS (
                 DELETE FROM nodes
                 WHERE $2 AND EXISTS (SELECT FROM renewed) AND id <> $1 AND seen_at < now() - $3::interval
                 RETURNING id
             )
             SELECT id FROM nodes WHERE id NOT IN (SELECT id FROM expelled) ORDER BY started_at",
            self.owner(),
            expel,
            LEASE as Duration,
        );
        let renewal = async {
            let mut connection = match kept.take() {
                Some(connection) => connection,
                None => self.options.connect().await?,
            };
            let nodes = query.fetch_all(&mut connection).await?;
            *kept = Some(connection);
            Ok(nodes.into_iter().map(NodeId).collect())
        };
        timeout(RENEW_WITHIN, renewal).await.or(Err(StoreError::TimedOut))?
    }

    /// Gives up this node's place, so that the next need not wait for its lease.
    pub async fn leave(&self) -> Result<(), StoreError> {
        let query = sqlx::query!("DELETE FROM nodes WHERE id = $1", self.owner());
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// A game's owner, which is this node from now on if it had no living one. `None` if there is no
    /// such game, or if it has ended and not `even_finished`.
    pub async fn claim(
        &self,
        game: GameId,
        even_finished: bool,
    ) -> Result<Option<NodeId>, StoreError> {
        let take = |former: Option<Uuid>| {
            sqlx::query!(
                "UPDATE games SET owner = $1
                 WHERE id = $2 AND (reason IS NULL OR $3) AND EXISTS (SELECT FROM nodes WHERE id = $1)
                   AND NOT coalesce(owner = ANY(ARRAY(SELECT id FROM nodes)), false)
                   AND owner IS NOT DISTINCT FROM $4",
                self.owner(), game.as_str(), even_finished, former,
            ).execute(&self.pool)
        };
        let find = || {
            sqlx::query!(
                r#"SELECT owner, coalesce(owner IN (SELECT id FROM nodes), false) AS "alive!" FROM games
                   WHERE id = $1 AND (reason IS NULL OR $2)"#,
                game.as_str(), even_finished,
            ).fetch_optional(&self.pool)
        };
        with_timeout(async {
            let mut found = find().await?;
            if let Some(former) = found.as_ref().filter(|former| !former.alive) {
                take(former.owner).await?;
                found = find().await?;
            }
            Ok::<_, sqlx::Error>(found.and_then(|found| found.owner.map(NodeId)))
        })
        .await
    }

    /// Takes over up to `most` live games that have no living owner, and says how many. It waits
    /// for no write of the former owner: a game that is locked is left for the next call.
    pub async fn adopt(&self, most: u32) -> Result<u64, StoreError> {
        let query = sqlx::query!(
            "UPDATE games SET owner = $1 WHERE id IN (
                 SELECT id FROM games
                 WHERE seq IS NULL AND clock_days IS NULL AND EXISTS (SELECT FROM nodes WHERE id = $1)
                   AND NOT coalesce(owner = ANY(ARRAY(SELECT id FROM nodes)), false)
                 LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED
             )",
            self.owner(),
            i64::from(most),
        );
        Ok(with_timeout(query.execute(&self.pool)).await?.rows_affected())
    }

    /// The unfinished games that this node owns, but for those by correspondence.
    pub async fn own_games(&self) -> Result<Vec<GameId>, StoreError> {
        let query = sqlx::query_scalar!(
            "SELECT id FROM games WHERE seq IS NULL AND clock_days IS NULL AND owner = $1",
            self.owner()
        );
        columns::parse_all(&with_timeout(query.fetch_all(&self.pool)).await?)
    }
}
