//! Searching the archive.
//!
//! A search walks back in time through the games of its rarest condition, and tests the others on each.
//! It looks at a bounded number for one page, so no mix of conditions costs more on a larger site.

use hex_core::{Position, PositionKey};
use hex_play::{GameId, PlayerId, Record};
use sqlx::{Postgres, QueryBuilder};

use super::terms::{self, ANY_GAME, Kind};
use crate::database::columns;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

const LOOKED_AT: i64 = 1_000;
/// From this many stones on, a position is taken to have fewer games than a player has.
const RARE_FROM: usize = 4;

/// Which games to find. Each `None` lets all through.
#[derive(Clone, Debug, Default)]
pub struct Search {
    /// Who played, on either side.
    pub player: Option<PlayerId>,
    /// The earliest end, in seconds since 1970.
    pub since: Option<i64>,
    /// The time before which they ended.
    pub until: Option<i64>,
    /// A rating that both players of a ranked game had reached.
    pub min_rating: Option<i32>,
    /// Their kind.
    pub kind: Option<Kind>,
    /// A position that they passed through.
    pub position: Option<Position>,
    /// Where the page before ended.
    pub before: Option<GameId>,
}

impl Store {
    /// Up to `count` games, the latest first, and the `before` of the next page if there may be one.
    pub async fn search_games(
        &self,
        search: &Search,
        count: u16,
    ) -> Result<(Vec<Record>, Option<GameId>), StoreError> {
        let mut query = search.query(i64::from(count) + 1);
        let rows: Vec<(String, bool, bool)> =
            with_timeout(query.build_query_as().fetch_all(&self.pool)).await?;
        let page = &rows[..rows.len().min(count.into())];
        let has_more =
            rows.len() > page.len() || rows.last().is_some_and(|&(.., is_last_look)| is_last_look);
        let next =
            page.last().filter(|_| has_more).map(|(id, ..)| columns::parse(id)).transpose()?;

        let found =
            page.iter().filter(|(_, is_found, _)| *is_found).map(|(id, ..)| columns::parse(id));
        let ids: Vec<GameId> = found.collect::<Result<_, _>>()?;
        let mut records = if ids.is_empty() { Vec::new() } else { self.games(&ids).await? };
        records.sort_by_key(|record| ids.iter().position(|&id| id == record.setup.id));
        Ok((records, next))
    }
}

impl Search {
    /// Gives the games that match, and the one at which it ran out of looks. Each row says which it is.
    fn query(&self, limit: i64) -> QueryBuilder<Postgres> {
        let position =
            self.position.as_ref().map(|position| terms::of_key(PositionKey::of(position)));
        let is_rare =
            self.position.as_ref().is_some_and(|position| terms::stones(position) >= RARE_FROM);
        let terms =
            [position, self.min_rating.map(terms::of_rating), self.kind.map(|kind| kind as i64)];
        let mut terms = terms.into_iter().flatten();

        let mut query = QueryBuilder::new("WITH walked AS NOT MATERIALIZED (");
        match self.player.filter(|_| !is_rare) {
            Some(player) => {
                for (side, rest) in [("black", " UNION ALL "), ("white", "")] {
                    query.push(format!(
                        "(SELECT ended_at, id AS game FROM games WHERE indexed AND {side} = "
                    ));
                    self.push_order(query.push_bind(player.0), "id");
                    query.push(")").push(rest);
                }
                query.push(format!(" ORDER BY ended_at DESC, game DESC LIMIT {LOOKED_AT}"));
            }
            None => {
                query.push("SELECT ended_at, game FROM archive_terms WHERE term = ");
                self.push_order(query.push_bind(terms.next().unwrap_or(ANY_GAME)), "game");
            }
        }

        // Each test is a subquery for one value, which the planner cannot turn into a scan of its table.
        query.push(format!(
            ") SELECT game, is_found, looks = {LOOKED_AT} FROM (
                 SELECT ended_at, game, row_number() OVER (ORDER BY ended_at DESC, game DESC ROWS CURRENT ROW) AS looks, (true"
));
        for term in terms {
            query.push(" AND (SELECT true FROM archive_terms WHERE ended_at = walked.ended_at AND game = walked.game AND term = ");
            query.push_bind(term).push(") IS TRUE");
        }
        if let Some(rating) = self.min_rating {
            query.push(" AND (SELECT least(black_rating, white_rating) >= ").push_bind(rating);
            query.push(" FROM stakes WHERE game = walked.game) IS TRUE");
        }
        // A pupil's game stays out even if it is in the index.
        query.push(" AND (SELECT NOT EXISTS (SELECT FROM pupils WHERE player IN (black, white))");
        if let Some(player) = self.player {
            query.push(" AND ").push_bind(player.0).push(" IN (black, white)");
        }
        query.push(format!(
            " FROM games WHERE id = walked.game) IS TRUE) AS is_found FROM walked
             ) AS tested WHERE is_found OR looks = {LOOKED_AT} ORDER BY ended_at DESC, game DESC LIMIT {limit}"
        ));
        query
    }

    fn push_order(&self, query: &mut QueryBuilder<Postgres>, id: &str) {
        for (test, seconds) in [(">=", self.since), ("<", self.until)] {
            if let Some(seconds) = seconds {
                query
                    .push(format!(" AND ended_at {test} to_timestamp("))
                    .push_bind(seconds)
                    .push(")");
            }
        }
        if let Some(before) = self.before {
            query.push(format!(" AND (ended_at, {id}) < ((SELECT ended_at FROM games WHERE id = "));
            query.push_bind(before.to_string()).push("), ").push_bind(before.to_string()).push(")");
        }
        query.push(format!(" ORDER BY ended_at DESC, {id} DESC LIMIT {LOOKED_AT}"));
    }
}
