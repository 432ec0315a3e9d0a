//! Changing a password, and the ways back in without one: codes and a mail address.

use std::time::Duration;

use hex_play::PlayerId;
use sqlx::PgConnection;

use crate::error::{StoreError, with_timeout};
use crate::players::sessions::SecretHash;
use crate::store::Store;

/// How long the link that confirms a mail address works.
pub const EMAIL_LINK_LIFETIME: Duration = Duration::from_hours(24);

impl Store {
    /// Sets a password and ends every session but `keep`.
    pub async fn change_password(
        &self,
        player: PlayerId,
        password_hash: &str,
        keep: SecretHash,
    ) -> Result<(), StoreError> {
        with_timeout(async {
            let mut transaction = self.begin_for(Some(player), None).await?;
            set_password(&mut transaction, player, password_hash, Some(keep)).await?;
            transaction.commit().await
        })
        .await
    }

    /// Spends a recovery code to set a password, and ends every session. False, with nothing changed,
    /// if the code is no good or the account is banned.
    pub async fn recover(
        &self,
        player: PlayerId,
        code: SecretHash,
        password_hash: &str,
    ) -> Result<bool, StoreError> {
        let spend = sqlx::query!(
            "DELETE FROM recovery_codes
             WHERE player = $1 AND code_hash = $2 AND (expires_at IS NULL OR expires_at > now())
               AND NOT (SELECT banned FROM players WHERE id = $1)",
            player.0,
            &code
        );
        let recovered = with_timeout(async {
            let mut transaction = self.begin_for(Some(player), None).await?;
            if spend.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(false);
            }
            set_password(&mut transaction, player, password_hash, None).await?;
            transaction.commit().await.map(|()| true)
        });
        match recovered.await {
            Err(StoreError::PlayerGone) => Ok(false),
            recovered => recovered,
        }
    }

    /// Replaces all of a player's recovery codes.
    pub async fn replace_recovery_codes(
        &self,
        player: PlayerId,
        codes: &[SecretHash],
    ) -> Result<(), StoreError> {
        with_timeout(async {
            let mut transaction = self.begin_for(Some(player), None).await?;
            let clear = sqlx::query!("DELETE FROM recovery_codes WHERE player = $1", player.0);
            clear.execute(&mut *transaction).await?;
            insert_recovery_codes(&mut transaction, player, codes, None).await?;
            transaction.commit().await
        })
        .await
    }

    /// Adds a recovery code that expires.
    pub async fn add_recovery_code(
        &self,
        player: PlayerId,
        code: SecretHash,
        lifetime: Duration,
    ) -> Result<(), StoreError> {
        with_timeout(async {
            let mut transaction = self.begin_for(Some(player), None).await?;
            insert_recovery_codes(&mut transaction, player, &[code], Some(lifetime)).await?;
            transaction.commit().await
        })
        .await
    }

    /// Sets an unverified address and the token that confirms it, or removes the address. Reset
    /// links sent to the old one stop working.
    pub async fn set_email(
        &self,
        player: PlayerId,
        email: Option<(&str, SecretHash)>,
    ) -> Result<(), StoreError> {
        let (address, token) = email.unzip();
        let query = sqlx::query!(
            "WITH links AS (DELETE FROM recovery_codes WHERE player = $1 AND expires_at IS NOT NULL)
             UPDATE accounts SET email = $2, email_token = $3, email_sent_at = now() WHERE player = $1",
            player.0,
            address,
            token as Option<SecretHash>,
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// Verifies the address that this token was sent to. False if the token is no good.
    pub async fn verify_email(&self, token: SecretHash) -> Result<bool, StoreError> {
        let query = sqlx::query!(
            "UPDATE accounts SET email_token = NULL WHERE email_token = $1 AND email_sent_at > now() - $2::interval",
            &token,
            EMAIL_LINK_LIFETIME as Duration
        );
        Ok(with_timeout(query.execute(&self.pool)).await?.rows_affected() == 1)
    }
}

pub(crate) async fn insert_recovery_codes(
    connection: &mut PgConnection,
    player: PlayerId,
    codes: &[SecretHash],
    lifetime: Option<Duration>,
) -> sqlx::Result<()> {
    let query = sqlx::query!(
        "INSERT INTO recovery_codes SELECT $1, unnest($2::bytea[]), now() + $3::interval",
        player.0,
        codes as &[SecretHash],
        lifetime as Option<Duration>
    );
    query.execute(connection).await.map(drop)
}

async fn set_password(
    connection: &mut PgConnection,
    player: PlayerId,
    password_hash: &str,
    keep: Option<SecretHash>,
) -> sqlx::Result<()> {
    // On its own and first: it waits for a sign-in with the old password, whose session then goes too.
    let update = sqlx::query!(
        "UPDATE accounts SET password_hash = $2 WHERE player = $1",
        player.0,
        password_hash
    );
    update.execute(&mut *connection).await?;
    let revoke = sqlx::query!(
        "WITH links AS (DELETE FROM recovery_codes WHERE player = $1 AND expires_at IS NOT NULL)
         DELETE FROM sessions WHERE player = $1 AND token_hash IS DISTINCT FROM $2",
        player.0,
        keep as Option<SecretHash>
    );
    revoke.execute(connection).await.map(drop)
}
