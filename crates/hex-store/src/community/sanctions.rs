//! What moderators and the operator do to players. Each act and its log entry are one transaction.

use std::time::Duration;

use hex_play::{Player, PlayerId};
use sqlx::PgConnection;

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::ratings::ACTIVE_FOR;
use crate::store::Store;

/// What is done.
#[derive(Clone, Copy, Debug)]
pub enum ModerationAction<'a> {
    /// Makes an account a moderator.
    Appoint,
    /// Ends that.
    Demote,
    /// Only closes the reports.
    Dismiss,
    /// Stops their chat for this many hours from now.
    Mute(u16),
    /// Gives an account a name, with its key and shapes as in [`crate::NewAccount`].
    Rename(&'a str, &'a str, &'a [String; 2]),
    /// Ends their sessions and invites, takes them off the leaderboard, and keeps them out.
    Ban,
    /// Lets them in again.
    Unban,
    /// Gives back what others lost to them in ranked games, once for each game.
    Refund,
}

/// A player, and what moderation has to know of them.
#[derive(Clone, Debug)]
pub struct Person {
    /// Who.
    pub player: Player,
    /// Whether they are a moderator or an admin.
    pub moderator: bool,
}

/// The sanctions on a player that still hold.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sanctions {
    /// Who.
    pub person: Person,
    /// Whether they are banned.
    pub banned: bool,
    /// When their mute ends, in milliseconds since 1970.
    pub muted_until_ms: Option<u64>,
}

struct SanctionsRow {
    player: Card,
    moderator: bool,
    banned: bool,
    muted_until_ms: Option<i64>,
}

macro_rules! select_sanctions {
    ($rest:literal, $argument:expr) => {
        sqlx::query_as!(
            SanctionsRow,
            r#"SELECT ROW(card.*) AS "player!: Card", moderator OR admin AS "moderator!", banned AS "banned!",
                      CASE WHEN muted_until > now() THEN (extract(epoch FROM muted_until) * 1000)::int8 END AS muted_until_ms
               FROM players JOIN player_cards card USING (id) WHERE num_nulls(card.bot_level) = 1 AND NOT card.retired AND "#
                + $rest,
            $argument
        )
    };
}

impl Store {
    /// `None` for a built-in bot, and for someone who is gone.
    pub async fn person(&self, player: PlayerId) -> Result<Option<Person>, StoreError> {
        Ok(self.sanctions_on(player).await?.map(|sanctions| sanctions.person))
    }

    /// The same, with their sanctions.
    pub async fn sanctions_on(&self, player: PlayerId) -> Result<Option<Sanctions>, StoreError> {
        let query = select_sanctions!("id = $1", player.0);
        with_timeout(query.fetch_optional(&self.pool)).await?.map(read).transpose()
    }

    /// Up to `most` of those who are muted or banned, the muted first.
    pub async fn sanctioned(&self, most: u16) -> Result<Vec<Sanctions>, StoreError> {
        let query = select_sanctions!(
            "(banned OR muted_until > now()) ORDER BY banned, id DESC LIMIT $1",
            i64::from(most)
        );
        with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(read).collect()
    }

    /// The points that a refund would give back to those who lost to `player`.
    pub async fn refundable(&self, player: PlayerId) -> Result<u32, StoreError> {
        let query = sqlx::query_scalar!(
            r#"SELECT coalesce(sum(-CASE WHEN as_black THEN white_loss ELSE black_loss END), 0) AS "points!"
               FROM results JOIN stakes USING (game) JOIN ratings ON ratings.player = opponent
               WHERE results.player = $1 AND won AND NOT EXISTS (SELECT FROM refunds WHERE game = results.game)"#,
            player.0
        );
        columns::count(with_timeout(query.fetch_one(&self.pool)).await?)
    }

    /// Acts, logs it, and closes the reports about the subject. `by` is `None` for the operator. False,
    /// with nothing changed, if a new name is another account's or looks like it.
    pub async fn sanction(
        &self,
        by: Option<PlayerId>,
        subject: PlayerId,
        action: ModerationAction<'_>,
        note: &str,
    ) -> Result<bool, StoreError> {
        Ok(self.sanction_for(by, subject, action, note, "").await?.is_some())
    }

