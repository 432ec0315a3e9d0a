//! Moving an event on. A step is one transaction, and does nothing if the event has moved since it was read.

use std::time::Duration;

use hex_core::{Cell, Color};
use hex_play::{GameId, TournamentId};
use sqlx::PgConnection;

use super::events::EventRow;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// A pairing to store.
#[derive(Clone, Debug)]
pub struct NewPairing {
    /// Its round, board and leg.
    pub position: [u32; 3],
    /// The number of an entry.
    pub black: i64,
    /// `None` for a bye, which is decided at once.
    pub white: Option<i64>,
    /// Who scores by a bye.
    pub winner: Option<Color>,
    /// The id that its game will have.
    pub game: GameId,
    /// Black's drawn first stone.
    pub opening: Option<Cell>,
}

/// What to do to an event.
#[derive(Clone, Debug)]
pub enum Step {
    /// Starts it, or with `cancel` calls it off for want of players. A weekly one gets a successor.
    Start {
        /// The id for that successor.
        successor: TournamentId,
        /// Whether it does not take place.
        cancel: bool,
    },
    /// Begins the pause before the next round.
    Pause(Duration),
    /// Adds pairings.
    Pair(Vec<NewPairing>),
    /// Ends it.
    Finish,
    /// Writes the final place of each entry, by its number, and tells the entrants. Nothing is then left to do.
    Settle(Vec<(i64, u32)>),
}

impl Store {
    /// False if the event has changed since `read`. In an arena, whose results never stop, only another step counts as a change.
    pub async fn step_tournament(&self, read: &EventRow, step: &Step) -> Result<bool, StoreError> {
        let id = read.id.as_str();
        with_timeout(async {
            let mut transaction = self.pool.begin().await?;
            let lock = sqlx::query!(
                "UPDATE tournaments SET version = version + 1
                 WHERE id = $1 AND state = $2 AND round = $3 AND (version = $4 OR $5 AND ends_at IS NOT NULL)",
                id,
                read.state,
                read.round.cast_signed(),
                read.version,
                matches!(step, Step::Pair(_))
            );
            if lock.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(false);
            }
            match step {
                Step::Start { successor, cancel } => start(&mut transaction, id, *successor, *cancel).await?,
                Step::Pair(pairings) => pair(&mut transaction, id, pairings).await?,
                Step::Pause(pause) => {
                    let query = sqlx::query!("UPDATE tournaments SET next_round_at = now() + $2::interval WHERE id = $1", id, *pause as Duration);
                    query.execute(&mut *transaction).await?;
                }
                Step::Finish => {
                    let query = sqlx::query!(
                        "UPDATE tournaments SET state = 'finished', closed_at = now(), unsettled = true, next_round_at = NULL
                         WHERE id = $1",
                        id
                    );
                    query.execute(&mut *transaction).await?;
                }
                Step::Settle(places) => {
                    let (numbers, places): (Vec<_>, Vec<_>) = places.iter().map(|&(number, place)| (number, place.cast_signed())).unzip();
                    let query = sqlx::query!(
                        "WITH settled AS (UPDATE tournaments SET unsettled = false WHERE id = $1 RETURNING *), placed AS (
                             UPDATE entries SET place = final.place FROM unnest($2::int8[], $3::int4[]) AS final (number, place)
                             WHERE tournament = $1 AND entries.number = final.number AND entries.place IS DISTINCT FROM final.place
                             RETURNING player, entries.place
                         )
                         INSERT INTO inbox (player, send_at, news)
                         SELECT player, CASE WHEN state = 'cancelled' THEN now() END, jsonb_build_object(
                                    'kind', 'tournament', 'tournament', settled.id, 'name', settings -> 'name', 'what', state, 'place', place)
                         FROM settled, LATERAL (
                                  TABLE placed UNION ALL SELECT player, NULL FROM entries WHERE tournament = $1 AND state = 'cancelled'
                              ) AS told JOIN players ON players.id = player
                         WHERE bot_level IS NULL AND NOT retired",
                        id,
                        &numbers,
                        &places
                    );
                    query.execute(&mut *transaction).await?;
                }
            }
            transaction.commit().await.map(|()| true)
        })
        .await
    }

    /// Notes that the server has tried to start the games up to `round`, or has called some off.
    pub async fn note_launched(&self, id: TournamentId, round: u32) -> Result<(), StoreError> {
        let query = sqlx::query!(
            "UPDATE tournaments SET launched_round = greatest(launched_round, $2), version = version + 1 WHERE id = $1",
            id.as_str(),
            round.cast_signed()
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }
}

