//! The migrations, and what they have made in a database that may hold other things too.

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AssertSqlSafe, PgConnection};

use crate::error::OpenError;

/// It holds an advisory lock while it runs, so servers that start together take turns.
pub(crate) static MIGRATOR: Migrator = sqlx::migrate!("../../migrations");

/// The kinds of thing that do not go with a table, in an order in which they can be dropped.
const KINDS: [&str; 5] = ["VIEW", "TABLE", "FUNCTION", "SEQUENCE", "TYPE"];

/// A table, with its names quoted for SQL.
#[derive(Debug)]
pub(crate) struct Table {
    pub(crate) name: String,
    /// Those that can be written, separated by commas.
    pub(crate) columns: String,
}

pub(crate) async fn migrate(connection: &mut PgConnection) -> Result<(), OpenError> {
    MIGRATOR.run(connection).await.map_err(|error| match error {
        MigrateError::VersionMissing(version) => OpenError::Newer(version),
        error => OpenError::Migrate(error),
    })
}

/// The last migration that the database has had, if it holds a site.
pub(crate) async fn version(connection: &mut PgConnection) -> sqlx::Result<Option<i64>> {
    let exists =
        sqlx::query_scalar!(r#"SELECT to_regclass('_sqlx_migrations') IS NOT NULL AS "exists!""#);
    if !exists.fetch_one(&mut *connection).await? {
        return Ok(None);
    }
    sqlx::query_scalar!("SELECT max(version) FROM _sqlx_migrations").fetch_one(connection).await
}

/// The tables that the migrations up to `version` have made, by name.
pub(crate) async fn tables(
    connection: &mut PgConnection,
    version: i64,
) -> sqlx::Result<Vec<Table>> {
    sqlx::query_as!(
        Table,
        r#"SELECT quote_ident(relname) AS "name!",
                  string_agg(quote_ident(attname), ', ' ORDER BY attnum) AS "columns!"
           FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
           WHERE relname = ANY ($1::text[]) AND relnamespace = to_regnamespace(quote_ident(current_schema()))
             AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
           GROUP BY relname ORDER BY relname"#,
        created("TABLE", version) as Vec<&str>,
    ).fetch_all(connection).await
}

/// Drops what the migrations up to `version` have made. Whatever else depends on it is an error.
pub(crate) async fn remove(connection: &mut PgConnection, version: i64) -> sqlx::Result<()> {
    let mut statements = String::from("DROP TABLE _sqlx_migrations;");
    for kind in KINDS {
        let names = match kind {
            "FUNCTION" => signatures(connection, created(kind, version)).await?.join(", "),
            _ => created(kind, version).join(", "),
        };
        if !names.is_empty() {
            statements += &format!("DROP {kind} IF EXISTS {names};");
        }
    }
    sqlx::raw_sql(AssertSqlSafe(statements)).execute(connection).await.map(drop)
}

/// Every function that has one of these names, with its arguments, since a name may be overloaded.
async fn signatures(connection: &mut PgConnection, names: Vec<&str>) -> sqlx::Result<Vec<String>> {
    let query = sqlx::query_scalar!(
        r#"SELECT oid::regprocedure::text AS "signature!" FROM pg_proc
           WHERE proname = ANY ($1::text[]) AND pronamespace = to_regnamespace(quote_ident(current_schema()))"#,
        names as Vec<&str>,
    );
    query.fetch_all(connection).await
}

/// The names in the lines that start `CREATE kind`. A test checks that this misses nothing.
fn created(kind: &str, version: i64) -> Vec<&'static str> {
    let migrations = MIGRATOR.iter().filter(|migration| migration.version <= version);
    let lines = migrations.flat_map(|migration| migration.sql.as_str().lines());
    let named = lines.filter_map(|line| {
        let words = line.strip_prefix("CREATE ")?.split([' ', '(', ';']);
        let mut words = words.skip_while(|&word| word == "UNLOGGED");
        words.next().filter(|&word| word == kind).and(words.next())
    });
    named.collect()
}

/// The names of `tables`, separated by commas.
pub(crate) fn names(tables: &[Table]) -> String {
    tables.iter().map(|table| table.name.as_str()).collect::<Vec<_>>().join(", ")
}
