//! What moderators and the operator do to players. Each act and its log entry are one transaction.

use hex_play::{Player, PlayerId};
use sqlx::PgConnection;

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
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
    /// Whether they are a moderator.
    pub moderator: bool,
}

impl Store {
    /// `None` for a built-in bot, and for someone who is gone.
    pub async fn person(&self, player: PlayerId) -> Result<Option<Person>, StoreError> {
        let query = sqlx::query!(
            r#"SELECT ROW(card.*) AS "player!: Card", moderator AS "moderator!"
               FROM players JOIN player_cards card USING (id)
               WHERE id = $1 AND card.bot_level IS NULL AND NOT card.retired"#,
            player.0
        );
        let Some(row) = with_timeout(query.fetch_optional(&self.pool)).await? else {
            return Ok(None);
        };
        Ok(Some(Person { player: columns::player(row.player)?, moderator: row.moderator }))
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
        with_timeout(async {
            let mut transaction = self.begin_for(by, Some(subject)).await?;
            let (action, detail) = match carry_out(&mut transaction, subject, action).await {
                Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {
                    return Ok(false);
                }
                done => done?,
            };
            let log =
                sqlx::query!(
                "WITH closed AS (DELETE FROM reports WHERE subject = $2 AND $1::uuid IS NOT NULL)
                 INSERT INTO moderation_log (moderator, subject, action, detail, note)
                 VALUES ($1, $2, $3, $4, $5)",
by.map(|by| by.0), subject.0, action, detail, note);
            log.execute(&mut *transaction).await?;
            transaction.commit().await.map(|()| true)
        })
        .await
    }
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
            ("unban", sqlx::query!("UPDATE players SET banned = false WHERE id = $1", id))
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
                r#"WITH refunded AS (
                     INSERT INTO refunds (game, player, points)
                     SELECT game, opponent, -CASE WHEN as_black THEN white_loss ELSE black_loss END
                     FROM results JOIN stakes USING (game) JOIN ratings ON ratings.player = opponent
                     WHERE results.player = $1 AND won
                     ON CONFLICT DO NOTHING RETURNING player, points
                 ), paid AS (
                     UPDATE ratings SET rating = rating + owed.points
                     FROM (SELECT player, sum(points) AS points FROM refunded GROUP BY 1) AS owed
                     WHERE ratings.player = owed.player
                 )
                 SELECT coalesce(sum(points), 0) AS "points!" FROM refunded"#,
                id
            );
            return Ok(("refund", refund.fetch_one(connection).await?.to_string()));
        }
    };
    statement.execute(connection).await.map(|_| (name, String::new()))
}
