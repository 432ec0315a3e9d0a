//! How a player has done against the built-in bots.

use hex_core::{ByColor, Color};
use hex_play::PlayerId;
use hex_play::adaptive::{GAMES_COUNTED, PastGame};

use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// A game that is given up with fewer stones than this says nothing of strength.
const FEWEST_STONES: i16 = 10;
/// How many of a player's latest results are looked through.
const LOOKED_AT: i64 = 1_000;

impl Store {
    /// A player's latest games against "Match me", the latest first.
    pub async fn adaptive_games(&self, player: PlayerId) -> Result<Vec<PastGame>, StoreError> {
        let query = sqlx::query!(
            r#"SELECT strength AS "strength!", as_black, won AS "won!"
               FROM (SELECT * FROM results WHERE player = $1 ORDER BY number DESC LIMIT $2) AS latest JOIN games ON id = game
               WHERE strength IS NOT NULL AND won IS NOT NULL AND latest.stones >= $3 ORDER BY number DESC LIMIT $4"#,
            player.0,
            LOOKED_AT,
            FEWEST_STONES,
            GAMES_COUNTED as i64
        );
        let games = query.map(|row| PastGame {
            strength: row.strength.unsigned_abs(),
            color: if row.as_black { Color::Black } else { Color::White },
            won: row.won,
        });
        with_timeout(games.fetch_all(&self.pool)).await
    }

    /// The levels that a player has beaten, by their own colour.
    pub async fn levels_beaten(&self, player: PlayerId) -> Result<ByColor<Vec<u8>>, StoreError> {
        let query = sqlx::query!(
            r#"SELECT bot_level AS "level!", side AS "as_black!" FROM players, unnest(ARRAY[true, false]) AS side
               WHERE bot_level IS NOT NULL
                 AND EXISTS (SELECT FROM results WHERE player = $1 AND opponent = players.id AND as_black = side AND won
                             AND kind IN ('bot', 'private'))
               ORDER BY bot_level"#,
            player.0
        );
        let rows = with_timeout(query.fetch_all(&self.pool)).await?;
        Ok(ByColor::from_fn(|color| {
            rows.iter()
                .filter(|row| row.as_black == (color == Color::Black))
                .map(|row| row.level as u8)
                .collect()
        }))
    }
}
