//! Who is an admin, a moderator, a teacher, a member or a pupil.

use hex_play::{Player, PlayerId};

use super::log::log;
use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::players::sessions::SecretHash;
use crate::store::Store;

/// What a player has been given. A guest has none of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Roles {
    /// Runs the site.
    pub admin: bool,
    /// Rules on reports.
    pub moderator: bool,
    /// Has classes.
    pub teacher: bool,
    /// Has given the join code, or was let in.
    pub member: bool,
    /// Is in a class.
    pub pupil: bool,
}

/// What an admin can give or take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Runs the site.
    Admin,
    /// Rules on reports.
    Moderator,
    /// Has classes.
    Teacher,
    /// May play where only members may.
    Member,
}

/// An account that is no pupil's. Times are milliseconds since 1970.
#[derive(Clone, Debug)]
pub struct MemberRow {
    /// Who.
    pub player: Player,
    /// What they have been given.
    pub roles: Roles,
    /// Whether a moderator keeps them out.
    pub banned: bool,
    /// When they signed up.
    pub joined_at_ms: u64,
    /// The day on which a session of theirs was last used.
    pub seen_at_ms: Option<u64>,
}

impl Store {
    /// A player's roles.
    pub async fn roles(&self, player: PlayerId) -> Result<Roles, StoreError> {
        let query = sqlx::query_as!(
            Roles,
            r#"SELECT admin, moderator, teacher, member, EXISTS (SELECT FROM pupils WHERE player = id) AS "pupil!"
               FROM players WHERE id = $1"#,
            player.0
        );
        Ok(self.hot_path.run(async |db| query.fetch_optional(db).await).await?.unwrap_or_default())
    }

