//! Making, finding and cancelling events.

use std::time::Duration;

use hex_play::{Player, PlayerId, TournamentId};

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// An event that waits for its organiser is cancelled after this long.
const WAITS_FOR: Duration = Duration::from_hours(90 * 24);

/// An event without its entries and pairings. Times are milliseconds since 1970, by the database's clock.
#[derive(Clone, Debug)]
pub struct EventRow {
    /// Its id.
    pub id: TournamentId,
    /// Who made it.
    pub organiser: Player,
    /// Whether they are banned or gone, or have left it unstarted for 90 days.
    pub is_abandoned: bool,
    /// A JSON object.
    pub settings: String,
    /// `open`, `running`, `finished` or `cancelled`.
    pub state: String,
    /// Goes up with each change.
    pub version: i64,
    /// The last round that has been paired.
    pub round: u32,
    /// The last round whose games the server has tried to start.
    pub launched_round: u32,
    /// How many have entered.
    pub entrants: u32,
    /// Whether the next round waits for the organiser.
    pub held: bool,
    /// Whether it is over but has work left.
    pub unsettled: bool,
    /// The same event a week later.
    pub successor: Option<TournamentId>,
    /// When it starts or started.
    pub starts_at_ms: Option<u64>,
    /// Set between rounds.
    pub next_round_at_ms: Option<u64>,
    /// When an arena stops pairing.
    pub ends_at_ms: Option<u64>,
    /// When this was read.
    pub now_ms: u64,
}

struct Row {
    id: String,
    organiser: Card,
    is_abandoned: bool,
    settings: String,
    state: String,
    version: i64,
    round: i32,
    launched_round: i32,
    entrants: i64,
    held: bool,
    unsettled: bool,
    successor: Option<String>,
    starts_at_ms: Option<i64>,
    next_round_at_ms: Option<i64>,
    ends_at_ms: Option<i64>,
    now_ms: i64,
}

/// `$1` is taken.
macro_rules! select_events {
    ($rest:literal $(, $argument:expr)*) => {
        sqlx::query_as!(
            Row,
            r#"SELECT t.id AS "id!", ROW(card.*) AS "organiser!: Card", settings::text AS "settings!", state AS "state!",
                      card.retired OR banned OR (starts_at IS NULL AND made_at < now() - $1::interval) AS "is_abandoned!",
                      version AS "version!", round AS "round!", launched_round AS "launched_round!", held AS "held!",
                      unsettled AS "unsettled!", successor,
                      (SELECT count(*) FROM entries WHERE tournament = t.id) AS "entrants!",
                      (extract(epoch FROM starts_at) * 1000)::int8 AS starts_at_ms,
                      (extract(epoch FROM next_round_at) * 1000)::int8 AS next_round_at_ms,
                      (extract(epoch FROM ends_at) * 1000)::int8 AS ends_at_ms,
                      (extract(epoch FROM now()) * 1000)::int8 AS "now_ms!"
               FROM tournaments t JOIN players ON players.id = organiser JOIN player_cards card ON card.id = organiser "#
                + $rest,
            WAITS_FOR as Duration
            $(, $argument)*
        )
    };
}

impl Store {
    /// Stores an event, unless its organiser has `most` that are not over. `settings` is a JSON object.
    pub async fn create_tournament(
        &self,
        id: TournamentId,
        organiser: PlayerId,
        settings: &str,
        starts_at_ms: Option<u64>,
        most: u32,
    ) -> Result<bool, StoreError> {
        let query = sqlx::query!(
            "INSERT INTO tournaments (id, organiser, settings, starts_at)
             SELECT $1, $2, $3::text::jsonb, to_timestamp($4::int8 / 1000.0)
             WHERE (SELECT count(*) FROM tournaments WHERE organiser = $2 AND closed_at IS NULL) < $5 AND hold_players($2, NULL)",
            id.as_str(),
            organiser.0,
            settings,
            starts_at_ms.map(u64::cast_signed),
            i64::from(most)
        );
        Ok(with_timeout(query.execute(&self.pool)).await?.rows_affected() == 1)
    }

    /// False if it has started, or is over.
    pub async fn change_tournament(
        &self,
        id: TournamentId,
        settings: &str,
        starts_at_ms: Option<u64>,
    ) -> Result<bool, StoreError> {
        let query = sqlx::query!(
            "UPDATE tournaments SET settings = $2::text::jsonb, starts_at = to_timestamp($3::int8 / 1000.0), version = version + 1
             WHERE id = $1 AND state = 'open'",
            id.as_str(),
            settings,
            starts_at_ms.map(u64::cast_signed)
        );
        Ok(with_timeout(query.execute(&self.pool)).await?.rows_affected() == 1)
    }

    /// Whether Postgres knows a time zone by this name.
    pub async fn knows_time_zone(&self, name: &str) -> Result<bool, StoreError> {
        let query = sqlx::query!("SELECT FROM pg_timezone_names WHERE name = $1", name);
        Ok(with_timeout(query.fetch_optional(&self.pool)).await?.is_some())
    }

