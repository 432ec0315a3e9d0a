//! The studies that players have saved.

use hex_play::{Player, PlayerId, StudyId};

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// A study without its record.
#[derive(Clone, Debug)]
pub struct StudyRow {
    /// Names it.
    pub id: StudyId,
    /// Whose it is.
    pub owner: Player,
    /// Whether its owner is banned.
    pub is_banned: bool,
    /// What they call it.
    pub title: String,
    /// `private`, `unlisted` or `public`.
    pub visibility: String,
    /// The board's size.
    pub size: u8,
    /// The length of its record.
    pub bytes: usize,
    /// How many times it has been saved.
    pub version: u32,
    /// When it last was, in milliseconds since 1970.
    pub saved_at_ms: u64,
}

/// What is saved.
#[derive(Clone, Debug)]
pub struct StudyContents {
    /// As in [`StudyRow`].
    pub title: String,
    /// Likewise.
    pub visibility: &'static str,
    /// Likewise.
    pub size: u8,
    /// Its JSON.
    pub record: String,
}

struct Stored {
    id: String,
    owner: Card,
    banned: bool,
    title: String,
    visibility: String,
    size: i16,
    bytes: i32,
    version: i32,
    saved_at_ms: i64,
    record: Option<String>,
}

/// The record is read only if the second argument is true.
macro_rules! select_studies {
    ($rest:literal, $argument:expr, $with_record:expr) => {
        sqlx::query_as!(
            Stored,
            r#"SELECT s.id, ROW(card.*) AS "owner!: Card", banned, title, visibility, size, version,
                      octet_length(record) AS "bytes!", (extract(epoch FROM saved_at) * 1000)::int8 AS "saved_at_ms!",
                      CASE WHEN $2 THEN record END AS record
               FROM studies s JOIN players p ON p.id = owner JOIN player_cards card ON card.id = owner "#
                + $rest,
            $argument,
            $with_record
        )
    };
}

impl Store {
    /// A study, and if `with_record` its record's JSON.
    pub async fn study(
        &self,
        id: StudyId,
        with_record: bool,
    ) -> Result<Option<(StudyRow, Option<String>)>, StoreError> {
        let query = select_studies!("WHERE s.id = $1", id.as_str(), with_record);
        let found = with_timeout(query.fetch_optional(&self.pool)).await?;
        found
            .map(|mut stored| {
                let record = stored.record.take();
                Ok((read(stored)?, record))
            })
            .transpose()
    }

    /// A player's studies, the latest first.
    pub async fn studies_of(&self, owner: PlayerId) -> Result<Vec<StudyRow>, StoreError> {
        let query = select_studies!("WHERE owner = $1 ORDER BY saved_at DESC", owner.0, false);
        with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(read).collect()
    }

    /// The latest public studies of the accounts that may speak to the whole site.
    pub async fn public_studies(&self, count: u16) -> Result<Vec<StudyRow>, StoreError> {
        let query = select_studies!(
            "WHERE visibility = 'public' AND p.kind = 'account' AND NOT banned AND (muted_until > now()) IS NOT TRUE
               AND NOT EXISTS (SELECT FROM pupils WHERE player = owner)
             ORDER BY saved_at DESC LIMIT $1",
            i64::from(count),
            false
        );
        with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(read).collect()
    }

    /// Makes a study if `edited` is `None`, and otherwise replaces that version of it. Returns the time of
    /// saving, or `None` if `owner` has no such version.
    pub async fn save_study(
        &self,
        id: StudyId,
        owner: PlayerId,
        edited: Option<u32>,
        contents: &StudyContents,
    ) -> Result<Option<u64>, StoreError> {
        let query = sqlx::query_scalar!(
            r#"WITH made AS (
                   INSERT INTO studies (id, owner, title, visibility, size, record)
                   SELECT $1::text, $2, $4, $5, $6, $7 WHERE $3::int8 IS NULL RETURNING saved_at
               ), changed AS (
                   UPDATE studies SET title = $4, visibility = $5, size = $6, record = $7, version = version + 1, saved_at = now()
                   WHERE id = $1 AND owner = $2 AND version = $3 RETURNING saved_at
               )
               SELECT (extract(epoch FROM saved_at) * 1000)::int8 AS "saved_at_ms!" FROM (TABLE made UNION ALL TABLE changed) AS saved"#,
            id.as_str(),
            owner.0,
            edited.map(i64::from),
            contents.title,
            contents.visibility,
            i16::from(contents.size),
            contents.record,
        );
        with_timeout(async {
            let mut transaction = self.begin_for(Some(owner), None).await?;
            let saved_at = query.fetch_optional(&mut *transaction).await?;
            transaction.commit().await.map(|()| saved_at.map(i64::unsigned_abs))
        })
        .await
    }

    /// Deletes a study.
    pub async fn delete_study(&self, id: StudyId) -> Result<(), StoreError> {
        let query = sqlx::query!("DELETE FROM studies WHERE id = $1", id.as_str());
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }
}

fn read(row: Stored) -> Result<StudyRow, StoreError> {
    Ok(StudyRow {
        id: columns::parse(&row.id)?,
        owner: columns::player(row.owner)?,
        is_banned: row.banned,
        title: row.title,
        visibility: row.visibility,
        size: row.size.try_into().map_err(columns::corrupt)?,
        bytes: row.bytes.try_into().map_err(columns::corrupt)?,
        version: row.version.unsigned_abs(),
        saved_at_ms: row.saved_at_ms.unsigned_abs(),
    })
}
