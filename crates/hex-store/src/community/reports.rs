//! Reports that wait for a moderator, and the log of what moderators did.

use hex_play::{GameId, Player, PlayerId};

use crate::database::columns::{self, Card};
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

impl Store {
    /// False if the subject is no person, or the line is not theirs or not the reporter's to read.
    pub async fn file_report(&self, complaint: Complaint<'_>) -> Result<bool, StoreError> {
        let Complaint { reporter, subject, line, reason, comment } = complaint;
        let query = sqlx::query!(
            "INSERT INTO reports (reporter, subject, line, reason, comment)
             SELECT $1::uuid, id, $3::int8, $4, $5 FROM players
             WHERE id = $2 AND id <> $1 AND bot_level IS NULL AND hold_players($1, $2) AND ($3::int8 IS NULL OR EXISTS (
                 SELECT FROM chat_lines LEFT JOIN games ON games.id = game
                 WHERE chat_lines.id = $3 AND author = $2 AND (NOT seated OR $1 IN (black, white))
             ))",
            reporter.0,
            subject.0,
            line,
            reason,
            comment,
        );
        match with_timeout(query.execute(&self.pool)).await {
            Err(StoreError::OtherPlayerGone) => Ok(false),
            filed => Ok(filed?.rows_affected() == 1),
        }
    }

    /// How many of a player's reports are open, repeats included.
    pub async fn report_count(&self, by: PlayerId) -> Result<u32, StoreError> {
        let query = sqlx::query_scalar!(
            r#"SELECT count(*) AS "count!" FROM reports WHERE reporter = $1"#,
            by.0
        );
        columns::count(with_timeout(query.fetch_one(&self.pool)).await?)
    }

    /// The oldest open reports, of one reporter or of all. One player's reports of one line count as one.
    pub async fn reports(&self, by: Option<PlayerId>) -> Result<Vec<OpenReport>, StoreError> {
        let query = sqlx::query!(
            r#"SELECT ROW(a.*) AS "reporter!: Card", ROW(b.*) AS "subject!: Card", reason AS "reason!",
                      comment AS "comment!", text AS "quote?", game AS "game?",
                      (extract(epoch FROM made_at) * 1000)::int8 AS "at_ms!"
               FROM (SELECT min(id) AS id, reporter, subject, line, min(made_at) AS made_at,
                            (array_agg(reason ORDER BY id DESC))[1] AS reason,
                            coalesce(string_agg(DISTINCT nullif(comment, ''), ' / '), '') AS comment
                     FROM reports WHERE $1::uuid IS NULL OR reporter = $1
                     GROUP BY reporter, subject, line, CASE WHEN line IS NULL THEN id END) AS reports
               JOIN player_cards a ON a.id = reporter JOIN player_cards b ON b.id = subject
               LEFT JOIN chat_lines ON chat_lines.id = line
               ORDER BY reports.id LIMIT $2"#,
            by.map(|player| player.0),
            LISTED
        );
        let reports = with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(|row| {
            Ok(OpenReport {
                reporter: columns::player(row.reporter)?,
                subject: columns::player(row.subject)?,
                reason: row.reason,
                comment: row.comment,
                quote: row.quote,
                game: columns::parse_optional(row.game)?,
                at_ms: row.at_ms.unsigned_abs(),
            })
        });
        reports.collect()
    }

    /// The latest entries, newest first.
    pub async fn moderation_log(&self) -> Result<Vec<ModerationLogRow>, StoreError> {
        Ok(self.moderation_log_about(None).await?.into_iter().map(|(row, _)| row).collect())
    }

    /// The same about one player or about all, each with the reason that the player was given.
    pub async fn moderation_log_about(
        &self,
        subject: Option<PlayerId>,
    ) -> Result<Vec<(ModerationLogRow, String)>, StoreError> {
        let query = sqlx::query!(
            r#"SELECT CASE WHEN a.id IS NOT NULL THEN ROW(a.*) END AS "moderator?: Card",
                      CASE WHEN b.id IS NOT NULL THEN ROW(b.*) END AS "subject?: Card",
                      action AS "action!", detail AS "detail!", note AS "note!", reason AS "reason!",
                      (extract(epoch FROM done_at) * 1000)::int8 AS "at_ms!"
               FROM moderation_log
               LEFT JOIN player_cards a ON a.id = moderator LEFT JOIN player_cards b ON b.id = subject
               WHERE $2::uuid IS NULL OR subject = $2 ORDER BY moderation_log.id DESC LIMIT $1"#,
            LISTED,
            subject.map(|subject| subject.0)
        );
        let log = with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(|row| {
            let entry = ModerationLogRow {
                moderator: row.moderator.map(columns::player).transpose()?,
                subject: row.subject.map(columns::player).transpose()?,
                action: row.action,
                detail: row.detail,
                note: row.note,
                at_ms: row.at_ms.unsigned_abs(),
            };
            Ok((entry, row.reason))
        });
        log.collect()
    }
}
