//! Who follows and who blocks whom, and finding players.

use hex_play::{GameId, Player, PlayerId};

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// A player as a viewer sees them.
#[derive(Clone, Debug)]
pub struct Acquaintance {
    /// Who.
    pub player: Player,
    /// Whether the viewer blocks them, or else follows them. `None` if neither.
    pub blocked: Option<bool>,
    /// Whether they block the viewer.
    pub blocks_viewer: bool,
    /// Their live game with a person, unless it is private.
    pub playing: Option<GameId>,
}

struct AcquaintanceRow {
    player: Card,
    blocked: Option<bool>,
    blocks_viewer: bool,
    playing: Option<String>,
}

/// `$1` is the viewer.
macro_rules! select_acquaintances {
    ($ids:literal, $($argument:expr),+) => {
        sqlx::query_as!(
            AcquaintanceRow,
            r#"SELECT ROW(card.*) AS "player!: Card",
                      (SELECT blocked FROM relations WHERE player = $1 AND other = card.id) AS blocked,
                      EXISTS (SELECT FROM relations WHERE player = card.id AND other = $1 AND blocked) AS "blocks_viewer!",
                      (SELECT game FROM live_seats JOIN games ON games.id = game
                       WHERE (player = card.id OR heir = card.id) AND NOT private LIMIT 1) AS playing
               FROM player_cards card WHERE NOT retired AND num_nulls(bot_level) = 1 AND id = ANY ("#
                + $ids
                + ") ORDER BY lower(name)",
            $($argument),+
        )
    };
}

impl Store {
    /// Those of `players` who are not gone, by name.
    pub async fn acquaintances(
        &self,
        viewer: Option<PlayerId>,
        players: &[PlayerId],
    ) -> Result<Vec<Acquaintance>, StoreError> {
        let ids: Vec<_> = players.iter().map(|player| player.0).collect();
        let query = select_acquaintances!("$2", viewer.map(|viewer| viewer.0), &ids);
        with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(read).collect()
    }

    /// Those of `players` who may be listed to `viewer` as being here, by name.
    pub async fn listed(
        &self,
        viewer: Option<PlayerId>,
        players: &[PlayerId],
    ) -> Result<Vec<Acquaintance>, StoreError> {
        let ids: Vec<_> = players.iter().map(|player| player.0).collect();
        let query = select_acquaintances!(
            "ARRAY(SELECT id FROM players WHERE id = ANY ($2) AND NOT unlisted AND NOT EXISTS (SELECT FROM pupils WHERE player = id))",
            viewer.map(|viewer| viewer.0),
            &ids
        );
        let mut found: Vec<_> = with_timeout(query.fetch_all(&self.pool))
            .await?
            .into_iter()
            .map(read)
            .collect::<Result<_, _>>()?;
        found.retain(|one| !one.blocks_viewer && one.blocked != Some(true));
        Ok(found)
    }

    /// Whether a player may be listed so.
    pub async fn is_listed(&self, player: PlayerId) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar!("SELECT unlisted FROM players WHERE id = $1", player.0);
        Ok(!with_timeout(query.fetch_one(&self.pool)).await?)
    }

    /// Changes that.
    pub async fn set_listed(&self, player: PlayerId, listed: bool) -> Result<(), StoreError> {
        let query =
            sqlx::query!("UPDATE players SET unlisted = NOT $2 WHERE id = $1", player.0, listed);
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// Everyone whom `player` follows or blocks, by name.
    pub async fn relations_of(&self, player: PlayerId) -> Result<Vec<Acquaintance>, StoreError> {
        let query =
            select_acquaintances!("ARRAY(SELECT other FROM relations WHERE player = $1)", player.0);
        with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(read).collect()
    }

    /// The first ten accounts whose name's key starts so.
    pub async fn search(
        &self,
        viewer: Option<PlayerId>,
        start: &str,
    ) -> Result<Vec<Acquaintance>, StoreError> {
        let query = select_acquaintances!(
            "ARRAY(SELECT player FROM accounts JOIN players ON id = player
                   WHERE name_key >= $2 AND name_key < $3 AND NOT banned
                     AND NOT is_outsider_to(id, $1, false) ORDER BY name_key LIMIT 10)",
            viewer.map(|viewer| viewer.0),
            start,
            format!("{start}{}", char::MAX)
        );
        with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(read).collect()
    }

    /// Has an account block `other`, follow them, or with `None` do neither. A block also ends their
    /// following of the account. False if the account has `most` relations with others.
    pub async fn relate(
        &self,
        player: PlayerId,
        other: PlayerId,
        blocked: Option<bool>,
        most: u32,
    ) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar!(
            r#"WITH room AS (
                 SELECT FROM relations WHERE player = $1 AND other <> $2
                 HAVING (count(*) < $4 OR $3::bool IS NULL) AND hold_players($1, $2)
             ), ended AS (
                 DELETE FROM relations
                 WHERE EXISTS (SELECT FROM room)
                   AND (player = $1 AND other = $2 AND $3 IS NULL OR player = $2 AND other = $1 AND $3 AND NOT blocked)
             ), made AS (
                 INSERT INTO relations (player, other, blocked) SELECT $1, $2, $3 FROM room WHERE $3 IS NOT NULL
                 ON CONFLICT (player, other) DO UPDATE SET blocked = $3, made_at = now() WHERE relations.blocked <> $3
             )
             SELECT EXISTS (SELECT FROM room) AS "room!""#,
            player.0,
            other.0,
            blocked,
            i64::from(most)
        );
        with_timeout(query.fetch_one(&self.pool)).await
    }
}

fn read(row: AcquaintanceRow) -> Result<Acquaintance, StoreError> {
    Ok(Acquaintance {
        player: columns::player(row.player)?,
        blocked: row.blocked,
        blocks_viewer: row.blocks_viewer,
        playing: columns::parse_optional(row.playing)?,
    })
}