    /// The times of an event and of its weekly repeats, `count` in all, in milliseconds since 1970.
    pub async fn occurrences(&self, id: TournamentId, count: i32) -> Result<Vec<u64>, StoreError> {
        let query = sqlx::query_scalar!(
            r#"SELECT (extract(epoch FROM (starts_at AT TIME ZONE zone + make_interval(weeks => week)) AT TIME ZONE zone)
                       * 1000)::int8 AS "at_ms!"
               FROM tournaments, LATERAL (SELECT settings ->> 'time_zone' AS zone) AS own, generate_series(0, $2 - 1) AS week
               WHERE id = $1 AND starts_at IS NOT NULL ORDER BY week"#,
            id.as_str(),
            count
        );
        Ok(with_timeout(query.fetch_all(&self.pool))
            .await?
            .into_iter()
            .map(i64::unsigned_abs)
            .collect())
    }

    /// One event.
    pub async fn tournament(&self, id: TournamentId) -> Result<Option<EventRow>, StoreError> {
        let query = select_events!("WHERE t.id = $2", id.as_str());
        with_timeout(query.fetch_optional(&self.pool)).await?.map(read).transpose()
    }

    /// The events that are public or the viewer's own: up to 100 that are not over, and the latest 20 that have finished.
    pub async fn tournaments(
        &self,
        viewer: Option<PlayerId>,
    ) -> Result<[Vec<EventRow>; 2], StoreError> {
        let viewer = viewer.map(|viewer| viewer.0);
        let current = select_events!(
            "WHERE closed_at IS NULL
               AND (public OR organiser = $2 OR EXISTS (SELECT FROM entries WHERE tournament = t.id AND player = $2))
             ORDER BY state = 'open', starts_at NULLS LAST, made_at DESC LIMIT 100",
            viewer
        );
        let finished = select_events!(
            "WHERE state = 'finished'
               AND (public OR organiser = $2 OR EXISTS (SELECT FROM entries WHERE tournament = t.id AND player = $2))
             ORDER BY closed_at DESC LIMIT 20",
            viewer
        );
        let current = with_timeout(current.fetch_all(&self.pool))
            .await?
            .into_iter()
            .map(read)
            .collect::<Result<_, _>>()?;
        let finished = with_timeout(finished.fetch_all(&self.pool))
            .await?
            .into_iter()
            .map(read)
            .collect::<Result<_, _>>()?;
        Ok([current, finished])
    }

    /// The events that may need a step, each with its version. First it gives each arena back the time
    /// of any outage, which shows as a gap since the last call. So call it about once a second.
    pub async fn tick_tournaments(&self) -> Result<Vec<(TournamentId, i64)>, StoreError> {
        let query = sqlx::query!(
            r#"WITH ticked AS (
                   UPDATE tournaments
                   SET ends_at = ends_at + CASE WHEN ticked_at < now() - interval '3 s' THEN now() - ticked_at ELSE '0' END,
                       version = version + (ticked_at < now() - interval '3 s')::int, ticked_at = now()
                   WHERE closed_at IS NULL AND ticked_at < least(ends_at, now() - interval '0.5 s')
               )
               SELECT id, version FROM tournaments WHERE closed_at IS NULL OR unsettled"#
        );
        let rows = with_timeout(query.fetch_all(&self.pool)).await?;
        rows.into_iter().map(|row| Ok((columns::parse(&row.id)?, row.version))).collect()
    }

    /// Holds an event's next round, or lets it go. With `at_once` a pause that is running ends too.
    pub async fn hold_tournament(
        &self,
        id: TournamentId,
        held: bool,
        at_once: bool,
    ) -> Result<(), StoreError> {
        let query = sqlx::query!(
            "UPDATE tournaments SET held = $2, version = version + 1,
                                    next_round_at = CASE WHEN $3 AND next_round_at > now() THEN now() ELSE next_round_at END
             WHERE id = $1",
            id.as_str(),
            held,
            at_once
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// False if it is over already.
    pub async fn cancel_tournament(&self, id: TournamentId) -> Result<bool, StoreError> {
        let query = sqlx::query!(
            "UPDATE tournaments SET state = 'cancelled', closed_at = now(), unsettled = true, next_round_at = NULL,
                                    version = version + 1
             WHERE id = $1 AND closed_at IS NULL",
            id.as_str()
        );
        Ok(with_timeout(query.execute(&self.pool)).await?.rows_affected() == 1)
    }
}

fn read(row: Row) -> Result<EventRow, StoreError> {
    let Row { is_abandoned, settings, state, version, held, unsettled, .. } = row;
    Ok(EventRow {
        id: columns::parse(&row.id)?,
        organiser: columns::player(row.organiser)?,
        is_abandoned,
        settings,
        state,
        version,
        held,
        unsettled,
        round: row.round.unsigned_abs(),
        launched_round: row.launched_round.unsigned_abs(),
        entrants: columns::count(row.entrants)?,
        successor: columns::parse_optional(row.successor)?,
        starts_at_ms: row.starts_at_ms.map(i64::unsigned_abs),
        next_round_at_ms: row.next_round_at_ms.map(i64::unsigned_abs),
        ends_at_ms: row.ends_at_ms.map(i64::unsigned_abs),
        now_ms: row.now_ms.unsigned_abs(),
    })
}
