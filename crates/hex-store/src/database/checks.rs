//! Refusing a database that would fail later, and obscurely.

use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection, Row};

use crate::error::{OpenError, with_timeout};

/// SQL_ASCII stores any bytes as they are.
const WHOLE_ENCODINGS: [&str; 2] = ["UTF8", "SQL_ASCII"];

/// Refuses a pooler that would lose the session's locks and settings.
pub async fn check_pooling(options: &PgConnectOptions) -> Result<(), OpenError> {
    // Not prepared, which such a pooler may not support.
    let backend = async |connection: &mut PgConnection, statements: &'static str| {
        sqlx::raw_sql(statements).fetch_one(connection).await?.try_get::<i32, _>(0)
    };
    let shares_backends = with_timeout(async {
        let (mut first, mut second) = (options.connect().await?, options.connect().await?);
        let before = backend(&mut first, "SELECT pg_backend_pid()").await?;
        let other = backend(&mut second, "SELECT pg_backend_pid()").await?;
        let after = backend(&mut first, "SELECT pg_backend_pid()").await?;
        let _ = (first.close().await, second.close().await);
        Ok::<_, sqlx::Error>(before == other || before != after)
    });
    if shares_backends.await.map_err(OpenError::Connect)? {
        Err(OpenError::TransactionPooling)
    } else {
        Ok(())
    }
}

pub(crate) async fn check_encoding(connection: &mut PgConnection) -> Result<(), OpenError> {
    let query = sqlx::query_scalar!(r#"SELECT current_setting('server_encoding') AS "encoding!""#);
    let encoding = with_timeout(query.fetch_one(connection)).await.map_err(OpenError::Connect)?;
    if WHOLE_ENCODINGS.contains(&encoding.as_str()) {
        Ok(())
    } else {
        Err(OpenError::Encoding(encoding))
    }
}
