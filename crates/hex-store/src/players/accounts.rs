//! Accounts: registering, signing in, and deleting.

use hex_play::elo::INITIAL_RATING;
use hex_play::{Player, PlayerId};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::players::recovery::insert_recovery_codes;
use crate::players::sessions::{SecretHash, card, insert_session};
use crate::store::Store;

/// What an opponent sees in the games of a deleted account.
pub const DELETED_NAME: &str = "Deleted player";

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
    /// Whether the operator has made it a moderator.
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
                      moderator AS "moderator!", banned AS "banned!",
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
            let current = sqlx::query!(
                "SELECT FROM accounts WHERE player = $1 AND password_hash = $2 FOR SHARE",
                id.0,
                account.password_hash
            );
            if current.fetch_optional(&mut *transaction).await?.is_none() {
                return Ok(false);
            }
            // A statement of its own, so that it sees a ban that the lock above has waited for.
            let banned = sqlx::query_scalar!("SELECT banned FROM players WHERE id = $1", id.0);
            if banned.fetch_one(&mut *transaction).await? {
                return Ok(false);
            }
            if let Some(guest) = guest
                && retire(&mut transaction, guest, true).await?
            {
                merge(&mut transaction, guest, id).await?;
            }
            insert_session(&mut transaction, id, session, device).await?;
            transaction.commit().await.map(|()| true)
        })
        .await
    }

    /// Marks an account as a bot for good. False if it has played a rated game or is playing any.
    pub async fn become_bot(&self, player: PlayerId) -> Result<bool, StoreError> {
        let mark = sqlx::query!(
            "WITH unrated AS (
                 DELETE FROM ratings WHERE player = $1 AND games = 0
                   AND NOT EXISTS (SELECT FROM unfinished_sides WHERE player = $1)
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

    /// Erases an account. Its games stay with its opponents, under [`DELETED_NAME`].
    pub async fn delete_account(&self, player: PlayerId) -> Result<Player, StoreError> {
        with_timeout(async {
            let mut transaction = self.pool.begin().await?;
            retire(&mut transaction, player, false).await?;
            let erase = sqlx::query!(
                "WITH account AS (DELETE FROM accounts WHERE player = $1),
                      invited AS (DELETE FROM invites WHERE inviter = $1 OR target = $1),
                      related AS (DELETE FROM relations WHERE other = $1),
                      history AS (DELETE FROM results WHERE player = $1),
                      puzzled AS (DELETE FROM puzzle_progress WHERE player = $1),
                      said AS (DELETE FROM chat_lines WHERE author = $1),
                      reported AS (DELETE FROM reports WHERE reporter = $1 OR subject = $1),
                      renamed AS (UPDATE moderation_log SET detail = '' WHERE subject = $1 AND action = 'rename'),
                      offended AS (DELETE FROM offences WHERE player = $1)
                 UPDATE players SET kind = 'guest', moderator = false, name = $2 WHERE id = $1",
                player.0,
                DELETED_NAME,
            );
            erase.execute(&mut *transaction).await?;
            let nameless = card(&mut transaction, player).await?;
            transaction.commit().await?;
            Ok::<_, StoreError>(nameless)
        })
        .await
    }
}

/// Signs a player out for good. The lock waits for any game that is being created with them.
async fn retire(
    connection: &mut PgConnection,
    player: PlayerId,
    is_guest: bool,
) -> sqlx::Result<bool> {
    let query = sqlx::query!("WITH locked AS (SELECT id FROM players WHERE id = $1 AND (kind = 'guest') = $2 AND NOT retired FOR UPDATE),
              signed_out AS (DELETE FROM sessions WHERE player IN (SELECT id FROM locked))
         UPDATE players SET retired = true WHERE id IN (SELECT id FROM locked)", player.0, is_guest);
    Ok(query.execute(connection).await?.rows_affected() == 1)
}

/// Moves a guest's games, invites, offences, puzzles and the blocks on them to an account. Games between the two stay as they are.
async fn merge(
    connection: &mut PgConnection,
    guest: PlayerId,
    account: PlayerId,
) -> sqlx::Result<()> {
    // Unfinished games first: one that ends meanwhile is then among the results that come next.
    let (guest, account) = (guest.0, account.0);
    for statement in [sqlx::query!("WITH moved AS (
             UPDATE games SET black = CASE black WHEN $1 THEN $2 ELSE black END,
                              white = CASE white WHEN $1 THEN $2 ELSE white END
             WHERE ended_at IS NULL AND (black = $1 OR white = $1) AND $2 NOT IN (black, white)
             RETURNING id
         )
         UPDATE live_seats SET heir = $2 WHERE player = $1 AND game IN (SELECT id FROM moved)", guest, account),
sqlx::query!("WITH moved AS (
             UPDATE results SET player = $2 WHERE player = $1 AND opponent <> $2 RETURNING game, opponent
         ), mirrored AS (
             UPDATE results SET opponent = $2 WHERE opponent = $1 AND player IN (SELECT opponent FROM moved)
         )
         UPDATE games SET black = CASE black WHEN $1 THEN $2 ELSE black END,
                          white = CASE white WHEN $1 THEN $2 ELSE white END
         WHERE id IN (SELECT game FROM moved)", guest, account),
sqlx::query!("WITH said AS (UPDATE chat_lines SET author = $2 WHERE author = $1),
              reporting AS (UPDATE reports SET reporter = $2 WHERE reporter = $1 AND subject <> $2),
              reported AS (UPDATE reports SET subject = $2 WHERE subject = $1 AND reporter <> $2)
         UPDATE players SET muted_until = greatest(muted_until, (SELECT muted_until FROM players WHERE id = $1))
         WHERE id = $2", guest, account),
sqlx::query!("WITH blocks AS (
             INSERT INTO relations SELECT player, $2, blocked, made_at FROM relations
             WHERE other = $1 AND blocked AND player <> $2
             ON CONFLICT (player, other) DO UPDATE SET blocked = true
         )
         DELETE FROM relations WHERE other = $1", guest, account),
sqlx::query!("WITH invited AS (UPDATE invites SET inviter = $2 WHERE inviter = $1)
         UPDATE offences SET player = $2 WHERE player = $1", guest, account),
sqlx::query!("WITH moved AS (DELETE FROM puzzle_progress WHERE player = $1 RETURNING puzzle, solved, slipped)
         INSERT INTO puzzle_progress AS own SELECT $2, puzzle, solved, slipped FROM moved
         ON CONFLICT (player, puzzle) DO UPDATE SET solved = own.solved OR excluded.solved", guest, account),
] {
statement.execute(&mut *connection).await?;
}
    Ok(())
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
