//! What admins have done.

use hex_play::{Player, PlayerId};
use sqlx::PgExecutor;

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// A row of the log.
#[derive(Clone, Debug)]
pub struct AdminLogRow {
    /// `None` for the operator.
    pub admin: Option<Player>,
    /// What was done.
    pub action: String,
    /// To whom.
    pub subject: Option<Player>,
    /// Which settings or roles.
    pub detail: String,
    /// Milliseconds since 1970.
    pub at_ms: u64,
}

impl Store {
    /// Logs an act that changes nothing else here.
    pub async fn log_admin(
        &self,
        admin: PlayerId,
        action: &str,
        subject: Option<PlayerId>,
    ) -> Result<(), StoreError> {
        with_timeout(log(&self.pool, Some(admin), action, subject, "")).await
    }

    /// The latest 200 entries, newest first.
    pub async fn admin_log(&self) -> Result<Vec<AdminLogRow>, StoreError> {
        let query = sqlx::query!(
            r#"SELECT CASE WHEN a.id IS NOT NULL THEN ROW(a.*) END AS "admin?: Card",
                      CASE WHEN b.id IS NOT NULL THEN ROW(b.*) END AS "subject?: Card",
                      action AS "action!", detail AS "detail!", (extract(epoch FROM done_at) * 1000)::int8 AS "at_ms!"
               FROM admin_log LEFT JOIN player_cards a ON a.id = admin LEFT JOIN player_cards b ON b.id = subject
               ORDER BY admin_log.id DESC LIMIT 200"#
        );
        let entries = with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(|row| {
            let (admin, subject) = (
                row.admin.map(columns::player).transpose()?,
                row.subject.map(columns::player).transpose()?,
            );
            Ok(AdminLogRow {
                admin,
                action: row.action,
                subject,
                detail: row.detail,
                at_ms: row.at_ms.unsigned_abs(),
            })
        });
        entries.collect()
    }
}

pub(super) async fn log(
    database: impl PgExecutor<'_>,
    admin: Option<PlayerId>,
    action: &str,
    subject: Option<PlayerId>,
    detail: &str,
) -> sqlx::Result<()> {
    let [admin, subject] = [admin, subject].map(|player| player.map(|player| player.0));
    let query = sqlx::query!(
        "INSERT INTO admin_log (admin, action, subject, detail) VALUES ($1, $2, $3, $4)",
        admin,
        action,
        subject,
        detail
    );
    query.execute(database).await.map(drop)
}
