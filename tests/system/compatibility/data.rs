//! The release's backup, restored and served by this version.

use hex_core::Size;
use reqwest::Method;
use serde_json::{Value, json};
use sqlx::AssertSqlSafe;

use super::released;
use crate::backups::{piped, sign_in};
use crate::harness::*;

struct Restored {
    site: Site,
    database: ProxiedDatabase,
}

/// The backup has only the hashes of its cookies, so the test gives each player one that it knows.
fn cookie(player: &str) -> String {
    format!("hex_session={}", player.replace('-', ""))
}

impl Restored {
    async fn start() -> Restored {
        let database = ProxiedDatabase::start().await;
        let flags = ["--database-url", &database.url];
        piped(&["restore", "-", flags[0], flags[1]], released("backup.txt").as_bytes()).unwrap();
        // Every stored time moves forward, as if the backup had just been made. Otherwise its invites,
        // sessions and mutes would expire as the file grows older.
        let renew = "DO $$
            DECLARE age interval := (SELECT make_interval(secs => extract(epoch FROM now() - max(started_at))) FROM games);
                    c record;
            BEGIN
                FOR c IN SELECT table_name, column_name
                         FROM information_schema.columns JOIN pg_tables ON tablename = table_name
                         WHERE table_schema = 'public' AND data_type = 'timestamp with time zone'
                LOOP
                    EXECUTE format('UPDATE %I SET %2$I = %2$I + $1', c.table_name, c.column_name) USING age;
                END LOOP;
            END $$";
        let replace_cookies = "SET session_replication_role = replica;
            CREATE TEMP TABLE known AS
            SELECT DISTINCT ON (player) token_hash AS old, sha256(replace(player::text, '-', '')::bytea) AS new
            FROM sessions WHERE label IS NULL ORDER BY player, used_at;
            UPDATE sessions SET token_hash = new FROM known WHERE token_hash = old;
            UPDATE push_subscriptions SET session = new FROM known WHERE session = old";
        for statements in [renew, replace_cookies] {
            sqlx::raw_sql(statements).execute(&mut database.direct().await).await.unwrap();
        }
        Restored { site: Site::start_with(&flags), database }
    }

    /// As the player with this id, or with null as a stranger.
    async fn get(&self, player: &Value, path: &str) -> Value {
        let cookie = player.as_str().map(cookie).unwrap_or_default();
        self.site.call(Method::GET, path, &cookie, Value::Null).await.body
    }

    async fn tab(&self, player: &Value) -> Tab {
        let cookie = cookie(player["id"].as_str().unwrap());
        Tab::open(&self.site, &Guest { cookie, player: player.clone() }).await
    }
}

