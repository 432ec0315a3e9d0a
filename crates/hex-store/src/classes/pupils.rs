//! The accounts that a teacher makes and looks after. Nothing here has `Debug`, so that no real name reaches a log.

use hex_play::elo::INITIAL_RATING;
use hex_play::{ClassId, GameId, Player, PlayerId};
use uuid::Uuid;

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// A pupil to add.
pub struct NewPupil {
    /// As the teacher gave it.
    pub real_name: String,
    /// A PHC string.
    pub password_hash: String,
}

/// An account's name, as in [`crate::NewAccount`].
pub struct PupilName {
    /// As it is shown.
    pub shown: String,
    /// As it is looked up.
    pub key: String,
    /// What it looks like.
    pub shapes: [String; 2],
}

/// A pupil, and what they have done.
pub struct PupilRow {
    /// Their account.
    pub player: Player,
    /// As the teacher gave it.
    pub real_name: String,
    /// Their latest unfinished game.
    pub playing: Option<GameId>,
    /// Whether they are in a live game with a person.
    pub is_busy: bool,
    /// The last person whom they played.
    pub last_opponent: Option<PlayerId>,
    /// Their games in a row as Black, or if negative as White.
    pub color_run: i32,
    /// The day on which a session of theirs was last used, in milliseconds since 1970.
    pub seen_at_ms: Option<u64>,
    /// Their decided games against people.
    pub games: u32,
    /// How many of those they won.
    pub wins: u32,
    /// Their decided games against bots.
    pub bot_games: u32,
    /// The strongest bot that they have beaten.
    pub best_level: Option<u8>,
    /// The lessons that they have finished.
    pub lessons: Vec<String>,
    /// The puzzles that they have solved.
    pub puzzles: Vec<u32>,
}

impl Store {
    /// Makes an account for each, all or none, under the first name from `suggest` that is free. `None` if
    /// the class would have more than `most`.
    pub async fn add_pupils(
        &self,
        class: ClassId,
        pupils: &[NewPupil],
        most: usize,
        mut suggest: impl FnMut() -> PupilName,
    ) -> Result<Option<Vec<(PlayerId, String)>>, StoreError> {
        with_timeout(async {
            let (mut transaction, mut made) = (self.pool.begin().await?, Vec::new());
            sqlx::query!("SELECT FROM classes WHERE id = $1 FOR UPDATE", class.as_str())
                .fetch_one(&mut *transaction)
                .await?;
            let size = sqlx::query_scalar!(r#"SELECT count(*) AS "size!" FROM pupils WHERE class = $1"#, class.as_str());
            if size.fetch_one(&mut *transaction).await? as usize + pupils.len() > most {
                return Ok(None);
            }
            while let Some(NewPupil { real_name, password_hash }) = pupils.get(made.len()) {
                let (id, PupilName { shown, key, shapes: [small, written] }) = (Uuid::now_v7(), suggest());
                let add = sqlx::query!(
                    "WITH account AS (
                         INSERT INTO accounts (player, name_key, small_shape, written_shape, password_hash)
                         VALUES ($1, $3, $4, $5, $6) ON CONFLICT DO NOTHING RETURNING player
                     ), person AS (INSERT INTO players (id, kind, name) SELECT player, 'account', $2 FROM account)
                     INSERT INTO pupils (player, class, real_name) SELECT player, $7, $8 FROM account",
                    id,
                    shown,
                    key,
                    small,
                    written,
                    password_hash,
                    class.as_str(),
                    real_name
                );
                if add.execute(&mut *transaction).await?.rows_affected() == 1 {
                    made.push((PlayerId(id), shown));
                }
            }
            transaction.commit().await.map(|()| Some(made))
        })
        .await
    }