async fn start(
    connection: &mut PgConnection,
    id: &str,
    successor: TournamentId,
    cancel: bool,
) -> sqlx::Result<()> {
    // The next one is at the same local time, in the first week that is still to come. Someone who was
    // removed, or has gone, before the start takes no seed.
    let query = sqlx::query!(
        "WITH next AS (
             INSERT INTO tournaments (id, organiser, settings, starts_at)
             SELECT $2, organiser, settings,
                    (starts_at AT TIME ZONE zone + make_interval(weeks => 1 + greatest(0,
                         floor(extract(epoch FROM now() + interval '2 hours' - starts_at) / 604800)::int))) AT TIME ZONE zone
             FROM tournaments, LATERAL (SELECT settings ->> 'time_zone' AS zone) AS own
             WHERE id = $1 AND (settings -> 'weekly')::boolean RETURNING id
         ), dropped AS (
             DELETE FROM entries USING players, tournaments t
             WHERE tournament = $1 AND players.id = player AND t.id = $1 AND (status = 'removed' OR banned OR retired)
               AND settings ->> 'format' IN ('round_robin', 'knockout')
         )
         UPDATE tournaments
         SET state = CASE WHEN $3 THEN 'cancelled' ELSE 'running' END, closed_at = CASE WHEN $3 THEN now() END,
             unsettled = $3, successor = (SELECT id FROM next), starts_at = now(), ticked_at = CASE WHEN settings ->> 'format' = 'arena' THEN now() END,
             ends_at = now() + make_interval(mins => (settings ->> 'minutes')::int)
         WHERE id = $1",
        id,
        successor.as_str(),
        cancel
    );
    query.execute(connection).await.map(drop)
}

async fn pair(
    connection: &mut PgConnection,
    id: &str,
    pairings: &[NewPairing],
) -> sqlx::Result<()> {
    fn column<'a, T>(pairings: &'a [NewPairing], value: impl Fn(&'a NewPairing) -> T) -> Vec<T> {
        pairings.iter().map(value).collect()
    }
    let position = |index: usize| column(pairings, |new| new.position[index].cast_signed());
    let query = sqlx::query!(
        "WITH made AS (
             INSERT INTO pairings (tournament, round, board, leg, black, white, winner, game, opening, decided_by, decided_at)
             SELECT $1::text, new.*, CASE WHEN white IS NULL THEN 'bye' END, CASE WHEN white IS NULL THEN now() END
             FROM unnest($2::int4[], $3::int4[], $4::int4[], $5::int8[], $6::int8[], $7::text[], $8::text[], $9::text[])
                  AS new (round, board, leg, black, white, winner, game, opening)
             RETURNING round
         )
         UPDATE tournaments SET round = (SELECT max(round) FROM made), next_round_at = NULL WHERE id = $1",
        id,
        &position(0),
        &position(1),
        &position(2),
        &column(pairings, |new| new.black),
        column(pairings, |new| new.white) as Vec<Option<i64>>,
        column(pairings, |new| new.winner.map(Color::name)) as Vec<Option<&str>>,
        column(pairings, |new| new.game.as_str()) as Vec<&str>,
        column(pairings, |new| new.opening.map(String::from)) as Vec<Option<String>>,
    );
    query.execute(connection).await.map(drop)
}
