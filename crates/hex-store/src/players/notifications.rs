//! Where to reach a player who is away.

use hex_play::PlayerId;

use crate::error::{StoreError, with_timeout};
use crate::players::sessions::SecretHash;
use crate::store::Store;

/// A browser's push subscription. It has no `Debug`, so that it cannot reach a log.
pub struct Subscription {
    /// The session that made it. Each has at most one.
    pub session: SecretHash,
    /// Its address at a push service.
    pub endpoint: String,
    /// A point of P-256, in SEC 1 form.
    pub public_key: Vec<u8>,
    /// The browser's secret.
    pub auth: [u8; 16],
    /// A language tag.
    pub language: String,
}

impl Store {
    /// The site's key for signing push messages, which is `fresh` from now on if it had none.
    pub async fn push_key(&self, fresh: &[u8]) -> Result<Vec<u8>, StoreError> {
        let query = sqlx::query_scalar!(
            "INSERT INTO push_key VALUES ($1) ON CONFLICT (single) DO UPDATE SET single = true RETURNING secret",
            fresh
        );
        with_timeout(query.fetch_one(&self.pool)).await
    }

    /// Stores a subscription, in place of any that its session had.
    pub async fn subscribe(&self, new: &Subscription) -> Result<(), StoreError> {
        self.subscribe_from(new, None).await
    }

    /// The same, with the site's origin as the browser saw it.
    pub async fn subscribe_from(
        &self,
        new: &Subscription,
        origin: Option<&str>,
    ) -> Result<(), StoreError> {
        let query = sqlx::query!(
            "INSERT INTO push_subscriptions SELECT token_hash, $2, $3, $4, $5, $6 FROM sessions WHERE token_hash = $1 FOR KEY SHARE
             ON CONFLICT (session) DO UPDATE SET endpoint = $2, public_key = $3, auth = $4, language = $5, origin = $6",
            &new.session,
            new.endpoint,
            new.public_key,
            &new.auth,
            new.language,
origin,
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// Ends a session's subscription.
    pub async fn unsubscribe(&self, session: SecretHash) -> Result<(), StoreError> {
        let query = sqlx::query!("DELETE FROM push_subscriptions WHERE session = $1", &session);
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// The subscriptions of a player's ten most lately used browsers.
    pub async fn subscriptions(&self, player: PlayerId) -> Result<Vec<Subscription>, StoreError> {
        let query = sqlx::query_as!(
            Subscription,
            r#"SELECT session AS "session: SecretHash", endpoint, public_key, auth AS "auth: [u8; 16]", language
               FROM push_subscriptions JOIN sessions ON token_hash = session
               WHERE player = $1 ORDER BY used_at DESC LIMIT 10"#,
            player.0
        );
        with_timeout(query.fetch_all(&self.pool)).await
    }

    /// The origin that [`Store::subscribe_from`] was given for a session.
    pub async fn subscription_origin(
        &self,
        session: SecretHash,
    ) -> Result<Option<String>, StoreError> {
        let query = sqlx::query_scalar!(
            "SELECT origin FROM push_subscriptions WHERE session = $1",
            &session
        );
        Ok(with_timeout(query.fetch_optional(&self.pool)).await?.flatten())
    }

    /// Has mail about correspondence games sent in this language, or none sent.
    pub async fn set_mail_language(
        &self,
        player: PlayerId,
        language: Option<&str>,
    ) -> Result<(), StoreError> {
        let query = sqlx::query!(
            "UPDATE accounts SET mail_language = $2 WHERE player = $1",
            player.0,
            language
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }
}
