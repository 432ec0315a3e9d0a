//! Reports that wait for a moderator, and the log of what moderators did.

use hex_play::{GameId, Player, PlayerId};
use sqlx::Row;
use sqlx::postgres::PgRow;

use crate::database::columns;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

const LISTED: i64 = 100;

/// A report to file.
#[derive(Clone, Copy, Debug)]
pub struct Complaint<'a> {
    /// Who makes it.
    pub reporter: PlayerId,
    /// Whom it is about.
    pub subject: PlayerId,
    /// A chat line of theirs.
    pub line: Option<i64>,
    /// `abuse`, `cheating`, `name` or `other`.
    pub reason: &'a str,
    /// In the reporter's words.
    pub comment: &'a str,
}

/// A report that has been filed.
#[derive(Clone, Debug)]
pub struct OpenReport {
    /// Who made it.
    pub reporter: Player,
    /// Whom it is about.
    pub subject: Player,
    /// As in [`Complaint`].
    pub reason: String,
    /// In the reporter's words.
    pub comment: String,
    /// The line that was reported.
    pub quote: Option<String>,
    /// Its game.
    pub game: Option<GameId>,
    /// Milliseconds since 1970.
    pub at_ms: u64,
}

/// A row of the log.
#[derive(Clone, Debug)]
pub struct ModerationLogRow {
    /// `None` for the operator.
    pub moderator: Option<Player>,
    /// `None` once they have been swept away.
    pub subject: Option<Player>,
    /// What was done.
    pub action: String,
    /// How long, from which name, or how many points.
    pub detail: String,
    /// In the moderator's words.
    pub note: String,
    /// Milliseconds since 1970.
    pub at_ms: u64,
}

/// Two players' cards, as `a` and `b`, and a row's time.
macro_rules! select_pair {
    ($time:literal, $rest:literal) => {
        concat!(
            "SELECT a.id AS a_id, a.kind AS a_kind, a.name AS a_name, a.bot_level AS a_bot_level,
                    a.rating AS a_rating, a.rated_games AS a_rated_games,
                    b.id AS b_id, b.kind AS b_kind, b.name AS b_name, b.bot_level AS b_bot_level,
                    b.rating AS b_rating, b.rated_games AS b_rated_games,
                    (extract(epoch FROM ",
            $time,
            ") * 1000)::int8 AS at_ms, ",
            $rest
        )
    };
}

impl Store {
    /// False if the subject is no person, or the line is not theirs or not the reporter's to read.
    pub async fn file_report(&self, complaint: Complaint<'_>) -> Result<bool, StoreError> {
        let query = sqlx::query(
            "INSERT INTO reports (reporter, subject, line, reason, comment)
             SELECT $1, id, $3, $4, $5 FROM players
             WHERE id = $2 AND id <> $1 AND bot_level IS NULL AND NOT retired AND ($3 IS NULL OR EXISTS (
                 SELECT FROM chat_lines JOIN games ON games.id = game
                 WHERE chat_lines.id = $3 AND author = $2 AND (NOT seated OR $1 IN (black, white))
             ))",
        );
        let Complaint { reporter, subject, line, reason, comment } = complaint;
        let query = query.bind(reporter.0).bind(subject.0).bind(line).bind(reason).bind(comment);
        Ok(with_timeout(query.execute(&self.pool)).await?.rows_affected() == 1)
    }

    /// The oldest open reports, of one reporter or of all.
    pub async fn reports(&self, by: Option<PlayerId>) -> Result<Vec<OpenReport>, StoreError> {
        let query = sqlx::query(select_pair!(
            "made_at",
            "reason, comment, text, game
             FROM reports JOIN player_cards a ON a.id = reporter JOIN player_cards b ON b.id = subject
             LEFT JOIN chat_lines ON chat_lines.id = line
             WHERE $1::uuid IS NULL OR reporter = $1 ORDER BY reports.id LIMIT $2"
        ));
        let rows = query.bind(by.map(|player| player.0)).bind(LISTED).fetch_all(&self.pool);
        let read = |row: &PgRow| {
            Ok(OpenReport {
                reporter: columns::player(row, "a_")?,
                subject: columns::player(row, "b_")?,
                reason: row.try_get("reason")?,
                comment: row.try_get("comment")?,
                quote: row.try_get("text")?,
                game: columns::parse_optional(row, "game")?,
                at_ms: row.try_get::<i64, _>("at_ms")?.unsigned_abs(),
            })
        };
        with_timeout(rows).await?.iter().map(read).collect()
    }

    /// The latest entries, newest first.
    pub async fn moderation_log(&self) -> Result<Vec<ModerationLogRow>, StoreError> {
        let query = sqlx::query(select_pair!(
            "done_at",
            "action, detail, note FROM moderation_log
             LEFT JOIN player_cards a ON a.id = moderator LEFT JOIN player_cards b ON b.id = subject
             ORDER BY moderation_log.id DESC LIMIT $1"
        ));
        let read = |row: &PgRow| {
            let player = |prefix| -> Result<_, StoreError> {
                let kind: Option<&str> = row.try_get(&*format!("{prefix}kind"))?;
                kind.map(|_| columns::player(row, prefix)).transpose()
            };
            Ok(ModerationLogRow {
                moderator: player("a_")?,
                subject: player("b_")?,
                action: row.try_get("action")?,
                detail: row.try_get("detail")?,
                note: row.try_get("note")?,
                at_ms: row.try_get::<i64, _>("at_ms")?.unsigned_abs(),
            })
        };
        with_timeout(query.bind(LISTED).fetch_all(&self.pool)).await?.iter().map(read).collect()
    }
}
