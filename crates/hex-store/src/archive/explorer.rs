//! The moves that people have made in a position.

use std::cmp::Reverse;

use hex_core::{Cell, Position, PositionKey, Size};

use super::terms;
use crate::database::columns;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// A move, and how its games ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedMove {
    /// Where.
    pub cell: Cell,
    /// In how many games.
    pub games: u32,
    /// How many of those Black won.
    pub black_wins: u32,
}

impl Store {
    /// The most played comes first. If a half turn makes two cells one move, the more played stands for both.
    pub async fn played_moves(&self, position: &Position) -> Result<Vec<PlayedMove>, StoreError> {
        let key = PositionKey::of(position);
        let query = sqlx::query!(
            r#"SELECT cell AS "cell!", games::int8 AS "games!", black_wins::int8 AS "black_wins!"
               FROM opening_moves WHERE term = $1 AND $2
               UNION ALL
               SELECT cell, count(*), count(*) FILTER (WHERE black_won)
               FROM archive_terms WHERE term = $1 AND NOT $2 AND cell IS NOT NULL GROUP BY cell
               ORDER BY 2 DESC, 1"#,
            terms::of_key(key),
            terms::is_summed(position),
        );
        let mut moves: Vec<PlayedMove> = Vec::new();
        for row in with_timeout(query.fetch_all(&self.pool)).await? {
            let cell = Size::STANDARD
                .cell_at(row.cell as usize)
                .ok_or_else(|| columns::corrupt(row.cell))?;
            let (games, black_wins) = (columns::count(row.games)?, columns::count(row.black_wins)?);
            match moves.iter_mut().find(|listed| key.twin(cell) == Some(listed.cell)) {
                Some(twin) => {
                    (twin.games, twin.black_wins) =
                        (twin.games + games, twin.black_wins + black_wins)
                }
                None => moves.push(PlayedMove { cell: key.orient(cell), games, black_wins }),
            }
        }
        moves.sort_by_key(|played| Reverse(played.games));
        Ok(moves)
    }
}
