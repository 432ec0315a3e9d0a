//! Ratings as a whole: who may seek, the leaderboard, and the evidence on Black's advantage.

use std::time::Duration;

use hex_play::advantage::Sample;
use hex_play::{GameId, OFFENCES_COUNT_FOR, Player, PlayerId, Standing};

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// How many different people a player must have met in rated games to be established, unless the club has chosen.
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

struct RatingRow {
    player: Card,
    place: Option<i64>,
    established: bool,
    games: i32,
    opponents: i32,
}

macro_rules! select_ratings {
    ($ratings:literal, $argument:expr) => {
        sqlx::query_as!(
            RatingRow,
            r#"SELECT (id, kind, name, bot_level, retired, r.rating, games) AS "player!: Card",
                      games, opponents, established,
                      CASE WHEN active THEN 1 + (
                          SELECT coalesce(sum(players), 0) FROM rating_census c
                          WHERE (c.established, c.rating) > (r.established, r.rating)
                      ) END AS place
               FROM (SELECT * FROM ratings "#
                + $ratings
                + ") r JOIN players ON id = player ORDER BY established DESC, r.rating DESC, player",
            $argument
        )
    };
}

impl Store {
    /// All that the queue needs to know about a player.
    pub async fn seeker(&self, player: PlayerId) -> Result<Seeker, StoreError> {
        let query = sqlx::query!(
            r#"SELECT (SELECT game FROM live_seats WHERE player = $1 OR heir = $1 LIMIT 1) AS live_game,
                      EXISTS (SELECT FROM players WHERE id = $1 AND kind = 'bot') AS "is_bot!",
                      rating AS "rating?", color_balance AS "color_balance?", owes_white AS "owes_white?", last_opponent,
                      aborts AS "aborts!", walk_outs AS "walk_outs!", since_offence AS "since_offence!"
               FROM (SELECT count(*) FILTER (WHERE kind = 'abort') AS aborts,
                            count(*) FILTER (WHERE kind = 'walk_out') AS walk_outs,
                            coalesce(extract(epoch FROM now() - max(at)), 0)::float8 AS since_offence
                     FROM offences WHERE player = $1 AND at > now() - $2::interval) AS recent
               LEFT JOIN ratings ON player = $1"#,
            player.0,
            OFFENCES_COUNT_FOR as Duration
        );
        let row = with_timeout(query.fetch_one(&self.pool)).await?;
        let standing = || {
            Some(Standing {
                rating: row.rating?,
                color_balance: row.color_balance?,
                owes_white: row.owes_white?,
                last_opponent: row.last_opponent.map(PlayerId),
            })
        };
        Ok(Seeker {
            standing: standing(),
            live_game: columns::parse_optional(row.live_game)?,
            is_bot: row.is_bot,
            aborts: columns::count(row.aborts)?,
            walk_outs: columns::count(row.walk_outs)?,
            since_offence: columns::seconds(row.since_offence),
        })
    }

    /// The first `count` active players: the established by rating, and then the rest.
    pub async fn leaderboard(&self, count: u16) -> Result<Vec<LeaderboardRow>, StoreError> {
        let query = select_ratings!(
            "WHERE active ORDER BY established DESC, rating DESC, player LIMIT $1",
            i64::from(count)
        );
        with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(read).collect()
    }

    /// One player's line, unless they have no account.
    pub async fn leaderboard_row(
        &self,
        player: PlayerId,
    ) -> Result<Option<LeaderboardRow>, StoreError> {
        let query = select_ratings!("WHERE player = $1", player.0);
        with_timeout(query.fetch_optional(&self.pool)).await?.map(read).transpose()
    }

    /// Ranked games by rating gap, without those that were walked out of or given up before both
    /// had moved. It reads them all, so it has no time limit.
    pub async fn advantage_samples(&self) -> Result<Vec<Sample>, StoreError> {
        let query = sqlx::query!(
            r#"SELECT black_rating - white_rating AS "lead!", count(*) AS "games!",
                      count(*) FILTER (WHERE winner = 'black') AS "black_wins!"
               FROM stakes JOIN games ON id = game
               WHERE winner IS NOT NULL AND reason <> 'abandonment' AND cardinality(move_seqs) >= 2
               GROUP BY 1"#
        );
        let samples = query.map(|row| Sample {
            lead: row.lead,
            games: row.games.unsigned_abs(),
            black_wins: row.black_wins.unsigned_abs(),
        });
        Ok(samples.fetch_all(&self.pool).await?)
    }
}

fn read(row: RatingRow) -> Result<LeaderboardRow, StoreError> {
    Ok(LeaderboardRow {
        player: columns::player(row.player)?,
        place: row.place.map(columns::count).transpose()?,
        established: row.established,
        games: row.games.unsigned_abs(),
        opponents: row.opponents.unsigned_abs(),
    })
}