/// Each request that the release was asked, who asked it, and its answer.
fn released_answers() -> Vec<Value> {
    released("answers.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// An object may have gained fields. All else must be the same.
fn assert_kept(place: &str, old: &Value, new: &Value) {
    match (old, new) {
        (Value::Object(old), Value::Object(fields)) => {
            for (name, old) in old {
                let field =
                    fields.get(name).unwrap_or_else(|| panic!("{place}: no {name} in {new}"));
                assert_kept(&format!("{place}.{name}"), old, field);
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                assert_kept(&format!("{place}[{index}]"), old, new);
            }
        }
        _ => assert_eq!(new, old, "{place}"),
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_released_backup_loses_no_row_and_reads_as_it_did_in_the_release() {
    let restored = Restored::start().await;
    let answers = released_answers();
    assert!(!answers.is_empty());
    for asked in answers {
        let path = asked["path"].as_str().unwrap();
        assert_kept(path, &asked["answer"], &restored.get(&asked["as"], path).await);
    }

    let (backup, mut database) = (released("backup.txt"), restored.database.direct().await);
    let tables: Vec<_> = backup.split("\ntable ").skip(1).collect();
    assert_eq!(tables.len(), 26);
    for table in tables {
        let name = table.split(' ').next().unwrap();
        let saved = table.lines().skip(1).take_while(|&line| line != "\\.").count();
        // No backup lists the servers that were running.
        assert!(saved > 0 || name == "nodes", "{name} is empty in the backup");
        let rows = sqlx::query(AssertSqlSafe(format!("SELECT FROM {name}")));
        let kept = rows.fetch_all(&mut database).await.expect(name).len();
        assert!(kept >= saved, "{name} has {kept} of its {saved} rows");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn every_unfinished_game_in_the_released_backup_is_played_on_and_ended() {
    let restored = Restored::start().await;
    let games = released_answers().into_iter().map(|mut asked| asked["answer"].take());
    let games: Vec<_> =
        games.filter(|game| game["moves"].is_array() && game["result"].is_null()).collect();
    assert_eq!(games.len(), 6);
    for stored in games {
        let (id, moves) = (&stored["id"], stored["moves"].as_array().unwrap());
        let [mover, other] =
            if moves.len() % 2 == 0 { ["black", "white"] } else { ["white", "black"] };
        let empty = Size::STANDARD.cells().find(|cell| !moves.contains(&json!(cell)));
        let mut tab = restored.tab(&stored[mover]).await;
        assert_eq!(tab.watch(id).await["moves"], stored["moves"]);
        tab.send(json!({"type": "move", "game": id, "ply": moves.len(), "cell": empty})).await;
        assert_eq!(tab.next("moved").await["seq"], stored["seq"].as_u64().unwrap() + 1);
        if stored[other]["level"].is_number() {
            assert_eq!(tab.next("moved").await["ply"], moves.len() + 1, "the bot's reply");
        }

        tab.send(json!({"type": "resign", "game": id})).await;
        let over = tab.next("game_over").await;
        assert_eq!(over["result"], json!({"winner": other, "reason": "resignation"}));
        assert_eq!(over["rating_change"][mover], stored["stakes"][mover]["loss"]);
        let history = restored.site.get_as(&tab.guest, "/api/v1/me/history").await;
        assert_eq!(history["games"][0]["id"], *id);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_released_backups_passwords_sanctions_blocks_and_invites_still_hold() {
    let Restored { site, database: _database, .. } = Restored::start().await;
    let banned = json!({"name": "Sample6", "password": PASSWORD});
    assert_eq!(
        site.call(Method::POST, "/api/v1/sessions", "", banned).await.body["code"],
        "banned"
    );

    let mut muted = sign_in(&site, "Sample9b").await;
    let chat = json!({"type": "chat", "game": muted.hello["games"][0], "text": "Hello!"});
    assert_eq!(muted.refusal(chat).await, "muted");
    assert_eq!(muted.refusal(json!({"type": "challenge", "player": "Sample1"})).await, "blocked");

    let mut target = sign_in(&site, "Sample4").await;
    let code = target.next("challenged").await["invite"]["code"].take();
    target.send(json!({"type": "accept_invite", "code": code})).await;
    assert_eq!(target.started().await["white"]["name"], "样本3");
    muted.send(json!({"type": "seek", "clock": days(7)})).await;
    assert_eq!(muted.next("turn").await["opponent"]["name"], "Sample5");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_released_games_keep_the_rules_that_their_origins_gave_them() {
    let restored = Restored::start().await;
    let query = sqlx::query_scalar(
        "SELECT DISTINCT concat_ws(' ', origin, CASE WHEN game IS NOT NULL THEN 'ranked' END, ':',
                    CASE WHEN courtesies THEN 'courtesies' END, CASE WHEN free_chat THEN 'chat' END,
                    CASE WHEN fair_play THEN 'fair' END, CASE WHEN waits_for_players THEN 'waits' END)
         FROM games LEFT JOIN stakes ON game = id WHERE abortable AND allows_rematch ORDER BY 1",
    );
    let rules: Vec<String> = query.fetch_all(&mut restored.database.direct().await).await.unwrap();
    assert_eq!(
        rules,
        [
            "bot :",
            "invite : courtesies chat waits",
            "queue : courtesies fair",
            "queue ranked : fair",
            "rematch : courtesies"
        ]
    );
}
