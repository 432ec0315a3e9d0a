//! The rating for correspondence. A player can be in many ranked games at once, so each game's stakes are
//! added to the rating as it is when the game ends.

use hex_core::ByColor;
use hex_play::elo::{
    Entrant, INITIAL_RATING, PAIR_CAP_DAYS, SHORT_GAME, SHORT_WIN_DAYS, Stake, Stakes,
};
use hex_play::{Player, PlayerId, Standing};
use sqlx::PgConnection;

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// A rating by correspondence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// The rating.
    pub rating: i32,
    /// The games behind it.
    pub games: u32,
}

impl Store {
    /// `None` until a player has finished a ranked game by correspondence.
    pub async fn correspondence_rating(
        &self,
        player: PlayerId,
    ) -> Result<Option<Rating>, StoreError> {
        let query = sqlx::query!(
            "SELECT rating, games FROM correspondence_ratings WHERE player = $1",
            player.0
        );
        let row = with_timeout(query.fetch_optional(&self.pool)).await?;
        Ok(row.map(|row| Rating { rating: row.rating, games: row.games.unsigned_abs() }))
    }

    /// The best `count` who are not banned.
    pub async fn correspondence_leaders(
        &self,
        count: u16,
    ) -> Result<Vec<(Player, Rating)>, StoreError> {
        let query = sqlx::query!(
            r#"SELECT ROW(card.*) AS "player!: Card", best.rating, best.games
               FROM (SELECT * FROM correspondence_ratings WHERE NOT (SELECT banned FROM players WHERE id = player)
                     ORDER BY rating DESC, player LIMIT $1) AS best
               JOIN player_cards card ON id = player ORDER BY best.rating DESC, player"#,
            i64::from(count)
        );
        let rows = with_timeout(query.fetch_all(&self.pool)).await?.into_iter();
        rows.map(|row| {
            Ok((
                columns::player(row.player)?,
                Rating { rating: row.rating, games: row.games.unsigned_abs() },
            ))
        })
        .collect()
    }

    /// What decides a player's colour. Their unfinished games count toward the balance.
    pub async fn correspondence_standing(&self, player: PlayerId) -> Result<Standing, StoreError> {
        let query = sqlx::query!(
            r#"SELECT rating AS "rating?", (coalesce(color_balance, 0) + unfinished)::int4 AS "color_balance!"
               FROM (SELECT coalesce(sum(CASE black WHEN $1 THEN 1 ELSE -1 END), 0) AS unfinished
                     FROM unfinished_sides side JOIN stakes USING (game) JOIN games ON id = game
                     WHERE player = $1 AND side.due_at IS NOT NULL) AS sums
               LEFT JOIN correspondence_ratings ON player = $1"#,
            player.0
        );
        let row = with_timeout(query.fetch_one(&self.pool)).await?;
        let rating = row.rating.unwrap_or(INITIAL_RATING);
        Ok(Standing {
            rating,
            color_balance: row.color_balance,
            owes_white: false,
            last_opponent: None,
        })
    }
}

/// What a new game is worth. The caller holds both players' rows, so their games start one at a time.
pub(crate) async fn stakes(
    connection: &mut PgConnection,
    players: ByColor<PlayerId>,
    advantage: i32,
) -> sqlx::Result<Stakes> {
    let black = Past::read(connection, players.black, players.white).await?;
    let white = Past::read(connection, players.white, players.black).await?;
    let stakes = Stakes::new(ByColor { black: black.entrant, white: white.entrant }, advantage);
    Ok(Stakes { black: black.cap(stakes.black), white: white.cap(stakes.white), ..stakes })
}

/// What one player's other games with an opponent mean for a new one.
struct Past {
    entrant: Entrant,
    /// How far their rating will have moved if they win all the unfinished ones, or lose them all.
    at_best: i32,
    at_worst: i32,
}

impl Past {
    async fn read(
        connection: &mut PgConnection,
        player: PlayerId,
        opponent: PlayerId,
    ) -> sqlx::Result<Past> {
        let query = sqlx::query!(
            r#"WITH met AS (
                   SELECT game, won, stones, ended_at FROM results
                   WHERE player = $1 AND opponent = $2 AND won IS NOT NULL
                     AND ended_at > now() - make_interval(days => greatest($3::int4, $4::int4))
                   UNION ALL
                   SELECT game, NULL, NULL, now() FROM unfinished_sides WHERE player = $1
               ), own AS (
                   SELECT won, met.ended_at, met.stones <= $5::int4 AS is_short,
                          CASE WHEN black = $1 THEN CASE WHEN met.stones <= $5 THEN black_short_win ELSE black_win END
                               ELSE CASE WHEN met.stones <= $5 THEN white_short_win ELSE white_win END END AS win,
                          CASE WHEN black = $1 THEN black_loss ELSE white_loss END AS loss
                   FROM met JOIN stakes USING (game) JOIN games ON id = game
                   WHERE clock_days IS NOT NULL AND $2 IN (black, white)
               )
               SELECT rating AS "rating?", games AS "games?", at_best AS "at_best!", at_worst AS "at_worst!", short_wins AS "short_wins!"
               FROM (SELECT coalesce(sum(CASE WHEN NOT won THEN loss ELSE win END), 0)::int4 AS at_best,
                            coalesce(sum(CASE WHEN won THEN win ELSE loss END), 0)::int4 AS at_worst
                     FROM own WHERE ended_at > now() - make_interval(days => $3)) AS moved
               CROSS JOIN (SELECT count(*)::int4 AS short_wins FROM own
                           WHERE won AND is_short AND ended_at > now() - make_interval(days => $4)) AS short
               LEFT JOIN correspondence_ratings ON player = $1"#,
            player.0,
            opponent.0,
            PAIR_CAP_DAYS,
            SHORT_WIN_DAYS,
            SHORT_GAME as i32,
        );
        let row = query.fetch_one(connection).await?;
        let (rating, games) =
            (row.rating.unwrap_or(INITIAL_RATING), row.games.map_or(0, i32::unsigned_abs));
        let entrant = Entrant { rating, games, short_wins: row.short_wins.unsigned_abs() };
        Ok(Past { entrant, at_best: row.at_best, at_worst: row.at_worst })
    }

    fn cap(&self, stake: Stake) -> Stake {
        Stake { loss: stake.capped(self.at_worst).loss, ..stake.capped(self.at_best) }
    }
}
