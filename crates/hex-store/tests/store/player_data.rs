//! Every column that names a player is handled by the merge, the deletion, the sweep and the export.
//! Each is tried on a new player whom only that column names.

use std::collections::BTreeSet;
use std::mem::discriminant;

use hex_play::{Origin, PlayerId};
use hex_store::{PgConnection, PlayerData, Store};
use sqlx::ConnectOptions;

use self::Rule::{AccountsOnly, Exported, LeftByDeletion, LeftByMerge, LeftBySweep, NotExported};
use crate::{account, count, execute, guest, plan, with_database};

/// Unless a column's rules say otherwise, it no longer names a player who is merged, deleted or swept.
enum Rule {
    /// It never names a guest, so the merge and the sweep do not concern it.
    AccountsOnly,
    LeftByMerge,
    LeftByDeletion,
    LeftBySweep,
    /// Whether the export shows the row.
    Exported(fn(&PlayerData) -> bool),
    /// It is not in [`PlayerData`]. A comment says why.
    NotExported,
}

/// The columns of ids that are not players'.
const NOT_PLAYERS: [&str; 2] = ["games.owner", "nodes.id"];

const FINISHED_GAME: &str = "
    UPDATE games SET black = :player, ended_at = now(), reason = 'aborted', seq = 1, moves = '',
                     move_seqs = '{}', move_clocks_ms = '{}' WHERE id = :game;
    INSERT INTO results (player, opponent, game, as_black, won, kind, stones, ended_at)
    VALUES (:player, :other, :game, true, true, 'casual', 0, now()), (:other, :player, :game, false, false, 'casual', 0, now())";

