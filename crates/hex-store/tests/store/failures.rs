//! Telling an outage from the failure of one operation.

use hex_store::Store;
use sqlx::ConnectOptions;

use crate::{execute, with_database};

#[tokio::test]
async fn only_a_database_that_cannot_work_is_an_outage() {
    with_database(async |options| {
        let store = Store::open(options.clone()).await.unwrap();
        let mut database = options.connect().await.unwrap();
        let raise = |condition| format!("RAISE {condition}");
        for (failure, is_outage) in [
            (raise("disk_full"), true),
            (raise("io_error"), true),
            (raise("read_only_sql_transaction"), true),
            (raise("lock_not_available"), true),
            (raise("query_canceled"), true),
            ("PERFORM pg_terminate_backend(pg_backend_pid())".into(), true),
            (raise("foreign_key_violation"), false),
            (raise("unique_violation"), false),
            (raise("deadlock_detected"), false),
        ] {
            let fail = format!(
                "CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN {failure}; END';
                 DROP TRIGGER IF EXISTS fail ON players;
                 CREATE TRIGGER fail BEFORE INSERT ON players EXECUTE FUNCTION fail()"
            );
            execute(&mut database, &fail).await;
            let error = store.create_guest("Ann", rand::random()).await.unwrap_err();
            assert_eq!(error.is_outage(), is_outage, "{failure}: {error}");
        }

        execute(&mut database, "DROP TRIGGER fail ON players; ALTER TABLE push_key ALTER secret DROP NOT NULL").await;
        execute(&mut database, "INSERT INTO push_key VALUES (NULL)").await;
        assert!(!store.push_key(b"").await.unwrap_err().is_outage(), "an unreadable row");

        let nowhere = tempfile::tempdir().unwrap();
        let refused = options.clone().database("missing");
        for unreachable in [options.socket(nowhere.path()), refused] {
            let error = hex_store::StoreError::from(unreachable.connect().await.unwrap_err());
            assert!(error.is_outage(), "{error}");
        }
    })
    .await;
}
