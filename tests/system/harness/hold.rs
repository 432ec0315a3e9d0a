use sqlx::{AssertSqlSafe, PgConnection};

use super::{Site, until};

/// An open transaction of the test's own, which stops the server's queries at a chosen point.
/// The server gives up on a query after 5 seconds.
pub struct Hold(PgConnection);

impl Hold {
    /// Keeps the locks that `statement` takes.
    pub async fn locks(site: &Site, statement: &str) -> Hold {
        Hold::begin(site.database().await, statement).await
    }

    /// Stops each transaction just after a row's `event`, such as `INSERT ON games`.
    pub async fn after(site: &Site, event: &str) -> Hold {
        Hold::after_in(site.database().await, event).await
    }

    /// The same in any database. It takes the place of an earlier one.
    pub async fn after_in(mut database: PgConnection, event: &str) -> Hold {
        let trigger = format!(
            "DROP FUNCTION IF EXISTS hold CASCADE;
             CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql
                 AS $$ BEGIN PERFORM pg_advisory_xact_lock_shared(4242); RETURN NULL; END $$;
             CREATE TRIGGER hold AFTER {event} FOR EACH ROW EXECUTE FUNCTION hold()"
        );
        sqlx::raw_sql(AssertSqlSafe(trigger)).execute(&mut database).await.unwrap();
        Hold::begin(database, "SELECT pg_advisory_xact_lock(4242)").await
    }

    async fn begin(mut database: PgConnection, statement: &str) -> Hold {
        let begin = AssertSqlSafe(format!("BEGIN; {statement}"));
        sqlx::raw_sql(begin).execute(&mut database).await.unwrap();
        Hold(database)
    }

    /// How many queries are waiting for a lock, this one or another.
    pub async fn waiting(&mut self) -> i64 {
        let count = sqlx::query_scalar("SELECT count(*) FROM pg_locks WHERE NOT granted");
        count.fetch_one(&mut self.0).await.unwrap()
    }

    pub async fn until_waiting(&mut self, queries: i64) {
        until("a query to wait for its lock", async || self.waiting().await >= queries).await;
    }

    pub async fn release(mut self) {
        sqlx::raw_sql("COMMIT").execute(&mut self.0).await.unwrap();
    }
}
