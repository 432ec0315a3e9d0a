//! Signing in to an account, which takes over the data of the guest who does so.

use hex_play::PlayerId;

use crate::error::{StoreError, with_timeout};
use crate::player_data::merge;
use crate::players::accounts::Account;
use crate::players::sessions::{SecretHash, insert_session};
use crate::store::Store;

impl Store {
    /// Opens a session, and gives the account all that `guest` has. False, with nothing changed, if
    /// the password has been changed or the account banned since `account` was read.
    pub async fn sign_in(
        &self,
        account: &Account,
        session: SecretHash,
        device: SecretHash,
        guest: Option<PlayerId>,
    ) -> Result<bool, StoreError> {
        let id = account.player.id;
        with_timeout(async {
            let mut transaction = self.pool.begin().await?;
            // Both at once and in the order of ids, as a game's start locks them. This waits for a ban or
            // a change of password that is under way, and the next statement sees it.
            let lock = sqlx::query!(
                "SELECT FROM players WHERE id IN ($1, $2) ORDER BY id FOR UPDATE",
                id.0,
                guest.map(|guest| guest.0),
            );
            lock.execute(&mut *transaction).await?;
            let current = sqlx::query!(
                "SELECT FROM accounts JOIN players ON id = player
                 WHERE player = $1 AND password_hash = $2 AND NOT banned",
                id.0,
                account.password_hash
            );
            if current.fetch_optional(&mut *transaction).await?.is_none() {
                return Ok(false);
            }
            if let Some(guest) = guest {
                merge(&mut transaction, guest, id).await?;
            }
            insert_session(&mut transaction, id, session, device).await?;
            transaction.commit().await.map(|()| true)
        })
        .await
    }
}
