//! `hex-server backup` and `restore`.

use std::fs;
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Stdio;

use reqwest::Method;
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, PgConnection};

use crate::harness::*;
use crate::ranked::pair;

/// Runs `hex-server ARGUMENTS` with `input`, and gives its output, or else its complaint.
pub fn piped(arguments: &[&str], input: &[u8]) -> Result<Vec<u8>, String> {
    let mut command = command(Site::PROGRAM);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    // A refusal may come before all of it is read.
    let _ = process.stdin.take().unwrap().write_all(input);
    let output = process.wait_with_output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    if output.status.success() { Ok(output.stdout) } else { Err(complaint) }
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

fn backup_of(site: &Site) -> Vec<u8> {
    piped(&["backup", "-", "--data-dir", text(site.folder.path())], b"").unwrap()
}

fn unzipped(backup: &[u8]) -> String {
    std::io::read_to_string(flate2::read::GzDecoder::new(backup)).unwrap()
}

/// A new site, in a folder that the backup is restored to first.
fn site_from(backup: &[u8]) -> Site {
    Site::start_custom(|folder| {
        piped(&["restore", "-", "--data-dir", text(folder)], backup).unwrap();
        let mut command = server_command(Site::PROGRAM);
        command.arg("--data-dir").arg(folder);
        command
    })
}

pub async fn sign_in(site: &Site, name: &str) -> Tab {
    let credentials = json!({"name": name, "password": PASSWORD});
    Tab::open(site, &site.call(Method::POST, "/api/v1/sessions", "", credentials).await.guest())
        .await
}

async fn lines(database: &mut PgConnection, query: &str) -> Vec<String> {
    sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(database).await.unwrap()
}

/// Every constraint, index, trigger and row, as Postgres itself writes them, but for who is running.
async fn everything(database: &mut PgConnection) -> Vec<String> {
    let definitions = "
        SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE conrelid > 16383
        UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
        UNION ALL SELECT tgname || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal
        UNION ALL SELECT sequencename || last_value FROM pg_sequences WHERE last_value > 0";
    let mut all = lines(database, definitions).await;
    let tables = "SELECT tablename::text FROM pg_tables
                  WHERE schemaname = 'public' AND tablename NOT IN ('_sqlx_migrations', 'nodes')";
    for table in lines(database, tables).await {
        let rows = format!("SELECT '{table}' || (to_jsonb(t) - 'owner')::text FROM {table} t");
        all.extend(lines(database, &rows).await);
    }
    all.sort();
    all
}

#[tokio::test(flavor = "multi_thread")]
async fn a_live_site_moves_to_an_outside_database_with_every_row_and_rule() {
    let site = Site::start();
    let (mut rated, _) = pair(site.account("Ada").await, site.account("Бо").await).await;
    rated.play(BLACK_WINS).await;
    rated.result().await;
    let mut game = Game::start(&site, clock(300, 3)).await;
    let last = game.play("f6 d7").await;
    let code = site.tab().await.invite("black", Value::Null).await;
    let awkward = "UPDATE accounts SET email = E'\\\\.\\nend\\n\\t\\\\N\\r''\"'";
    sqlx::raw_sql(awkward).execute(&mut site.database().await).await.unwrap();

    settled(&mut site.database().await).await;
    let folder = tempfile::tempdir().unwrap();
    site.operator(&["backup", text(folder.path())]).unwrap();
    let files: Vec<_> = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path()).collect();
    let [file] = &files[..] else { panic!("{files:?}") };
    assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o777, 0o600);
    assert!(site.operator(&["backup", text(file)]).unwrap_err().contains("already exists"));

    // As a hosting company's user would be: the database's owner, and no more.
    let outside = ProxiedDatabase::start().await;
    let tenant = "CREATE ROLE tenant LOGIN; ALTER DATABASE outside OWNER TO tenant";
    sqlx::raw_sql(tenant).execute(&mut outside.direct().await).await.unwrap();
    let url = outside.url.replace("hex@", "tenant@");
    assert!(piped(&["backup", "-", "--database-url", &url], b"").unwrap_err().contains("no site"));
    piped(&["restore", text(file), "--database-url", &url], b"").unwrap();
    let original = everything(&mut site.database().await).await;
    assert_eq!(everything(&mut outside.direct().await).await, original);

    let moved = Site::start_with(&["--database-url", &url]);
    for path in ["/api/v1/leaderboard", "/api/v1/players/Ada", "/api/v1/players/Ada/history"] {
        let (mut there, mut here) = (moved.get(path).await, site.get(path).await);
        (there["online"], here["online"]) = Default::default();
        assert_eq!(there, here);
    }
    assert_eq!(moved.get(&game.path()).await["remaining_ms"], last["remaining_ms"]);
    for tab in [&mut game.black, &mut game.white] {
        *tab = tab.another(&moved).await;
        tab.watch(&game.id).await;
    }
    assert_eq!(game.play("e5").await["seq"], 3);
    let invite = moved.get(&format!("/api/v1/invites/{}", code.as_str().unwrap())).await;
    assert_eq!(invite["state"], "open");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_is_of_one_instant_and_holds_up_no_game() {
    let site = Site::start();
    let mut game = Game::between(site.account("Ada").await, site.tab().await, Value::Null).await;
    game.play("f6 d7").await;
    // More than a pipe and a socket hold, in a table that comes before those of the games.
    let ballast = "INSERT INTO devices SELECT player, sha256(n::text::bytea)
                   FROM accounts, generate_series(1, 12000) AS n";
    sqlx::raw_sql(ballast).execute(&mut site.database().await).await.unwrap();

    let mut command = command(Site::PROGRAM);
    command.args(["backup", "-", "--data-dir", text(site.folder.path())]);
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut output, mut backup) = (process.stdout.take().unwrap(), vec![0; 1024]);
    output.read_exact(&mut backup).unwrap();
    game.play("e5").await;
    game.white.send(game.says("resign")).await;
    game.result().await;
    assert!(process.try_wait().unwrap().is_none());
    output.read_to_end(&mut backup).unwrap();
    assert!(process.wait().unwrap().success());

    let restored = site_from(&backup).get(&game.path()).await;
    assert_eq!((&restored["moves"], &restored["result"]), (&json!(["f6", "d7"]), &Value::Null));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_live_site_is_replaced_only_when_asked_and_then_serves_the_backup() {
    let other = Site::start();
    let mut restored = Game::start(&other, Value::Null).await;
    restored.play("f6").await;
    let backup = backup_of(&other);

    let site = Site::start();
    let mut erased = Game::start(&site, Value::Null).await;
    let mut database = site.database().await;
    let foreign = "CREATE TABLE minutes AS SELECT 'kept' AS line";
    sqlx::raw_sql(foreign).execute(&mut database).await.unwrap();
    let restore = ["restore", "-", "--data-dir", text(site.folder.path()), "--replace"];
    let refusal = piped(&restore[..4], &backup).unwrap_err();
    assert!(refusal.contains("players: 2, games: 1") && refusal.contains("--replace"), "{refusal}");
    erased.play("a1").await;

    piped(&restore, &backup).unwrap();
    erased.black.assert_closed().await;
    site.comes_back().await;
    assert_eq!(site.status(&erased.path()).await, 404);
    assert_eq!(site.get_as(&erased.black.guest, "/api/v1/me").await["code"], "not_signed_in");
    assert_eq!(lines(&mut database, "SELECT line FROM minutes").await, ["kept"]);
    assert!(!unzipped(&backup_of(&site)).contains("minutes"));
    for tab in [&mut restored.black, &mut restored.white] {
        *tab = tab.another(&site).await;
        tab.watch(&restored.id).await;
    }
    assert_eq!(restored.play("d7").await["seq"], 2);
    // The bots have other ids in the backup.
    let mut tab = site.tab().await;
    tab.send(json!({"type": "play_bot", "level": 1, "color": "black"})).await;
    assert_eq!(tab.started().await["white"]["kind"], "bot");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bad_backup_is_refused_with_the_reason_and_changes_nothing() {
    let site = Site::start();
    let mut game = Game::start(&site, Value::Null).await;
    game.play("f6").await;
    let backup = backup_of(&site);
    game.play("d7").await;
    let (plain, mut flipped) = (unzipped(&backup), backup.clone());
    flipped[backup.len() - 6] ^= 1;
    let black = game.black.guest.player["id"].as_str().unwrap();
    let cases: [(Vec<u8>, &str); 9] = [
        (Vec::new(), "not a file that `hex-server backup` made"),
        (b"DROP TABLE games;\n".into(), "not a file that `hex-server backup` made"),
        (b"Hex backup at migration 9999\n".into(), "migration 9999"),
        (backup[..backup.len() / 2].into(), "cut short"),
        (flipped, "checksum"),
        (plain.strip_suffix("end\n").unwrap().into(), "cut short"),
        (plain.replace("table games (", "table games; (").into(), "should say \"table games (id,"),
        (plain.replace("\t1\tf6", "\tone\tf6").into(), "in table game_events"),
        (plain.replacen(black, "00000000-0000-0000-0000-000000000000", 1).into(), "foreign key"),
    ];
    // No server is running on this one, so the cases do not each wait for it to stand aside.
    let outside = ProxiedDatabase::start().await;
    let restore = ["restore", "-", "--replace", "--database-url", &outside.url];
    piped(&restore, &backup_of(&site)).unwrap();
    let before = everything(&mut outside.direct().await).await;
    for (input, reason) in &cases {
        let refusal = piped(&restore, input).unwrap_err();
        assert!(refusal.contains(reason), "{reason:?} is not in: {refusal}");
    }
    assert_eq!(everything(&mut outside.direct().await).await, before);

    let live = ["restore", "-", "--replace", "--data-dir", text(site.folder.path())];
    piped(&live, &cases[5].0).unwrap_err();
    site.comes_back().await;
    assert_eq!(site.get(&game.path()).await["moves"], json!(["f6", "d7"]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_that_was_cut_off_during_a_restore_forgets_what_it_knew() {
    let database = ProxiedDatabase::start().await;
    let site = Site::start_with(&["--database-url", &database.url]);
    let socket = database.host.folder.path().join("postgres");
    let direct = format!("postgres://hex@localhost/outside?host={}", text(&socket));
    let mut game = Game::start(&site, Value::Null).await;
    let backup = piped(&["backup", "-", "--database-url", &direct], b"").unwrap();
    game.play("f6 d7").await;

    database.link.damage(Damage::Cut);
    piped(&["restore", "-", "--replace", "--database-url", &direct], &backup).unwrap();
    let owned = "SELECT id FROM games WHERE owner IS NOT NULL";
    assert_eq!(lines(&mut database.direct().await, owned).await, [""; 0]);
    database.link.mend();
    game.black.assert_closed().await;
    site.comes_back().await;
    assert_eq!(site.get(&game.path()).await["moves"], json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn nodes_that_start_together_on_an_empty_database_all_stand_aside_for_a_restore() {
    let (database, nats) = (ProxiedDatabase::start().await, Nats::start());
    let flags = ["--database-url", &database.url, "--nats-url", &nats.url()];
    let nodes = std::thread::scope(|scope| {
        [(); 3].map(|()| scope.spawn(|| Site::start_with(&flags))).map(|node| node.join().unwrap())
    });
    let mut game = Game::between(nodes[0].tab().await, nodes[1].tab().await, Value::Null).await;
    game.play("f6").await;
    let backup = piped(&["backup", "-", flags[0], flags[1]], b"").unwrap();
    game.play("d7 e5").await;

    piped(&["restore", "-", "--replace", flags[0], flags[1]], &backup).unwrap();
    for node in &nodes {
        node.comes_back().await;
    }
    for (tab, node) in [(&mut game.black, &nodes[2]), (&mut game.white, &nodes[0])] {
        *tab = tab.another(node).await;
        assert_eq!(tab.watch(&game.id).await["moves"], json!(["f6"]));
    }
    game.ply = 1;
    assert_eq!(game.play("c3").await["seq"], 2);
}

/// The file is never made anew: every later version must open it as it is.
#[tokio::test]
async fn a_backup_made_at_migration_5_still_opens_and_plays() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/migration-5.txt");
    let site = site_from(&fs::read(file).unwrap());
    let (mut one, mut other) = (sign_in(&site, "Sample1").await, sign_in(&site, "Sample2").await);
    let rematch = one.hello["games"][0].clone();
    let under_way = one.watch(&rematch).await;
    assert_eq!(other.watch(&rematch).await["moves"], json!(["f6", "d7", "e5"]));
    if under_way["black"]["name"] != "Sample1" {
        std::mem::swap(&mut one, &mut other);
    }
    // The colours have changed over since their ranked game, which Black won.
    let ratings = async |game: &Game| {
        let rating = async |tab: &Tab| site.get_as(&tab.guest, "/api/v1/me").await["rating"].take();
        [rating(&game.black).await, rating(&game.white).await]
    };
    let mut game = Game { id: rematch, black: one, white: other, ply: 3 };
    assert_eq!(ratings(&game).await, [1486, 1514]);
    let history = site.get_as(&game.white.guest, "/api/v1/me/history").await;
    let ranked = history["games"][0]["id"].as_str().unwrap();
    let ranked = site.get(&format!("/api/v1/games/{ranked}")).await;
    assert_eq!(ranked["moves"], json!(BLACK_WINS.split(' ').collect::<Vec<_>>()));
    assert_eq!(ranked["result"], json!({"winner": "black", "reason": "connection"}));

    game.play("c3").await;
    game.black.send(game.says("resign")).await;
    assert_eq!(game.result().await["winner"], "white");
    let history = site.get_as(&game.white.guest, "/api/v1/me/history").await;
    assert_eq!(history["games"][0]["id"], game.id);
    assert_eq!(sign_in(&site, "样本3").await.hello["player"]["kind"], "account");
}
