use std::fs::{self, File};
use std::time::Instant;

use serde_json::Value;
use sqlx::{AssertSqlSafe, PgConnection};

use crate::harness::*;

const CAUSE: &str = "No space left on device";

/// Makes every write fail as Postgres fails it on a full disk, while reads go on.
struct Disk(PgConnection);

impl Disk {
    async fn of(site: &Site) -> Disk {
        let mut disk = Disk(site.database().await);
        disk.set_full(false).await;
        let triggers = sqlx::query_scalar(
            "SELECT format('CREATE TRIGGER disk BEFORE INSERT OR UPDATE OR DELETE ON %I
                            EXECUTE FUNCTION write_to_disk()', tablename)
             FROM pg_tables WHERE schemaname = 'public'",
        );
        let triggers: Vec<String> = triggers.fetch_all(&mut disk.0).await.unwrap();
        for trigger in triggers {
            sqlx::raw_sql(AssertSqlSafe(trigger)).execute(&mut disk.0).await.unwrap();
        }
        disk
    }

    async fn set_full(&mut self, full: bool) {
        let function = format!(
            "CREATE OR REPLACE FUNCTION write_to_disk() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                 IF {full} THEN RAISE disk_full USING MESSAGE = 'could not extend file: {CAUSE}'; END IF;
                 RETURN NULL;
             END $$"
        );
        sqlx::raw_sql(AssertSqlSafe(function)).execute(&mut self.0).await.unwrap();
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_full_disk_is_an_outage_that_is_logged_with_its_cause_and_costs_nobody_time() {
    let site = Site::start_custom(|folder| {
        let mut command = server_command(Site::PROGRAM);
        command.arg("--data-dir").arg(folder).stderr(File::create(folder.join("log")).unwrap());
        command
    });
    let mut disk = Disk::of(&site).await;
    let mut moving = Game::start(&site, clock(300, 0)).await;
    let mut thinking = Game::start(&site, clock(300, 0)).await;
    let before = [moving.play("f6 d7").await, thinking.play("f6 d7").await];

    disk.set_full(true).await;
    assert_eq!(moving.black.refusal(moving.move_at(2, "e5")).await, "unavailable");
    until("/readyz to fail", async || site.status("/readyz").await == 503).await;
    // A game that has tried to store nothing stops too.
    let is_paused = |status: &Value| status["paused"] == "database";
    let paused = thinking.black.next_where("game_status", is_paused).await;
    assert_eq!(paused["running"], Value::Null);
    assert_eq!(paused["remaining_ms"], before[1]["remaining_ms"]);
    let log = fs::read_to_string(site.folder.path().join("log")).unwrap();
    assert!(log.contains(CAUSE), "{log}");
    assert_eq!(site.status("/readyz").await, 503, "reads work, but the outage is not over");

    let freed_at = Instant::now();
    disk.set_full(false).await;
    site.comes_back().await;
    for (mut game, before) in [moving, thinking].into_iter().zip(before) {
        until("the game to go on", async || site.get(&game.path()).await["paused"].is_null()).await;
        let after = game.play("e5").await;
        let left = |moved: &Value| u128::from(moved["remaining_ms"]["black"].as_u64().unwrap());
        assert!(left(&before) - left(&after) <= freed_at.elapsed().as_millis() + 1, "{after}");
    }
}
