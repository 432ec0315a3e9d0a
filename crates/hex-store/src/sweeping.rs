//! Deleting what has expired or was never used. Each call does one bounded batch.

use std::time::Duration;

use hex_play::{OFFENCES_COUNT_FOR, PlayerId};

use crate::error::{StoreError, with_timeout};
use crate::games::invites::INVITE_LIFETIME;
use crate::players::sessions::SESSION_LIFETIME;
use crate::ratings::ACTIVE_FOR;
use crate::store::Store;

/// How long past its expiry an invite's link still says what became of it.
const INVITE_KEPT_FOR: Duration = Duration::from_hours(30 * 24);
const INBOX_KEPT_FOR: Duration = Duration::from_hours(180 * 24);
const BATCH: u32 = 1_000;

/// What one batch did.
#[derive(Debug)]
pub struct Swept {
    /// The guests that it deleted.
    pub guests: Vec<PlayerId>,
    /// Whether more may be due.
    pub more: bool,
}

impl Store {
    /// Takes idle players off the leaderboard, and deletes offences, codes, offers and lobby chat that no longer count.
    pub async fn sweep(&self) -> Result<(), StoreError> {
        let query = sqlx::query!(
            "WITH forgiven AS (DELETE FROM offences WHERE at < now() - $2::interval),
                  expired AS (DELETE FROM recovery_codes WHERE expires_at < now()),
                  lapsed AS (DELETE FROM rematch_offers WHERE made_at < now() - $3::interval),
                  said AS (DELETE FROM chat_lines WHERE game IS NULL AND tournament IS NULL AND said_at < now() - interval '30 days'
                             AND NOT EXISTS (SELECT FROM reports WHERE line = chat_lines.id)),
                  past AS (DELETE FROM outages WHERE ended_at < now() - interval '1 year')
             UPDATE ratings SET active = false WHERE active AND last_rated_at < now() - $1::interval",
            ACTIVE_FOR as Duration,
            OFFENCES_COUNT_FOR as Duration,
INVITE_LIFETIME as Duration,
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// Deletes expired sessions, old invites and inbox items, and idle guests who have nothing stored.
    pub async fn sweep_leftovers(&self) -> Result<Swept, StoreError> {
        let sessions = sqlx::query!(
            "DELETE FROM sessions WHERE token_hash IN (
                 SELECT token_hash FROM sessions WHERE used_at < now() - $1::interval LIMIT $2 FOR UPDATE SKIP LOCKED
             )",
            SESSION_LIFETIME as Duration,
            i64::from(BATCH),
        );
        let invites = sqlx::query!(
            "DELETE FROM invites WHERE code IN (
                 SELECT code FROM invites WHERE expires_at < now() - $1::interval LIMIT $2 FOR UPDATE SKIP LOCKED
             )",
            INVITE_KEPT_FOR as Duration,
            i64::from(BATCH),
        );
        let items = sqlx::query!(
            "DELETE FROM inbox WHERE id IN (
                 SELECT id FROM inbox WHERE made_at < now() - $1::interval LIMIT $2 FOR UPDATE SKIP LOCKED
             )",
            INBOX_KEPT_FOR as Duration,
            i64::from(BATCH),
        );
        let mut more = false;
        for query in [sessions, invites, items] {
            more |=
                with_timeout(query.execute(&self.pool)).await?.rows_affected() == u64::from(BATCH);
        }

        let (guests, looked_at) = self.delete_idle_guests(BATCH).await?;
        Ok(Swept { guests, more: more || looked_at == BATCH })
    }
}