/// Each column, SQL that puts `:player` in it, and its rules. The account `:other` is White in `:game`.
#[rustfmt::skip]
const COLUMNS: &[(&str, &str, &[Rule])] = &[
    // The row stays for the games that refer to it. The export has it as the profile.
    ("players.id", "", &[LeftByMerge, LeftByDeletion, NotExported]),
    ("sessions.player", "UPDATE sessions SET label = 'Bot' WHERE player = :player",
     &[Exported(|data| !data.tokens.is_empty())]),
    ("accounts.player", "", &[AccountsOnly, Exported(|data| data.account.is_some())]),
    // These two hold only the hashes of secrets.
    ("recovery_codes.player", "", &[AccountsOnly, NotExported]),
    ("devices.player", "", &[AccountsOnly, NotExported]),
    ("ratings.player", "", &[AccountsOnly, Exported(|data| data.seeker.standing.is_some())]),
    ("games.black", "UPDATE games SET black = :player WHERE id = :game",
     &[LeftByDeletion, Exported(|data| !data.unfinished_games.is_empty())]),
    ("games.white", "UPDATE games SET white = :player WHERE id = :game",
     &[LeftByDeletion, Exported(|data| !data.unfinished_games.is_empty())]),
    // A seat goes when its game ends.
    ("live_seats.player", "INSERT INTO live_seats VALUES (:player, :game)",
     &[LeftByMerge, LeftByDeletion, Exported(|data| data.seeker.live_game.is_some())]),
    ("live_seats.heir", "UPDATE live_seats SET heir = :player WHERE game = :game",
     &[AccountsOnly, LeftByDeletion, Exported(|data| data.seeker.live_game.is_some())]),
    // The export reads these through `Store::history`.
    ("results.player", FINISHED_GAME, &[NotExported]),
    // Only someone who has played can offend, and their games keep them from the sweep.
    ("offences.player",
     "UPDATE games SET black = :player WHERE id = :game; INSERT INTO offences VALUES (:player, 'abort')",
     &[Exported(|data| data.seeker.aborts == 1)]),
    ("invites.inviter", "INSERT INTO invites (code, inviter, expires_at) VALUES (:invite, :player, now() + '1 day')",
     &[Exported(|data| !data.open_invites.is_empty())]),
    ("puzzle_progress.player", "INSERT INTO puzzle_progress VALUES (:player, 1, true, false)",
     &[Exported(|data| !data.puzzles.is_empty())]),
    ("chat_lines.author", "INSERT INTO chat_lines (game, author, seated, text) VALUES (:game, :player, false, 'Hi')",
     &[Exported(|data| !data.chat.is_empty())]),
    ("reports.reporter", "INSERT INTO reports (reporter, subject, reason, comment) VALUES (:player, :other, 'name', '')",
     &[Exported(|data| !data.open_reports.is_empty())]),
    ("relations.player", "INSERT INTO relations VALUES (:player, :other, false)",
     &[AccountsOnly, Exported(|data| !data.relations.is_empty())]),

    ("inbox.player", "INSERT INTO inbox (player, news) VALUES (:player, '{}')", &[Exported(|data| !data.inbox.is_empty())]),
    // An event's table keeps its lines, and its page its organiser, as "Deleted player".
    ("entries.player",
        r#"INSERT INTO tournaments (id, organiser, settings) VALUES (:game, :other, '{"public": true, "name": ""}');
           INSERT INTO entries (tournament, player, late) VALUES (:game, :player, false)"#,
        &[LeftByDeletion, Exported(|data| !data.entries.is_empty())]),
    ("tournaments.organiser",
        r#"INSERT INTO tournaments (id, organiser, settings) VALUES (:game, :player, '{"public": true}')"#,
        &[AccountsOnly, LeftByDeletion, NotExported]),
    ("studies.owner", "INSERT INTO studies VALUES (:game, :player, 'Notes', 'private', 11, '{}')", &[Exported(|data| !data.studies.is_empty())]),
    ("correspondence_ratings.player", "INSERT INTO correspondence_ratings VALUES (:player, 1500, 1, 1)",
     &[AccountsOnly, Exported(|data| data.correspondence_rating.is_some())]),
    ("holidays.player", "INSERT INTO holidays VALUES (:player, now(), now() + '1 day')",
     &[AccountsOnly, Exported(|data| data.holidays.ends_at_ms.is_some())]),
    ("solvers.player", "INSERT INTO solvers VALUES (:player, 800)", &[Exported(|data| data.solver.is_some())]),
    ("own_puzzles.player", "INSERT INTO own_puzzles (player, game, ply) VALUES (:player, :game, 0)", &[Exported(|data| !data.own_puzzles.is_empty())]),
    ("finished_lessons.player", "INSERT INTO finished_lessons VALUES (:player, 'bridge')", &[Exported(|data| !data.lessons.is_empty())]),
    ("pupils.player", "INSERT INTO classes (id, teacher, name) VALUES (:game, :other, ''); INSERT INTO pupils VALUES (:player, :game, 'Ada')",
     &[AccountsOnly, Exported(|data| data.real_name.is_some())]),
    // The server refuses to delete an account that has a class.
    ("classes.teacher", "INSERT INTO classes (id, teacher, name) VALUES (:game, :player, '')",
     &[AccountsOnly, LeftByDeletion, Exported(|data| !data.classes.is_empty())]),
    // These are the admins' records, which outlast the player.
    ("admin_log.admin", "INSERT INTO admin_log (admin, action, detail) VALUES (:player, 'backup', '')", &[AccountsOnly, LeftByDeletion, NotExported]),
    ("admin_log.subject", "INSERT INTO admin_log (subject, action, detail) VALUES (:player, 'grant', '')", &[AccountsOnly, LeftByDeletion, NotExported]),
    // These are sums of the results.
    ("tallies.player", FINISHED_GAME, &[NotExported]),
    ("tallies.opponent", FINISHED_GAME, &[LeftByDeletion, NotExported]),

    // These rows are another player's data.
    ("inbox.other", "INSERT INTO inbox (player, other, news) VALUES (:other, :player, '{}')",
        &[LeftByDeletion, LeftBySweep, NotExported]),
    ("results.opponent", FINISHED_GAME, &[LeftByDeletion, NotExported]),
    ("ratings.last_opponent", "UPDATE ratings SET last_opponent = :player WHERE player = :other",
     &[AccountsOnly, LeftByDeletion, NotExported]),
    ("invites.target",
     "INSERT INTO invites (code, inviter, target, expires_at) VALUES (:invite, :other, :player, now() + '1 day')",
     &[AccountsOnly, NotExported]),
    ("reports.subject", "INSERT INTO reports (reporter, subject, reason, comment) VALUES (:other, :player, 'name', '')",
     &[NotExported]),
    ("relations.other", "INSERT INTO relations VALUES (:other, :player, true)", &[NotExported]),

    // These are the moderators' records, which outlast the player.
    ("moderation_log.moderator",
     "INSERT INTO moderation_log (moderator, subject, action, detail, note) VALUES (:player, :other, 'ban', '', '')",
     &[AccountsOnly, LeftByDeletion, NotExported]),
    ("moderation_log.subject", "INSERT INTO moderation_log (subject, action, detail, note) VALUES (:player, 'ban', '', '')",
     &[LeftByMerge, LeftByDeletion, LeftBySweep, NotExported]),
    ("refunds.player", "INSERT INTO refunds VALUES (:game, :player, 9)", &[AccountsOnly, LeftByDeletion, NotExported]),
];

