//! Upgrading the schema, and replacing it with a backup's.

use hex_store::{Backup, Existing, NodeMode, OpenError, PgConnectOptions, PgConnection, Store};
use sqlx::ConnectOptions;

use crate::{count, execute, guest, with_database};

const OLDER: i64 = 7;

/// Makes the tables of an older release, with a row for one of its servers.
async fn older_site(options: &PgConnectOptions, shared: bool) -> PgConnection {
    let mut database = options.connect().await.unwrap();
    sqlx::migrate!("../../migrations").run_to(OLDER, &mut database).await.unwrap();
    let node = format!("INSERT INTO nodes (id, shared) VALUES (gen_random_uuid(), {shared})");
    execute(&mut database, &node).await;
    database
}

#[tokio::test]
async fn no_migration_is_applied_while_an_older_server_runs() {
    with_database(async |options| {
        let mut database = older_site(&options, true).await;
        let mut older_server = options.connect().await.unwrap();
        for shared in [true, false] {
            execute(&mut database, &format!("UPDATE nodes SET shared = {shared}")).await;
            let renew = async {
                loop {
                    execute(
                        &mut older_server,
                        "UPDATE nodes SET challenged = false WHERE challenged",
                    )
                    .await;
                }
            };
            let error = tokio::select! {
                opened = Store::open(options.clone()) => opened.unwrap_err(),
                () = renew => unreachable!(),
            };
            assert!(matches!(error, OpenError::OlderServerRunning), "{error}");
            assert!(error.to_string().contains("stop every server"));
            assert_eq!(count(&mut database, "_sqlx_migrations").await, OLDER);
            assert_eq!(count(&mut database, "nodes").await, 1);
        }
    })
    .await;
}

#[tokio::test]
async fn the_row_of_a_killed_server_does_not_stop_an_upgrade() {
    with_database(async |options| {
        let mut database = older_site(&options, false).await;
        let store = Store::open(options.clone()).await.unwrap();
        assert!(count(&mut database, "_sqlx_migrations").await > OLDER);
        store.join(NodeMode::Shared).await.unwrap().unwrap();

        // With nothing to migrate, the next server leaves the running one alone.
        Store::open(options).await.unwrap();
        assert_eq!(count(&mut database, "nodes WHERE NOT challenged").await, 1);
    })
    .await;
}

#[tokio::test]
async fn a_restore_replaces_a_site_whose_functions_are_overloaded() {
    with_database(async |options| {
        guest(&Store::open(options.clone()).await.unwrap()).await;
        let mut file = Vec::new();
        hex_store::back_up(&options, &mut file).await.unwrap();
        let mut database = options.connect().await.unwrap();
        for name in ["start_game", "unrelated"] {
            let create =
                format!("CREATE FUNCTION {name}(int) RETURNS int LANGUAGE sql AS 'SELECT 1'");
            execute(&mut database, &create).await;
        }

        let backup = Backup::open(&file[..]).unwrap();
        let restored = hex_store::restore(&options, backup, Existing::Replace).await.unwrap();
        assert_eq!(restored.players, 1);
        assert_eq!(
            count(&mut database, "pg_proc WHERE proname = 'start_game' AND pronargs = 1").await,
            0
        );
        assert_eq!(count(&mut database, "pg_proc WHERE proname = 'unrelated'").await, 1);
    })
    .await;
}
