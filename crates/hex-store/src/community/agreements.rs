//! How often the players of ranked games chose the engine's moves.

use hex_core::{ByColor, Color};
use hex_play::{GameId, PlayerId};

use crate::database::columns;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// One side's part in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Agreement {
    /// Its positions with a real choice.
    pub choices: u32,
    /// How many of its moves in them were the engine's.
    pub matches: u32,
}

/// One side of a ranked game.
#[derive(Clone, Copy, Debug)]
pub struct RankedSide {
    /// Which game.
    pub game: GameId,
    /// Which side.
    pub color: Color,
    /// Whether it is the player's own, or else a peer's.
    pub is_own: bool,
    /// `None` until the engine has looked at the game.
    pub agreement: Option<Agreement>,
}

impl Store {
    /// A player's side of their latest `own` ranked games. Then up to `peers` sides, from the latest games
    /// of others, whose rating was within `gap` of the player's.
    pub async fn ranked_sides(
        &self,
        player: PlayerId,
        own: u16,
        peers: u16,
        gap: i32,
    ) -> Result<Vec<RankedSide>, StoreError> {
        let query = sqlx::query!(
            r#"WITH recent AS (
                   SELECT * FROM (SELECT id, black, white, ended_at FROM games
                                  WHERE winner IS NOT NULL AND NOT private AND clock_days IS NULL ORDER BY ended_at DESC LIMIT 5000) AS latest
                   JOIN stakes ON game = id WHERE $1 NOT IN (black, white)
               ), sides AS (
                   (SELECT game, as_black, true AS is_own FROM results
                    WHERE player = $1 AND rating_after IS NOT NULL ORDER BY number DESC LIMIT $2)
                   UNION ALL
                   (SELECT game, as_black, false
                    FROM recent, LATERAL (VALUES (true, black_rating), (false, white_rating)) AS side (as_black, rating)
                    WHERE abs(side.rating - (SELECT rating FROM ratings WHERE player = $1)) <= $4 ORDER BY ended_at DESC LIMIT $3)
               )
               SELECT game AS "game!", as_black AS "as_black!", is_own AS "is_own!",
                      CASE WHEN as_black THEN black_choices ELSE white_choices END AS choices,
                      CASE WHEN as_black THEN black_matches ELSE white_matches END AS matches
               FROM sides LEFT JOIN agreements USING (game) ORDER BY is_own DESC"#,
            player.0,
            i64::from(own),
            i64::from(peers),
            gap
        );
        let sides = with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(|row| {
            let agreement = row.choices.zip(row.matches).map(|(choices, matches)| Agreement {
                choices: choices.unsigned_abs(),
                matches: matches.unsigned_abs(),
            });
            let color = if row.as_black { Color::Black } else { Color::White };
            Ok(RankedSide {
                game: columns::parse(&row.game)?,
                color,
                is_own: row.is_own,
                agreement,
            })
        });
        sides.collect()
    }

    /// Keeps what the engine found in a game.
    pub async fn save_agreement(
        &self,
        game: GameId,
        ByColor { black, white }: ByColor<Agreement>,
    ) -> Result<(), StoreError> {
        let [a, b, c, d] =
            [black.choices, black.matches, white.choices, white.matches].map(u32::cast_signed);
        let query = sqlx::query!(
            "INSERT INTO agreements VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
            game.as_str(),
            a,
            b,
            c,
            d
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }
}