    /// A class's pupils, in the order in which they were added.
    pub async fn pupils(&self, class: ClassId) -> Result<Vec<PupilRow>, StoreError> {
        let query = sqlx::query!(
            r#"SELECT ROW(card.*) AS "player!: Card", real_name AS "real_name!", color_run AS "color_run!",
                      games AS "games!", wins AS "wins!", bot_games AS "bot_games!", best_level, last_opponent,
                      (SELECT game FROM unfinished_sides WHERE player = card.id ORDER BY started_at DESC LIMIT 1) AS playing,
                      EXISTS (SELECT FROM live_seats WHERE player = card.id) AS "is_busy!",
                      (SELECT (extract(epoch FROM max(used_at)) * 1000)::int8 FROM sessions WHERE player = card.id) AS seen_at_ms,
                      ARRAY(SELECT lesson FROM finished_lessons WHERE player = card.id ORDER BY 1) AS "lessons!",
                      ARRAY(SELECT puzzle FROM puzzle_progress WHERE player = card.id AND solved ORDER BY 1) AS "puzzles!"
               FROM pupils JOIN players ON id = player JOIN player_cards card USING (id), LATERAL (
                   SELECT count(*) FILTER (WHERE bot_level IS NULL) AS games, count(*) FILTER (WHERE bot_level IS NULL AND won) AS wins,
                          count(bot_level) AS bot_games, max(bot_level) FILTER (WHERE won) AS best_level,
                          (array_agg(opponent ORDER BY results.number DESC) FILTER (WHERE bot_level IS NULL))[1] AS last_opponent
                   FROM results JOIN players other ON other.id = opponent WHERE results.player = card.id AND won IS NOT NULL
               ) AS played
               WHERE class = $1 ORDER BY pupils.number"#,
            class.as_str()
        );
        let pupils = with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(|row| {
            Ok(PupilRow {
                player: columns::player(row.player)?,
                real_name: row.real_name,
                playing: columns::parse_optional(row.playing)?,
                is_busy: row.is_busy,
                last_opponent: row.last_opponent.map(PlayerId),
                color_run: row.color_run,
                seen_at_ms: row.seen_at_ms.map(i64::unsigned_abs),
                games: columns::count(row.games)?,
                wins: columns::count(row.wins)?,
                bot_games: columns::count(row.bot_games)?,
                best_level: row.best_level.and_then(|level| level.try_into().ok()),
                lessons: row.lessons,
                puzzles: row.puzzles.into_iter().map(i32::cast_unsigned).collect(),
            })
        });
        pupils.collect()
    }

    /// The name that a pupil's teacher knows them by.
    pub async fn real_name(&self, pupil: PlayerId) -> Result<Option<String>, StoreError> {
        let query = sqlx::query_scalar!("SELECT real_name FROM pupils WHERE player = $1", pupil.0);
        with_timeout(query.fetch_optional(&self.pool)).await
    }

    /// Changes that name.
    pub async fn rename_pupil(&self, pupil: PlayerId, real_name: &str) -> Result<(), StoreError> {
        let query =
            sqlx::query!("UPDATE pupils SET real_name = $2 WHERE player = $1", pupil.0, real_name);
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// Gives pupils new password hashes, all or none, and ends their sessions.
    pub async fn reset_pupils(&self, hashes: &[(PlayerId, String)]) -> Result<(), StoreError> {
        let (ids, hashes): (Vec<_>, Vec<_>) =
            hashes.iter().map(|(id, hash)| (id.0, hash.clone())).unzip();
        with_timeout(async {
            let mut transaction = self.pool.begin().await?;
            // This waits for a sign-in with the old password, whose session is then ended too.
            sqlx::query!("SELECT FROM players WHERE id = ANY ($1) ORDER BY id FOR UPDATE", &ids)
                .execute(&mut *transaction)
                .await?;
            let reset = sqlx::query!(
                "WITH changed AS (
                     UPDATE accounts SET password_hash = hash FROM unnest($1::uuid[], $2::text[]) AS new (id, hash)
                     WHERE player = id AND id IN (SELECT player FROM pupils) RETURNING player
                 )
                 DELETE FROM sessions WHERE player IN (TABLE changed)",
                &ids,
                &hashes
            );
            reset.execute(&mut *transaction).await?;
            transaction.commit().await
        })
        .await
    }

    /// Makes a pupil's account an ordinary one, and a member. Their real name is erased.
    pub async fn release_pupil(&self, pupil: PlayerId) -> Result<(), StoreError> {
        let query = sqlx::query!(
            "WITH released AS (DELETE FROM pupils WHERE player = $1 AND hold_players(NULL, $1) RETURNING player),
                  rated AS (INSERT INTO ratings (player, rating) SELECT player, $2 FROM released)
             UPDATE players SET member = true WHERE id IN (TABLE released)",
            pupil.0,
            INITIAL_RATING
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// Whether `player` is a pupil whom `viewer` must not find.
    pub async fn is_hidden(
        &self,
        player: PlayerId,
        viewer: Option<PlayerId>,
    ) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar!(
            r#"SELECT is_outsider_to($1, $2, false) AS "hidden!""#,
            player.0,
            viewer.map(|viewer| viewer.0)
        );
        with_timeout(query.fetch_one(&self.pool)).await
    }
}
