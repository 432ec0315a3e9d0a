//! One player's finished games: their tallies, their rating over time, and their history.

use hex_core::{ByColor, Color};
use hex_play::{GameId, Player, PlayerId, Record};
use sqlx::QueryBuilder;

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// The opponent in the row of `tallies` that sums all the others.
const EVERYONE: uuid::Uuid = uuid::Uuid::nil();
const RIVALS: i64 = 5;
const RATINGS_CHARTED: i64 = 500;

/// Wins and losses.
pub type WinLoss = (u32, u32);

/// What a player's finished games add up to, but for the private ones.
#[derive(Clone, Debug)]
pub struct Career {
    /// When they first came, in milliseconds since 1970.
    pub joined_at_ms: u64,
    /// Against people, by their own colour.
    pub by_color: ByColor<WinLoss>,
    /// Against bots.
    pub against_bots: WinLoss,
    /// The people whom they have played most.
    pub rivals: Vec<(Player, WinLoss)>,
    /// The time and the rating after each of their latest rated games and refunds, oldest first.
    pub ratings: Vec<(u64, i32)>,
}

/// Which games to list. Each `None` lets all through.
#[derive(Clone, Copy, Debug, Default)]
pub struct HistoryFilter<'a> {
    /// The player's own colour.
    pub color: Option<Color>,
    /// Wins, or losses.
    pub won: Option<bool>,
    /// `ranked`, `casual` or `bot`.
    pub kind: Option<&'a str>,
    /// Whether private games are left out. They count as casual.
    pub public: bool,
    /// One opponent.
    pub opponent: Option<PlayerId>,
    /// Where the page before ended.
    pub before: Option<i64>,
}

impl Store {
    /// A player's tallies and ratings.
    pub async fn career(&self, player: PlayerId) -> Result<Career, StoreError> {
        let totals = sqlx::query!(
            r#"SELECT (extract(epoch FROM created_at) * 1000)::int8 AS "joined!",
                      black_wins AS "black_wins?", black_losses AS "black_losses?", white_wins AS "white_wins?",
                      white_losses AS "white_losses?", bot_wins AS "bot_wins?", bot_losses AS "bot_losses?"
               FROM players LEFT JOIN tallies ON player = id AND opponent = $2 WHERE id = $1"#,
            player.0,
            EVERYONE
        );
        let rivals = sqlx::query!(
            r#"SELECT ROW(card.*) AS "player!: Card", wins, losses
               FROM (SELECT opponent, black_wins + white_wins AS wins, black_losses + white_losses AS losses FROM tallies
                     WHERE player = $1 AND opponent <> $3 AND black_wins + black_losses + white_wins + white_losses > 0
                     ORDER BY black_wins + black_losses + white_wins + white_losses DESC, opponent LIMIT $2) AS most
               JOIN player_cards card ON id = opponent
               ORDER BY wins + losses DESC, opponent"#,
            player.0,
            RIVALS,
            EVERYONE
        );
        let ratings = sqlx::query!(
            r#"SELECT (extract(epoch FROM at) * 1000)::int8 AS "at_ms!", rating_after AS "rating!"
               FROM ((SELECT ended_at AS at, number, rating_after FROM results
                      WHERE player = $1 AND rating_after IS NOT NULL ORDER BY number DESC LIMIT $2)
                     UNION SELECT made_at, 0, rating_after FROM refunds WHERE player = $1 AND rating_after IS NOT NULL) AS changes
               ORDER BY at DESC, number DESC LIMIT $2"#,
            player.0,
            RATINGS_CHARTED
        );
        with_timeout(async {
            let mut connection = self.pool.acquire().await?;
            let totals = totals.fetch_one(&mut *connection).await?;
            let rivals = rivals.fetch_all(&mut *connection).await?.into_iter();
            let ratings = ratings.fetch_all(&mut *connection).await?.into_iter();
            let rivals = rivals
                .map(|row| Ok((columns::player(row.player)?, win_loss(row.wins, row.losses))));
            Ok::<_, StoreError>(Career {
                joined_at_ms: totals.joined.unsigned_abs(),
                by_color: ByColor {
                    black: win_loss(totals.black_wins, totals.black_losses),
                    white: win_loss(totals.white_wins, totals.white_losses),
                },
                against_bots: win_loss(totals.bot_wins, totals.bot_losses),
                rivals: rivals.collect::<Result<_, StoreError>>()?,
                ratings: ratings.rev().map(|row| (row.at_ms.unsigned_abs(), row.rating)).collect(),
            })
        })
        .await
    }

    /// How `player` has done against `opponent`.
    pub async fn head_to_head(
        &self,
        player: PlayerId,
        opponent: PlayerId,
    ) -> Result<WinLoss, StoreError> {
        let query = sqlx::query!(
            "SELECT wins, losses FROM tallies WHERE player = $1 AND opponent = $2",
            player.0,
            opponent.0
        );
        let row = with_timeout(query.fetch_optional(&self.pool)).await?;
        Ok(row.map_or((0, 0), |row| (row.wins.unsigned_abs(), row.losses.unsigned_abs())))
    }

    /// Up to `count` finished games, the latest first, and the `before` of the next page if there is one.
    pub async fn history(
        &self,
        player: PlayerId,
        filter: HistoryFilter<'_>,
        count: u16,
    ) -> Result<(Vec<Record>, Option<i64>), StoreError> {
        // Only the conditions in use are written, so that each mix of them has a plan of its own.
        let mut query = QueryBuilder::new("SELECT number, game FROM results WHERE player = ");
        query.push_bind(player.0);
        filter.color.map(|color| query.push(" AND as_black = ").push_bind(color == Color::Black));
        filter.won.map(|won| query.push(" AND won = ").push_bind(won));
        filter.public.then(|| query.push(" AND kind <> 'private'"));
        filter.kind.map(|kind| match kind {
            "casual" => query.push(" AND kind IN ('casual', 'private')"),
            _ => query.push(" AND kind = ").push_bind(kind),
        });
        filter.opponent.map(|opponent| query.push(" AND opponent = ").push_bind(opponent.0));
        filter.before.map(|before| query.push(" AND number < ").push_bind(before));
        query.push(" ORDER BY number DESC LIMIT ").push_bind(i64::from(count) + 1);
        let rows: Vec<(i64, String)> =
            with_timeout(query.build_query_as().fetch_all(&self.pool)).await?;

        let page = &rows[..rows.len().min(count.into())];
        let ids: Vec<GameId> =
            page.iter().map(|(_, id)| columns::parse(id)).collect::<Result<_, _>>()?;
        let mut records = self.games(&ids).await?;
        records.sort_by_key(|record| ids.iter().position(|&id| id == record.setup.id));
        Ok((records, page.last().filter(|_| rows.len() > page.len()).map(|&(number, _)| number)))
    }
}

fn win_loss(wins: Option<i32>, losses: Option<i32>) -> WinLoss {
    (wins.unwrap_or(0).unsigned_abs(), losses.unwrap_or(0).unsigned_abs())
}
