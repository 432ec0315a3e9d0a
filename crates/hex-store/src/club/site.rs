//! The club's settings, logo and announcements.

use hex_play::PlayerId;

use super::log::log;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// All of it but the logo itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClubRow {
    /// A JSON object.
    pub settings: String,
    /// What makes an account a member.
    pub join_code: Option<String>,
    /// It changes with the logo.
    pub logo_hash: Option<String>,
    /// Those that have not ended, the latest first.
    pub announcements: Vec<AnnouncementRow>,
}

/// A notice for all visitors.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AnnouncementRow {
    /// Names it.
    pub id: i64,
    /// What it says.
    pub text: String,
    /// Milliseconds since 1970.
    pub ends_at_ms: u64,
}

/// What an admin does to the site.
#[derive(Clone, Copy, Debug)]
pub enum ClubChange<'a> {
    /// Sets the fields of a JSON object that are not null. The second text names them, for the log.
    Settings(&'a str, &'a str),
    /// Replaces the join code.
    JoinCode(&'a str),
    /// Replaces the logo, or removes it.
    Logo(Option<&'a [u8]>),
    /// Adds an announcement, with the time of its end in milliseconds since 1970.
    Announce(&'a str, u64),
    /// Removes one.
    EndAnnouncement(i64),
}

impl Store {
    /// The club as it is now.
    pub async fn club(&self) -> Result<ClubRow, StoreError> {
        let query = sqlx::query!(
            r#"SELECT coalesce(settings, '{}')::text AS "settings!", join_code, logo_hash,
                      ARRAY(SELECT (id, text, (extract(epoch FROM ends_at) * 1000)::int8) FROM announcements
                            WHERE ends_at > now() ORDER BY id DESC) AS "announcements!: Vec<(i64, String, i64)>"
               FROM (SELECT) AS always LEFT JOIN club ON single"#
        );
        let row = with_timeout(query.fetch_one(&self.pool)).await?;
        let announcements = row.announcements.into_iter().map(|(id, text, ms)| AnnouncementRow {
            id,
            text,
            ends_at_ms: ms.unsigned_abs(),
        });
        Ok(ClubRow {
            settings: row.settings,
            join_code: row.join_code,
            logo_hash: row.logo_hash,
            announcements: announcements.collect(),
        })
    }

    /// The logo, as a PNG.
    pub async fn logo(&self) -> Result<Option<Vec<u8>>, StoreError> {
        let query = sqlx::query_scalar!("SELECT logo FROM club WHERE single");
        Ok(with_timeout(query.fetch_optional(&self.pool)).await?.flatten())
    }

    /// Makes a change, and logs it.
    pub async fn change_club(
        &self,
        admin: PlayerId,
        change: ClubChange<'_>,
    ) -> Result<(), StoreError> {
        let (action, detail, statement) = match change {
            ClubChange::Settings(json, names) => (
                "settings",
                names,
                sqlx::query!(
                    "UPDATE club SET settings = settings || jsonb_strip_nulls($1::text::jsonb)",
                    json
                ),
            ),
            ClubChange::JoinCode(code) => {
                ("join_code", "", sqlx::query!("UPDATE club SET join_code = $1", code))
            }
            ClubChange::Logo(png) => (
                png.map_or("remove_logo", |_| "logo"),
                "",
                sqlx::query!("UPDATE club SET logo = $1", png),
            ),
            ClubChange::Announce(text, ends_at_ms) => {
                let add = sqlx::query!(
                    "WITH ended AS (DELETE FROM announcements WHERE ends_at < now())
                     INSERT INTO announcements (text, ends_at) VALUES ($1, to_timestamp($2::int8 / 1000.0))",
                    text,
                    ends_at_ms.cast_signed()
                );
                ("announce", text, add)
            }
            ClubChange::EndAnnouncement(id) => (
                "end_announcement",
                "",
                sqlx::query!("DELETE FROM announcements WHERE id = $1", id),
            ),
        };
        with_timeout(async {
            let mut transaction = self.begin_for(Some(admin), None).await?;
            sqlx::query!("INSERT INTO club DEFAULT VALUES ON CONFLICT DO NOTHING")
                .execute(&mut *transaction)
                .await?;
            statement.execute(&mut *transaction).await?;
            if matches!(change, ClubChange::Settings(..)) {
                // A row that is locked is in a game's ending, which must not wait for this.
                sqlx::query!(
                    "UPDATE ratings SET established = NOT established WHERE player = ANY (ARRAY(
                         SELECT player FROM ratings, club
                         WHERE established <> (games >= (settings #>> '{leaderboard,games}')::int
                                               AND opponents >= (settings #>> '{leaderboard,opponents}')::int)
                         FOR NO KEY UPDATE OF ratings SKIP LOCKED))"
                )
                .execute(&mut *transaction)
                .await?;
            }
            log(&mut *transaction, Some(admin), action, None, detail).await?;
            transaction.commit().await
        })
        .await
    }
}
