//! Who follows and who blocks whom, and finding players.

use hex_play::{GameId, Player, PlayerId};
use sqlx::Row;
use sqlx::postgres::{PgArguments, PgRow};
use sqlx::query::Query;

use crate::database::columns;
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

/// `$1` is the viewer.
macro_rules! select_acquaintances {
    ($ids:literal) => {
        concat!(
            "SELECT card.*,
                    (SELECT blocked FROM relations WHERE player = $1 AND other = card.id) AS blocked,
                    EXISTS (SELECT FROM relations WHERE player = card.id AND other = $1 AND blocked) AS blocks_viewer,
                    (SELECT game FROM live_seats JOIN games ON games.id = game
                     WHERE (player = card.id OR heir = card.id) AND NOT private LIMIT 1) AS playing
             FROM player_cards card WHERE NOT retired AND num_nulls(bot_level) = 1 AND id = ANY (",
            $ids,
            ") ORDER BY lower(name)"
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
        let query = sqlx::query(select_acquaintances!("$2")).bind(viewer.map(|viewer| viewer.0));
        self.read_acquaintances(
            query.bind(players.iter().map(|player| player.0).collect::<Vec<_>>()),
        )
        .await
    }

    /// Everyone whom `player` follows or blocks, by name.
    pub async fn relations_of(&self, player: PlayerId) -> Result<Vec<Acquaintance>, StoreError> {
        let query = sqlx::query(select_acquaintances!(
            "ARRAY(SELECT other FROM relations WHERE player = $1)"
        ));
        self.read_acquaintances(query.bind(player.0)).await
    }

    /// The first ten accounts whose name's key starts so.
    pub async fn search(
        &self,
        viewer: Option<PlayerId>,
        start: &str,
    ) -> Result<Vec<Acquaintance>, StoreError> {
        let query = sqlx::query(select_acquaintances!(
            "ARRAY(SELECT player FROM accounts JOIN players ON id = player
                   WHERE name_key >= $2 AND name_key < $3 AND NOT banned ORDER BY name_key LIMIT 10)"
        ));
        let query = query.bind(viewer.map(|viewer| viewer.0)).bind(start);
        self.read_acquaintances(query.bind(format!("{start}{}", char::MAX))).await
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
        let query = sqlx::query_scalar(
            "WITH room AS (
                 SELECT FROM relations WHERE player = $1 AND other <> $2 HAVING count(*) < $4 OR $3 IS NULL
             ), ended AS (
                 DELETE FROM relations
                 WHERE EXISTS (SELECT FROM room)
                   AND (player = $1 AND other = $2 AND $3 IS NULL OR player = $2 AND other = $1 AND $3 AND NOT blocked)
             ), made AS (
                 INSERT INTO relations (player, other, blocked) SELECT $1, $2, $3 FROM room WHERE $3 IS NOT NULL
                 ON CONFLICT (player, other) DO UPDATE SET blocked = $3, made_at = now() WHERE relations.blocked <> $3
             )
             SELECT EXISTS (SELECT FROM room)",
        );
        with_timeout(
            query
                .bind(player.0)
                .bind(other.0)
                .bind(blocked)
                .bind(i64::from(most))
                .fetch_one(&self.pool),
        )
        .await
    }

    async fn read_acquaintances(
        &self,
        query: Query<'_, sqlx::Postgres, PgArguments>,
    ) -> Result<Vec<Acquaintance>, StoreError> {
        let read = |row: &PgRow| {
            Ok(Acquaintance {
                player: columns::player(row, "")?,
                blocked: row.try_get("blocked")?,
                blocks_viewer: row.try_get("blocks_viewer")?,
                playing: columns::parse_optional(row, "playing")?,
            })
        };
        with_timeout(query.fetch_all(&self.pool)).await?.iter().map(read).collect()
    }
}
