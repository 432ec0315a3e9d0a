//! Accounts: registering, signing in, and deleting.

use hex_play::elo::INITIAL_RATING;
use hex_play::{Player, PlayerId};
use uuid::Uuid;

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::players::recovery::insert_recovery_codes;
use crate::players::sessions::{SecretHash, card, insert_session};
use crate::store::Store;

/// An account to create.
pub struct NewAccount<'a> {
    /// The guest who becomes it, keeping their id.
    pub guest: Option<PlayerId>,
    /// As it is shown.
    pub name: &'a str,
    /// As it is looked up.
    pub name_key: &'a str,
    /// What the name looks like, in two ways. No two accounts share either.
    pub shapes: &'a [String; 2],
    /// A PHC string.
    pub password_hash: &'a str,
    /// Its first recovery codes.
    pub recovery_codes: &'a [SecretHash],
    /// Its first session, which replaces the guest's.
    pub session: SecretHash,
    /// The browser that registered.
    pub device: SecretHash,
}

/// Why a name is not free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameClash {
    /// Another account has it, perhaps in another letter case.
    Taken,
    /// Another account's name looks the same.
    LookAlike,
}

/// The private side of an account. It has no `Debug`, so that it cannot reach a log.
pub struct Account {
    /// The public side.
    pub player: Player,
    /// A PHC string.
    pub password_hash: String,
    /// Where reset links go, once it is verified.
    pub email: Option<String>,
    /// Whether the link sent to `email` has been opened.
    pub email_verified: bool,
    /// How many of the codes that the player holds are unspent.
    pub recovery_codes_left: u32,
    /// The language of its mail about correspondence games, if it wants any.
    pub mail_language: Option<String>,
    /// Whether it is a moderator or an admin.
    pub moderator: bool,
    /// Whether a moderator keeps it out.
    pub banned: bool,
}

struct AccountRow {
    player: Card,
    password_hash: String,
    email: Option<String>,
    email_verified: bool,
    codes: i64,
    mail_language: Option<String>,
    moderator: bool,
    banned: bool,
}

macro_rules! select_account {
    ($condition:literal, $argument:expr) => {
        sqlx::query_as!(
            AccountRow,
            r#"SELECT ROW(card.*) AS "player!: Card", password_hash AS "password_hash!", email, mail_language,
                      moderator OR admin AS "moderator!", banned AS "banned!",
                      email IS NOT NULL AND email_token IS NULL AS "email_verified!",
                      (SELECT count(*) FROM recovery_codes WHERE player = id AND expires_at IS NULL) AS "codes!"
               FROM accounts JOIN players ON id = player JOIN player_cards card USING (id) WHERE "#
                + $condition,
            $argument
        )
    };
}

impl Store {
    /// Creates an account, signed in.
    pub async fn register(
        &self,
        new: &NewAccount<'_>,
    ) -> Result<Result<Player, NameClash>, StoreError> {
        // If the guest registered or signed in from another tab just now, this is someone new.
        let take_id = sqlx::query_scalar!(
            r#"WITH guest AS (
                   UPDATE players SET kind = 'account', name = $3
                   WHERE id = $1 AND kind = 'guest' AND NOT retired RETURNING id
               ), newcomer AS (
                   INSERT INTO players (id, kind, name)
                   SELECT $2, 'account', $3 WHERE NOT EXISTS (SELECT FROM guest) RETURNING id
               ), signed_out AS (
                   DELETE FROM sessions WHERE player IN (SELECT id FROM guest)
               )
               SELECT id AS "id!" FROM guest UNION ALL SELECT id FROM newcomer"#,
            new.guest.map(|guest| guest.0),
            Uuid::now_v7(),
            new.name
        );
        with_timeout(async {
            let mut transaction = self.pool.begin().await?;
            let id = take_id.fetch_one(&mut *transaction).await?;
            let create = sqlx::query!(
                "WITH account AS (
                     INSERT INTO accounts (player, name_key, small_shape, written_shape, password_hash)
                     VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING player
                 )
                 INSERT INTO ratings (player, rating) SELECT player, $6 FROM account",
                id,
                new.name_key,
                new.shapes[0],
                new.shapes[1],
                new.password_hash,
                INITIAL_RATING,
            );
            if create.execute(&mut *transaction).await?.rows_affected() == 0 {
                let same = sqlx::query!("SELECT FROM accounts WHERE name_key = $1", new.name_key);
                let same = same.fetch_optional(&mut *transaction).await?;
                return Ok(Err(same.map_or(NameClash::LookAlike, |_| NameClash::Taken)));
            }
            let id = PlayerId(id);
            insert_recovery_codes(&mut transaction, id, new.recovery_codes, None).await?;
            insert_session(&mut transaction, id, new.session, new.device).await?;
            let player = card(&mut transaction, id).await?;
            transaction.commit().await?;
            Ok::<_, StoreError>(Ok(player))
        })
        .await
    }

    /// The account with this name.
    pub async fn account_named(&self, name_key: &str) -> Result<Option<Account>, StoreError> {
        let query = select_account!("name_key = $1", name_key);
        with_timeout(query.fetch_optional(&self.pool)).await?.map(read).transpose()
    }

    /// A player's account, unless they are a guest.
    pub async fn account(&self, player: PlayerId) -> Result<Option<Account>, StoreError> {
        let query = select_account!("player = $1", player.0);
        with_timeout(query.fetch_optional(&self.pool)).await?.map(read).transpose()
    }

    /// Whether this browser has signed in to the account before.
    pub async fn knows_device(
        &self,
        player: PlayerId,
        device: SecretHash,
    ) -> Result<bool, StoreError> {
        let query = sqlx::query!(
            "SELECT FROM devices WHERE player = $1 AND token_hash = $2",
            player.0,
            &device
        );
        Ok(with_timeout(query.fetch_optional(&self.pool)).await?.is_some())
    }

    /// Marks an account as a bot for good. False if it has played a rated game or is playing any.
    pub async fn become_bot(&self, player: PlayerId) -> Result<bool, StoreError> {
        let mark = sqlx::query!(
            "WITH unrated AS (
                 DELETE FROM ratings WHERE player = $1 AND games = 0
                   AND NOT EXISTS (SELECT FROM unfinished_sides WHERE player = $1)
                   AND NOT EXISTS (SELECT FROM correspondence_ratings WHERE player = $1)
                 RETURNING player
             ), unsought AS (
                 UPDATE invites SET cancelled = true WHERE inviter IN (SELECT * FROM unrated) AND seek AND game IS NULL
             )
             UPDATE players SET kind = 'bot' WHERE id = $1 AND (kind = 'bot' OR EXISTS (SELECT FROM unrated))",
            player.0,
        );
        with_timeout(async {
            let mut transaction = self.pool.begin().await?;
            // On its own and first: it waits for any game that is being created with them.
            let lock = sqlx::query!("SELECT FROM players WHERE id = $1 FOR UPDATE", player.0);
            lock.execute(&mut *transaction).await?;
            let marked = mark.execute(&mut *transaction).await?.rows_affected() == 1;
            transaction.commit().await.map(|()| marked)
        })
        .await
    }
}

fn read(row: AccountRow) -> Result<Account, StoreError> {
    Ok(Account {
        player: columns::player(row.player)?,
        password_hash: row.password_hash,
        email: row.email,
        email_verified: row.email_verified,
        recovery_codes_left: columns::count(row.codes)?,
        mail_language: row.mail_language,
        moderator: row.moderator,
        banned: row.banned,
    })
}