    /// The same, with a reason for those whom it affects. They get it in their inboxes, and are returned.
    pub async fn sanction_for(
        &self,
        by: Option<PlayerId>,
        subject: PlayerId,
        action: ModerationAction<'_>,
        note: &str,
        reason: &str,
    ) -> Result<Option<Vec<PlayerId>>, StoreError> {
        with_timeout(async {
            let mut transaction = self.begin_for(by, Some(subject)).await?;
            let (name, detail) = match carry_out(&mut transaction, subject, action).await {
                Err(sqlx::Error::Database(error)) if error.is_unique_violation() => return Ok(None),
                done => done?,
            };
            let record = sqlx::query_scalar!(
                r#"WITH closed AS (DELETE FROM reports WHERE subject = $2 AND $1::uuid IS NOT NULL),
                        logged AS (INSERT INTO moderation_log (moderator, subject, action, detail, note, reason)
                                   VALUES ($1, $2, $3, $4, $5, $6)),
                        affected AS (
                            SELECT $2 AS id, NULL AS points WHERE $3 NOT IN ('dismiss', 'refund')
                            UNION ALL
                            SELECT opponent, sum(points) FROM results JOIN refunds USING (game)
                            WHERE $3 = 'refund' AND results.player = $2 AND made_at = now() GROUP BY 1
                        )
                   INSERT INTO inbox (player, news, send_at)
                   SELECT id, jsonb_build_object(
                              'kind', 'ruling', 'action', $3::text, 'reason', $6::text, 'points', points,
                              'name', CASE WHEN $3 = 'rename' THEN name END,
                              'until_ms', CASE WHEN $3 = 'mute' AND muted_until > now()
                                               THEN (extract(epoch FROM muted_until) * 1000)::int8 END
                          ), now()
                   FROM affected JOIN players USING (id) RETURNING player"#,
                by.map(|by| by.0),
                subject.0,
                name,
                detail,
                note,
                reason,
            );
            let affected = record.fetch_all(&mut *transaction).await?;
            transaction.commit().await.map(|()| Some(affected.into_iter().map(PlayerId).collect()))
        })
        .await
    }
}

fn read(row: SanctionsRow) -> Result<Sanctions, StoreError> {
    let person = Person { player: columns::player(row.player)?, moderator: row.moderator };
    Ok(Sanctions {
        person,
        banned: row.banned,
        muted_until_ms: row.muted_until_ms.map(i64::unsigned_abs),
    })
}

/// Returns the log's action and detail.
async fn carry_out(
    connection: &mut PgConnection,
    PlayerId(id): PlayerId,
    action: ModerationAction<'_>,
) -> sqlx::Result<(&'static str, String)> {
    let (name, statement) = match action {
        ModerationAction::Appoint => {
            ("appoint", sqlx::query!("UPDATE players SET moderator = true WHERE id = $1", id))
        }
        ModerationAction::Demote => {
            ("demote", sqlx::query!("UPDATE players SET moderator = false WHERE id = $1", id))
        }
        ModerationAction::Dismiss => return Ok(("dismiss", String::new())),
        ModerationAction::Unban => {
            sqlx::query!("UPDATE players SET banned = false WHERE id = $1", id)
                .execute(&mut *connection)
                .await?;
            let relist = sqlx::query!(
                "UPDATE ratings SET active = true WHERE player = $1 AND last_rated_at > now() - $2::interval",
                id,
                ACTIVE_FOR as Duration
            );
            ("unban", relist)
        }
        ModerationAction::Ban => {
            let ban = sqlx::query!(
                "WITH signed_out AS (DELETE FROM sessions WHERE player = $1),
                      withdrawn AS (UPDATE invites SET cancelled = true WHERE (inviter = $1 OR target = $1) AND game IS NULL),
                      unlisted AS (UPDATE ratings SET active = false WHERE player = $1)
                 UPDATE players SET banned = true WHERE id = $1",
                id,
            );
            ("ban", ban)
        }
        ModerationAction::Mute(hours) => {
            let mute = sqlx::query!(
                "UPDATE players SET muted_until = now() + make_interval(hours => $2) WHERE id = $1",
                id,
                i32::from(hours)
            );
            return mute.execute(connection).await.map(|_| ("mute", hours.to_string()));
        }
        ModerationAction::Rename(name, key, [small, written]) => {
            let rename = sqlx::query_scalar!(
                "WITH account AS (
                     UPDATE accounts SET name_key = $3, small_shape = $4, written_shape = $5 WHERE player = $1
                 ), player AS (UPDATE players SET name = $2 WHERE id = $1)
                 SELECT name FROM players WHERE id = $1",
                id,
                name,
                key,
                small,
                written,
            );
            return Ok(("rename", rename.fetch_one(connection).await?));
        }
        ModerationAction::Refund => {
            let refund = sqlx::query_scalar!(
                r#"WITH owed AS (
                       SELECT game, opponent, rating, -CASE WHEN as_black THEN white_loss ELSE black_loss END AS points,
                              rating_after IS NOT NULL AS is_live
                       FROM results JOIN stakes USING (game) JOIN ratings ON ratings.player = opponent
                       WHERE results.player = $1 AND won AND NOT EXISTS (SELECT FROM refunds WHERE game = results.game)
                   ), refunded AS (
                       INSERT INTO refunds (game, player, points, made_at, rating_after)
                       SELECT game, opponent, points, now(),
                              CASE WHEN is_live THEN rating + sum(points) OVER (PARTITION BY opponent, is_live) END
                       FROM owed ON CONFLICT DO NOTHING RETURNING player, points, rating_after IS NOT NULL AS is_live
                   ), due AS (
                       SELECT player, is_live, sum(points) AS points FROM refunded GROUP BY 1, 2
                   ), paid AS (
                       UPDATE ratings SET rating = rating + points FROM due WHERE ratings.player = due.player AND is_live
                   ), paid_by_correspondence AS (
                       UPDATE correspondence_ratings own SET rating = rating + points FROM due
                       WHERE own.player = due.player AND NOT is_live
                   )
                   SELECT coalesce(sum(points), 0) AS "points!" FROM refunded"#,
                id
            );
            return Ok(("refund", refund.fetch_one(connection).await?.to_string()));
        }
    };
    statement.execute(connection).await.map(|_| (name, String::new()))
}
