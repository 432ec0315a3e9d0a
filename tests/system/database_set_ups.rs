//! Databases and brokers as hosts really set them up.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use nix::unistd::geteuid;
use serde_json::Value;

use crate::harness::*;

fn refusal(url: &str) -> String {
    let output = server_command(Site::PROGRAM).args(["--database-url", url]).output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

/// PgBouncer with its default settings, and a database for each of two modes.
struct Pooler(Child, tempfile::TempDir);

impl Pooler {
    fn start(database: &ProxiedDatabase) -> Pooler {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        std::fs::set_permissions(&folder, PermissionsExt::from_mode(0o777)).unwrap();
        let (path, (host, port)) =
            (folder.path().display(), database.link.address.split_once(':').unwrap());
        let target = format!("host={host} port={port} dbname=outside user=hex");
        let settings = format!(
            "[databases]\nsession = {target}\ntransaction = {target} pool_mode=transaction\n\
             [pgbouncer]\nunix_socket_dir = {path}\nauth_type = any\n"
        );
        std::fs::write(folder.path().join("ini"), settings).unwrap();
        let mut pooler = command("pgbouncer");
        // Debian puts it where only root looks, and it refuses to run as root.
        pooler.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        pooler.args(geteuid().is_root().then_some("--user=nobody")).arg(folder.path().join("ini"));
        let mut process =
            pooler.stderr(Stdio::piped()).spawn().expect("scripts/test installs pgbouncer");
        let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        assert!(log.any(|line| line.contains("process up")));
        std::thread::spawn(move || log.count());
        Pooler(process, folder)
    }

    fn url(&self, mode: &str) -> String {
        format!("postgres:///{mode}?user=hex&port=6432&host={}", self.1.path().display())
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn pgbouncer_works_in_session_mode_and_its_transaction_mode_is_refused_by_name() {
    let database = ProxiedDatabase::start().await;
    let pooler = Pooler::start(&database);
    let said = refusal(&pooler.url("transaction"));
    assert!(said.contains("transaction or statement mode"), "{said}");
    let site = Site::start_with(&["--database-url", &pooler.url("session")]);
    let mut game = Game::start(&site, Value::Null).await;
    game.play(BLACK_WINS).await;
    assert_eq!(game.result().await["winner"], "black");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_database_that_cannot_hold_every_character_is_refused_with_the_cause() {
    let database = ProxiedDatabase::start().await;
    let create = "CREATE DATABASE narrow ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0";
    sqlx::raw_sql(create).execute(&mut database.direct().await).await.unwrap();
    let said = refusal(&database.url.replace("outside", "narrow"));
    assert!(said.contains("LATIN1") && said.contains("UTF8"), "{said}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_node_waits_for_a_nats_server_that_starts_after_it() {
    let (database, nats) = (ProxiedDatabase::start().await, Nats::start());
    let link = Link::to(Target::Tcp(vec![nats.address()])).await;
    link.damage(Damage::Cut);
    let (url, nats_url) =
        (database.url.clone(), nats.url().replace(&nats.address(), &link.address));
    let site = tokio::task::spawn_blocking(move || {
        Site::start_with(&["--database-url", &url, "--nats-url", &nats_url])
    });
    link.until_damage_takes_effect().await;
    link.mend();
    site.await.unwrap().comes_back().await;
}