    /// Gives or takes roles, and logs it. `by` is `None` for the operator. Someone who can no longer teach
    /// leaves their classes to `by`. False, with nothing changed, if no admin would be left.
    pub async fn change_roles(
        &self,
        by: Option<PlayerId>,
        subject: PlayerId,
        changes: &[(Role, bool)],
    ) -> Result<bool, StoreError> {
        let wanted = |role| changes.iter().find(|change| change.0 == role).map(|change| change.1);
        with_timeout(async {
            let mut transaction = self.pool.begin().await?;
            // Two admins who remove each other take turns here, and the second sees the first.
            let lock = sqlx::query_scalar!("SELECT id FROM players WHERE admin OR id = $1 ORDER BY id FOR NO KEY UPDATE", subject.0);
            let others = lock.fetch_all(&mut *transaction).await?.into_iter().filter(|&id| id != subject.0).count();
            let change = sqlx::query_scalar!(
                "WITH changed AS (
                     UPDATE players SET admin = coalesce($2, admin), moderator = coalesce($3, moderator),
                                        teacher = coalesce($4, teacher), member = coalesce($5, member)
                     WHERE id = $1 AND NOT retired RETURNING admin OR teacher AS teaches
                 ), handed_over AS (
                     UPDATE classes SET teacher = coalesce(nullif($6, $1), (SELECT id FROM players WHERE admin AND id <> $1 LIMIT 1), $1)
                     FROM changed WHERE teacher = $1 AND NOT teaches
                 ), claimed AS (DELETE FROM admin_claims WHERE $2)
                 SELECT admin FROM players WHERE id = $1",
                subject.0,
                wanted(Role::Admin),
                wanted(Role::Moderator),
                wanted(Role::Teacher),
                wanted(Role::Member),
                by.map(|by| by.0)
            );
            let was_admin = change.fetch_one(&mut *transaction).await?;
            if was_admin && wanted(Role::Admin) == Some(false) && others == 0 {
                return Ok(false);
            }
            for &(role, is_given) in changes {
                let (action, name) = (if is_given { "grant" } else { "revoke" }, format!("{role:?}").to_lowercase());
                log(&mut *transaction, by, action, Some(subject), &name).await?;
            }
            transaction.commit().await.map(|()| true)
        })
        .await
    }

    /// Makes an account a member, because it has given the join code.
    pub async fn admit_member(&self, player: PlayerId) -> Result<(), StoreError> {
        let query = sqlx::query!(
            "UPDATE players SET member = true WHERE id = $1 AND NOT retired",
            player.0
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// Keeps the hash of a code that makes an admin, beside the last 20 such. False if the site has an admin.
    pub async fn offer_admin(&self, code: SecretHash) -> Result<bool, StoreError> {
        let query = sqlx::query!(
            "WITH old AS (DELETE FROM admin_claims WHERE code_hash IN (SELECT code_hash FROM admin_claims ORDER BY made_at DESC OFFSET 20))
             INSERT INTO admin_claims SELECT $1 WHERE NOT EXISTS (SELECT FROM players WHERE admin)",
            &code
        );
        Ok(with_timeout(query.execute(&self.pool)).await?.rows_affected() == 1)
    }

    /// Spends all such codes and makes `player` the admin. False if `code` is none of them.
    pub async fn claim_admin(
        &self,
        player: PlayerId,
        code: SecretHash,
    ) -> Result<bool, StoreError> {
        let query = sqlx::query!(
            "WITH spent AS (
                 DELETE FROM admin_claims
                 WHERE EXISTS (SELECT FROM admin_claims WHERE code_hash = $2) AND NOT EXISTS (SELECT FROM players WHERE admin)
                   AND hold_players($1, NULL)
                 RETURNING code_hash
             ), made AS (
                 UPDATE players SET admin = true WHERE id = $1 AND $2 IN (TABLE spent) RETURNING id
             )
             INSERT INTO admin_log (admin, action, detail) SELECT id, 'claim', '' FROM made",
            player.0,
            &code
        );
        Ok(with_timeout(query.execute(&self.pool)).await?.rows_affected() == 1)
    }

    /// `count` accounts after the first `skipped`, among those whose name's key holds `part`, and how many do.
    pub async fn members(
        &self,
        part: &str,
        skipped: u32,
        count: u32,
    ) -> Result<(Vec<MemberRow>, u32), StoreError> {
        let query = sqlx::query!(
            r#"SELECT ROW(card.*) AS "player!: Card", admin AS "admin!", moderator AS "moderator!", teacher AS "teacher!",
                      member AS "member!", banned AS "banned!", total AS "total!",
                      (extract(epoch FROM registered_at) * 1000)::int8 AS "joined_at_ms!",
                      (SELECT (extract(epoch FROM max(used_at)) * 1000)::int8 FROM sessions WHERE player = card.id) AS seen_at_ms
               FROM (SELECT players.*, name_key, registered_at, count(*) OVER () AS total FROM accounts JOIN players ON id = player
                     WHERE strpos(name_key, $1) > 0 AND NOT EXISTS (SELECT FROM pupils WHERE player = id)
                     ORDER BY admin OR moderator OR teacher DESC, name_key OFFSET $2 LIMIT $3) AS page
               JOIN player_cards card USING (id) ORDER BY admin OR moderator OR teacher DESC, name_key"#,
            part,
            i64::from(skipped),
            i64::from(count)
        );
        let rows = with_timeout(query.fetch_all(&self.pool)).await?;
        let total = columns::count(rows.first().map_or(0, |row| row.total))?;
        let members = rows.into_iter().map(|row| {
            Ok(MemberRow {
                player: columns::player(row.player)?,
                roles: Roles {
                    admin: row.admin,
                    moderator: row.moderator,
                    teacher: row.teacher,
                    member: row.member,
                    pupil: false,
                },
                banned: row.banned,
                joined_at_ms: row.joined_at_ms.unsigned_abs(),
                seen_at_ms: row.seen_at_ms.map(i64::unsigned_abs),
            })
        });
        Ok((members.collect::<Result<_, StoreError>>()?, total))
    }

    /// The moderators and admins, and how many players have open reports about them.
    pub async fn moderators_and_reports(&self) -> Result<(Vec<PlayerId>, u32), StoreError> {
        let query = sqlx::query!(
            r#"SELECT ARRAY(SELECT id FROM players WHERE admin OR moderator) AS "staff!",
                      (SELECT count(DISTINCT subject) FROM reports) AS "waiting!""#
        );
        let row = with_timeout(query.fetch_one(&self.pool)).await?;
        Ok((row.staff.into_iter().map(PlayerId).collect(), columns::count(row.waiting)?))
    }
}
