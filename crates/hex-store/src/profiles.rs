//! One player's finished games: their tallies, their rating over time, and their history.

use hex_core::{ByColor, Color};
use hex_play::{GameId, Player, PlayerId, Record};
use sqlx::postgres::PgRow;
use sqlx::{QueryBuilder, Row};

use crate::database::columns;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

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
    /// The time and the rating after each of their latest rated games, oldest first.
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
        let totals = sqlx::query(
            "SELECT (SELECT (extract(epoch FROM created_at) * 1000)::int8 FROM players WHERE id = $1) AS joined,
                    count(*) FILTER (WHERE kind IN ('ranked', 'casual') AND as_black AND won) AS black_wins,
                    count(*) FILTER (WHERE kind IN ('ranked', 'casual') AND as_black AND NOT won) AS black_losses,
                    count(*) FILTER (WHERE kind IN ('ranked', 'casual') AND NOT as_black AND won) AS white_wins,
                    count(*) FILTER (WHERE kind IN ('ranked', 'casual') AND NOT as_black AND NOT won) AS white_losses,
                    count(*) FILTER (WHERE kind = 'bot' AND won) AS bot_wins,
                    count(*) FILTER (WHERE kind = 'bot' AND NOT won) AS bot_losses
             FROM results WHERE player = $1",
        );
        let rivals = sqlx::query(
            "SELECT id, kind, name, bot_level, rating, rated_games, wins, losses
             FROM (SELECT opponent, count(*) FILTER (WHERE won) AS wins, count(*) FILTER (WHERE NOT won) AS losses
                   FROM results WHERE player = $1 AND kind IN ('ranked', 'casual') AND won IS NOT NULL
                   GROUP BY opponent ORDER BY count(*) DESC, opponent LIMIT $2) AS most
             JOIN player_cards ON id = opponent
             ORDER BY wins + losses DESC, opponent",
        );
        let ratings = sqlx::query_as(
            "SELECT (extract(epoch FROM ended_at) * 1000)::int8, rating_after FROM results
             WHERE player = $1 AND rating_after IS NOT NULL ORDER BY number DESC LIMIT $2",
        );
        with_timeout(async {
            let mut connection = self.pool.acquire().await?;
            let totals = totals.bind(player.0).fetch_one(&mut *connection).await?;
            let rivals = rivals.bind(player.0).bind(RIVALS).fetch_all(&mut *connection).await?;
            let ratings: Vec<(i64, i32)> =
                ratings.bind(player.0).bind(RATINGS_CHARTED).fetch_all(&mut *connection).await?;
            let rival = |row| Ok((columns::player(row, "")?, tally(row, "")?));
            Ok::<_, StoreError>(Career {
                joined_at_ms: totals.try_get::<i64, _>("joined")?.unsigned_abs(),
                by_color: ByColor {
                    black: tally(&totals, "black_")?,
                    white: tally(&totals, "white_")?,
                },
                against_bots: tally(&totals, "bot_")?,
                rivals: rivals.iter().map(rival).collect::<Result<_, StoreError>>()?,
                ratings: ratings
                    .into_iter()
                    .rev()
                    .map(|(at, rating)| (at.unsigned_abs(), rating))
                    .collect(),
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
        let query = sqlx::query(
            "SELECT count(*) FILTER (WHERE won) AS wins, count(*) FILTER (WHERE NOT won) AS losses
             FROM results WHERE player = $1 AND opponent = $2",
        );
        tally(&with_timeout(query.bind(player.0).bind(opponent.0).fetch_one(&self.pool)).await?, "")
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

fn tally(row: &PgRow, prefix: &str) -> Result<WinLoss, StoreError> {
    Ok((
        columns::count(row, &format!("{prefix}wins"))?,
        columns::count(row, &format!("{prefix}losses"))?,
    ))
}
