//! Ratings as a whole: who may seek, the leaderboard, and the evidence on Black's advantage.

use std::time::Duration;

use hex_play::advantage::Sample;
use hex_play::{GameId, OFFENCES_COUNT_FOR, Player, PlayerId, Standing};
use sqlx::Row;
use sqlx::postgres::PgRow;

use crate::database::columns;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// How many different people a player must have met in rated games to be established.
pub const OPPONENTS_TO_ESTABLISH: u32 = 5;
/// How long a rated game keeps a player on the leaderboard.
pub const ACTIVE_FOR: Duration = Duration::from_hours(30 * 24);

/// What decides whether, and against whom, a player is paired.
#[derive(Clone, Copy, Debug)]
pub struct Seeker {
    /// Their unfinished game with a person.
    pub live_game: Option<GameId>,
    /// Whether they are an outside bot.
    pub is_bot: bool,
    /// `None` for a guest.
    pub standing: Option<Standing>,
    /// Their recent aborts.
    pub aborts: u32,
    /// Their recent walk-outs.
    pub walk_outs: u32,
    /// The time since the last of either.
    pub since_offence: Duration,
}

/// An account's line on the leaderboard.
#[derive(Clone, Debug)]
pub struct LeaderboardRow {
    /// Who.
    pub player: Player,
    /// Among active players, the established first. Equal ratings share a place. `None` if inactive.
    pub place: Option<u32>,
    /// Whether they have played enough games against enough people.
    pub established: bool,
    /// Their rated games.
    pub games: u32,
    /// The different people in those games.
    pub opponents: u32,
}

macro_rules! select_rungs {
    ($ratings:literal) => {
        concat!(
            "SELECT id, kind, name, bot_level, r.rating, games AS rated_games, opponents, established,
                    CASE WHEN active THEN 1 + (
                        SELECT coalesce(sum(players), 0) FROM rating_census c
                        WHERE (c.established, c.rating) > (r.established, r.rating)
                    ) END AS place
             FROM (SELECT * FROM ratings ",
            $ratings,
            ") r JOIN players ON id = player ORDER BY established DESC, r.rating DESC, player"
        )
    };
}

impl Store {
    /// All that the queue needs to know about a player.
    pub async fn seeker(&self, player: PlayerId) -> Result<Seeker, StoreError> {
        let query = sqlx::query(
            "SELECT (SELECT game FROM live_seats WHERE player = $1 OR heir = $1 LIMIT 1) AS live_game,
                    EXISTS (SELECT FROM players WHERE id = $1 AND kind = 'bot') AS is_bot,
                    rating, color_balance, owes_white, last_opponent, recent.*
             FROM (SELECT count(*) FILTER (WHERE kind = 'abort') AS aborts,
                          count(*) FILTER (WHERE kind = 'walk_out') AS walk_outs,
                          coalesce(extract(epoch FROM now() - max(at)), 0)::float8 AS since_offence
                   FROM offences WHERE player = $1 AND at > now() - $2) AS recent
             LEFT JOIN ratings ON player = $1",
        );
        let row = with_timeout(query.bind(player.0).bind(OFFENCES_COUNT_FOR).fetch_one(&self.pool))
            .await?;
        let standing = |rating| -> sqlx::Result<Standing> {
            Ok(Standing {
                rating,
                color_balance: row.try_get("color_balance")?,
                owes_white: row.try_get("owes_white")?,
                last_opponent: row.try_get::<Option<_>, _>("last_opponent")?.map(PlayerId),
            })
        };
        Ok(Seeker {
            live_game: columns::parse_optional(&row, "live_game")?,
            standing: row.try_get::<Option<i32>, _>("rating")?.map(standing).transpose()?,
            is_bot: row.try_get("is_bot")?,
            aborts: columns::count(&row, "aborts")?,
            walk_outs: columns::count(&row, "walk_outs")?,
            since_offence: columns::seconds(&row, "since_offence")?,
        })
    }

    /// The first `count` active players: the established by rating, and then the rest.
    pub async fn leaderboard(&self, count: u16) -> Result<Vec<LeaderboardRow>, StoreError> {
        let query = sqlx::query(select_rungs!(
            "WHERE active ORDER BY established DESC, rating DESC, player LIMIT $1"
        ));
        with_timeout(query.bind(i64::from(count)).fetch_all(&self.pool))
            .await?
            .iter()
            .map(rung)
            .collect()
    }

    /// One player's line, unless they have no account.
    pub async fn leaderboard_row(
        &self,
        player: PlayerId,
    ) -> Result<Option<LeaderboardRow>, StoreError> {
        let query = sqlx::query(select_rungs!("WHERE player = $1")).bind(player.0);
        with_timeout(query.fetch_optional(&self.pool)).await?.as_ref().map(rung).transpose()
    }

    /// Takes idle players off the leaderboard, and deletes offences and codes that no longer count.
    pub async fn sweep(&self) -> Result<(), StoreError> {
        let query = sqlx::query(
            "WITH forgiven AS (DELETE FROM offences WHERE at < now() - $2),
                  expired AS (DELETE FROM recovery_codes WHERE expires_at < now()),
                  past AS (DELETE FROM outages WHERE ended_at < now() - interval '1 year')
             UPDATE ratings SET active = false WHERE active AND last_rated_at < now() - $1",
        );
        with_timeout(query.bind(ACTIVE_FOR).bind(OFFENCES_COUNT_FOR).execute(&self.pool))
            .await
            .map(drop)
    }

    /// Ranked games by rating gap, without those that were walked out of or given up before both
    /// had moved. It reads them all, so it has no time limit.
    pub async fn advantage_samples(&self) -> Result<Vec<Sample>, StoreError> {
        let query = sqlx::query_as(
            "SELECT black_rating - white_rating, count(*), count(*) FILTER (WHERE winner = 'black')
             FROM stakes JOIN games ON id = game
             WHERE winner IS NOT NULL AND reason <> 'abandonment' AND cardinality(move_seqs) >= 2
             GROUP BY 1",
        );
        let sample = |(lead, games, black_wins): (i32, i64, i64)| Sample {
            lead,
            games: games.unsigned_abs(),
            black_wins: black_wins.unsigned_abs(),
        };
        Ok(query.fetch_all(&self.pool).await?.into_iter().map(sample).collect())
    }
}

fn rung(row: &PgRow) -> Result<LeaderboardRow, StoreError> {
    let place: Option<i64> = row.try_get("place")?;
    Ok(LeaderboardRow {
        player: columns::player(row, "")?,
        place: place.map(u32::try_from).transpose().map_err(columns::corrupt)?,
        established: row.try_get("established")?,
        games: row.try_get::<i32, _>("rated_games")?.unsigned_abs(),
        opponents: row.try_get::<i32, _>("opponents")?.unsigned_abs(),
    })
}
