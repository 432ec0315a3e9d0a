//! Personal API tokens. Each is a session with a label, so whatever ends sessions ends them too.

use hex_play::PlayerId;

use crate::error::{StoreError, with_timeout};
use crate::players::sessions::SecretHash;
use crate::store::Store;

/// A stored token.
#[derive(Clone, Debug)]
pub struct Token {
    /// All that is kept of its secret.
    pub token_hash: SecretHash,
    /// What it is for.
    pub label: String,
    /// Milliseconds since 1970, moved forward at most once a day.
    pub used_at_ms: i64,
}

impl Store {
    /// Gives the player of `session` a token. `None` if they have `most`, or the session has ended.
    pub async fn create_token(
        &self,
        session: SecretHash,
        token: SecretHash,
        label: &str,
        most: u32,
    ) -> Result<Option<Token>, StoreError> {
        let query = sqlx::query_as!(
            Token,
            r#"INSERT INTO sessions (token_hash, player, label)
               SELECT $2, player, $3 FROM sessions own
               WHERE token_hash = $1 AND (SELECT count(label) FROM sessions WHERE player = own.player) < $4
               FOR KEY SHARE
               RETURNING token_hash AS "token_hash: SecretHash", label AS "label!",
                         (extract(epoch FROM used_at) * 1000)::int8 AS "used_at_ms!""#,
            &session,
            &token,
            label,
            i64::from(most)
        );
        with_timeout(query.fetch_optional(&self.pool)).await
    }

    /// A player's tokens, by label.
    pub async fn tokens(&self, player: PlayerId) -> Result<Vec<Token>, StoreError> {
        let query = sqlx::query_as!(
            Token,
            r#"SELECT token_hash AS "token_hash: SecretHash", label AS "label!",
                      (extract(epoch FROM used_at) * 1000)::int8 AS "used_at_ms!"
               FROM sessions WHERE player = $1 AND label IS NOT NULL ORDER BY label, token_hash"#,
            player.0
        );
        with_timeout(query.fetch_all(&self.pool)).await
    }
}
