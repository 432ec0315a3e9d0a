//! Setting up a connection, and checking that it still answers.

use std::time::Duration;

use sqlx::{Connection, Executor, PgConnection};

/// A connection that has answered this lately is used without asking again.
pub(crate) const TRUSTED_FOR: Duration = Duration::from_millis(100);
const PING_WITHIN: Duration = Duration::from_secs(1);

pub(crate) async fn check(connection: &mut PgConnection) -> sqlx::Result<bool> {
    let answer = tokio::time::timeout(PING_WITHIN, connection.ping()).await;
    answer.map_err(std::io::Error::from)?.map(|()| true)
}

pub(crate) async fn configure(connection: &mut PgConnection) -> sqlx::Result<()> {
    connection.execute(include_str!("session.sql")).await.map(drop)
}
