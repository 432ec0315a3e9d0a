//! Players and their sessions.

use std::time::Duration;

use hex_play::{ColorRun, GameId, Player, PlayerId};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// How long a session lasts without being used. It is the longest that browsers keep a cookie.
pub const SESSION_LIFETIME: Duration = Duration::from_hours(400 * 24);

/// The SHA-256 of a secret that only a browser or a person holds.
pub type SecretHash = [u8; 32];

impl Store {
    /// Creates a guest with one session.
    pub async fn create_guest(
        &self,
        name: &str,
        token_hash: SecretHash,
    ) -> Result<Player, StoreError> {
        let query = sqlx::query_scalar!(
            r#"WITH guest AS (
                   INSERT INTO players (id, kind, name) VALUES ($1, 'guest', $2) RETURNING *
               ), session AS (
                   INSERT INTO sessions (token_hash, player) SELECT $3, id FROM guest
               )
               SELECT (id, kind, name, bot_level, retired, NULL::int, NULL::int) AS "player!: Card" FROM guest"#,
            Uuid::now_v7(),
            name,
            &token_hash
        );
        columns::player(self.hot_path.run(async |db| query.fetch_one(db).await).await?)
    }

    /// The player whose session this is.
    pub async fn player_by_token(
        &self,
        token_hash: SecretHash,
    ) -> Result<Option<Player>, StoreError> {
        let query = sqlx::query_scalar!(
            r#"WITH touched AS (
                   UPDATE sessions SET used_at = now()
                   WHERE token_hash = $1 AND used_at BETWEEN now() - $2::interval AND now() - interval '1 day'
               )
               SELECT ROW(card.*) AS "player!: Card" FROM sessions JOIN player_cards card ON id = player
               WHERE token_hash = $1 AND used_at >= now() - $2::interval"#,
            &token_hash,
            SESSION_LIFETIME as Duration
        );
        let card = self.hot_path.run(async |db| query.fetch_optional(db).await).await?;
        card.map(columns::player).transpose()
    }

    /// The player of a session that has just been used, and their unfinished games, oldest first.
    pub async fn greeting(
        &self,
        token_hash: SecretHash,
    ) -> Result<Option<(Player, Vec<GameId>)>, StoreError> {
        Ok(self.greeting_with_unread(token_hash).await?.map(|(player, games, _)| (player, games)))
    }

    /// The same, with the number of unread items in their inbox.
    pub async fn greeting_with_unread(
        &self,
        token_hash: SecretHash,
    ) -> Result<Option<(Player, Vec<GameId>, u32)>, StoreError> {
        let query = sqlx::query!(
            r#"SELECT ROW(card.*) AS "player!: Card",
                      ARRAY(SELECT game FROM unfinished_sides WHERE player = id ORDER BY started_at) AS "games!",
                      (SELECT count(*) FROM inbox WHERE player = card.id AND listed AND NOT read) AS "unread!"
               FROM sessions JOIN player_cards card ON id = player
               WHERE token_hash = $1"#,
            &token_hash
        );
        let row = self.hot_path.run(async |db| query.fetch_optional(db).await).await?;
        row.map(|row| {
            Ok((
                columns::player(row.player)?,
                columns::parse_all(&row.games)?,
                columns::count(row.unread)?,
            ))
        })
        .transpose()
    }

    /// Ends one of a player's sessions, or all of them.
    pub async fn sign_out(
        &self,
        player: PlayerId,
        session: Option<SecretHash>,
    ) -> Result<(), StoreError> {
        let query = sqlx::query!(
            "DELETE FROM sessions WHERE player = $1 AND token_hash = coalesce($2, token_hash)",
            player.0,
            session as Option<SecretHash>
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// The built-in bot of this level, created or renamed as needed.
    pub async fn ensure_bot(&self, level: u8, name: &str) -> Result<Player, StoreError> {
        let query = sqlx::query_scalar!(
            r#"INSERT INTO players (id, kind, name, bot_level) VALUES ($1, 'bot', $2, $3)
               ON CONFLICT (bot_level) DO UPDATE SET name = excluded.name
               RETURNING (id, kind, name, bot_level, retired, NULL::int, NULL::int) AS "player!: Card""#,
            Uuid::now_v7(),
            name,
            i16::from(level)
        );
        columns::player(with_timeout(query.fetch_one(&self.pool)).await?)
    }

    /// The colours that a player has had lately against people.
    pub async fn color_run(&self, player: PlayerId) -> Result<ColorRun, StoreError> {
        let query = sqlx::query_scalar!("SELECT color_run FROM players WHERE id = $1", player.0);
        with_timeout(query.fetch_one(&self.pool)).await.map(ColorRun)
    }
}

pub(crate) async fn card(
    connection: &mut PgConnection,
    player: PlayerId,
) -> Result<Player, StoreError> {
    let query = sqlx::query_scalar!(
        r#"SELECT ROW(card.*) AS "player!: Card" FROM player_cards card WHERE id = $1"#,
        player.0
    );
    columns::player(query.fetch_one(connection).await?)
}

pub(crate) async fn insert_session(
    connection: &mut PgConnection,
    player: PlayerId,
    session: SecretHash,
    device: SecretHash,
) -> sqlx::Result<()> {
    let query = sqlx::query!(
        "WITH device AS (INSERT INTO devices (player, token_hash) VALUES ($1, $3) ON CONFLICT DO NOTHING)
         INSERT INTO sessions (player, token_hash) VALUES ($1, $2)",
        player.0,
        &session,
        &device,
    );
    query.execute(connection).await.map(drop)
}
