use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Executor, PgConnection};

use crate::error::{StoreError, with_timeout};

/// A connection whose statements have no time limit.
pub(super) async fn connect(options: &PgConnectOptions) -> Result<PgConnection, StoreError> {
    let options = options.clone().application_name("hex-server").disable_statement_logging();
    with_timeout(async {
        let mut connection = options.connect().await?;
        connection.execute(include_str!("session.sql")).await.map(|_| connection)
    })
    .await
}