async fn names(database: &mut PgConnection, column: &str, player: PlayerId) -> bool {
    let (table, _) = column.split_once('.').unwrap();
    count(database, &format!("{table} WHERE '{}' = ANY (ARRAY[{column}])", player.0)).await > 0
}

async fn fill(
    store: &Store,
    database: &mut PgConnection,
    column: &str,
    sql: &str,
    player: PlayerId,
) {
    let other = account(store).await.player;
    let game = plan(&guest(store).await, &other, Origin::Queue);
    store.create_game(&game).await.unwrap().unwrap();
    let sql = sql
        .replace(":player", &format!("'{}'", player.0))
        .replace(":other", &format!("'{}'", other.id.0))
        .replace(":game", &format!("'{}'", game.id))
        .replace(":invite", &format!("'{}'", hex_play::InviteCode::random(&mut rand::rng())));
    execute(database, &sql).await;
    assert!(names(database, column, player).await, "{column} was not filled");
}

#[tokio::test]
async fn no_column_that_names_a_player_is_left_out() {
    with_database(async |options| {
        let store = Store::open(options.clone()).await.unwrap();
        let database = &mut options.connect().await.unwrap();
        let ids = sqlx::query_scalar(
            "SELECT table_name || '.' || column_name
             FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
             WHERE table_schema = 'public' AND table_type = 'BASE TABLE' AND udt_name IN ('uuid', '_uuid')",
        );
        let ids: BTreeSet<String> = ids.fetch_all(&mut *database).await.unwrap().into_iter().collect();
        let listed = COLUMNS.iter().map(|&(column, ..)| column).chain(NOT_PLAYERS).map(String::from).collect();
        let unlisted: Vec<_> = ids.symmetric_difference(&listed).collect();
        assert!(unlisted.is_empty(), "handle these in player_data.rs, and list them here: {unlisted:?}");

        for &(column, sql, rules) in COLUMNS {
            let has = |rule: Rule| rules.iter().any(|own| discriminant(own) == discriminant(&rule));

            let player = account(&store).await.player.id;
            fill(&store, database, column, sql, player).await;
            let data = store.player_data(player).await.unwrap();
            let exported = rules.iter().any(|rule| matches!(rule, Exported(shows) if shows(&data)));
            assert_eq!(exported, !has(NotExported), "the export of {column}");
            store.delete_account(player).await.unwrap();
            assert_eq!(names(database, column, player).await, has(LeftByDeletion), "the deletion of {column}");
            if has(AccountsOnly) {
                continue;
            }

            let (player, heir) = (guest(&store).await.id, account(&store).await);
            fill(&store, database, column, sql, player).await;
            store.sign_in(&heir, rand::random(), rand::random(), Some(player)).await.unwrap();
            assert_eq!(names(database, column, player).await, has(LeftByMerge), "the merge of {column}");
            assert!(has(LeftByMerge) || names(database, column, heir.player.id).await, "the merge lost {column}");

            let player = guest(&store).await.id;
            fill(&store, database, column, sql, player).await;
            let idle = format!(
                "UPDATE players SET created_at = now() - interval '40 days', sweep_at = now() WHERE id = '{0}';
                 UPDATE sessions SET used_at = now() - interval '40 days' WHERE player = '{0}'",
                player.0
            );
            execute(database, &idle).await;
            let swept = store.sweep_leftovers().await.unwrap().guests.contains(&player);
            let left = swept && names(database, column, player).await;
            assert_eq!(left, has(LeftBySweep), "the sweep of {column}");
        }
    })
    .await;
}
