//! The move journal: a group commit for the events of all unfinished games.
//!
//! The writer commits whatever has gathered while its last commit was on its way to disk. There is
//! no batching timer, so a lone move waits for nothing and a busy site shares each flush.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use hex_core::{Cell, Color};
use hex_play::{Entry, Event, GameId};
use sqlx::PgConnection;
use sqlx::postgres::PgConnectOptions;
use tokio::sync::{mpsc, oneshot};

use crate::error::in_time;
use crate::{NodeId, StoreError, columns, express};

const QUEUE: usize = 8_192;
const BATCH: usize = 1_024;

/// A row of `game_events`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Append {
    game: GameId,
    seq: u32,
    cell: Option<Cell>,
    remaining: Option<Duration>,
    back_to: Option<usize>,
    courtesy: Option<&'static str>,
}

/// A row's `seq`, `cell`, `remaining_ms`, `back_to_ply` and `courtesy`.
pub(crate) type Stored = (i32, Option<String>, Option<i32>, Option<i32>, Option<String>);

impl Append {
    /// `None` for an ending, which is never journalled.
    pub(crate) fn of(game: GameId, Entry { seq, event }: Entry) -> Option<Append> {
        let row = Append { game, seq, cell: None, remaining: None, back_to: None, courtesy: None };
        Some(match event {
            Event::Moved { cell, remaining } => Append { cell: Some(cell), remaining, ..row },
            Event::TookBack { ply } => Append { back_to: Some(ply), ..row },
            Event::AskedTakeback { by } => {
                let courtesy = match by {
                    Some(Color::Black) => "black_asks",
                    Some(Color::White) => "white_asks",
                    None => "nobody_asks",
                };
                Append { courtesy: Some(courtesy), ..row }
            }
            Event::GaveTime { to, time } => {
                let courtesy = if to == Color::Black { "time_to_black" } else { "time_to_white" };
                Append { courtesy: Some(courtesy), remaining: Some(time), ..row }
            }
            Event::Ended { .. } => return None,
        })
    }
}

/// The reverse of [`Append::of`].
pub(crate) fn read((seq, cell, ms, back_to, courtesy): Stored) -> Result<Entry, StoreError> {
    let event = match (cell, back_to, courtesy.as_deref(), columns::from_ms(ms)) {
        (Some(cell), _, _, remaining) => Event::Moved { cell: columns::parse(&cell)?, remaining },
        (_, Some(ply), ..) => Event::TookBack { ply: ply.try_into().map_err(columns::corrupt)? },
        (.., Some("black_asks"), _) => Event::AskedTakeback { by: Some(Color::Black) },
        (.., Some("white_asks"), _) => Event::AskedTakeback { by: Some(Color::White) },
        (.., Some("nobody_asks"), _) => Event::AskedTakeback { by: None },
        (.., Some("time_to_black"), Some(time)) => Event::GaveTime { to: Color::Black, time },
        (.., Some("time_to_white"), Some(time)) => Event::GaveTime { to: Color::White, time },
        _ => return Err(columns::corrupt("an unknown event")),
    };
    Ok(Entry { seq: seq.unsigned_abs(), event })
}

type Request = (Append, oneshot::Sender<Result<(), StoreError>>);

#[derive(Clone, Debug)]
pub(crate) struct Journal {
    queue: mpsc::Sender<Request>,
}

impl Journal {
    /// Starts the writer, which runs until the last clone is dropped.
    pub(crate) fn start(options: &Arc<PgConnectOptions>, node: Option<NodeId>) -> Journal {
        let (queue, requests) = mpsc::channel(QUEUE);
        tokio::spawn(Writer { options: options.clone(), node, connection: None }.run(requests));
        Journal { queue }
    }

    pub(crate) async fn append(&self, append: Append) -> Result<(), StoreError> {
        in_time(async {
            let (reply, stored) = oneshot::channel();
            self.queue.send((append, reply)).await.or(Err(sqlx::Error::WorkerCrashed))?;
            stored.await.or(Err(sqlx::Error::WorkerCrashed))?
        })
        .await
    }
}

struct Writer {
    options: Arc<PgConnectOptions>,
    node: Option<NodeId>,

    connection: Option<PgConnection>,
}

impl Writer {
    async fn run(mut self, mut requests: mpsc::Receiver<Request>) {
        let mut batch = Vec::new();
        while requests.recv_many(&mut batch, BATCH).await > 0 {
            // A game that has given up waiting reloads, and does not want its event any more.
            batch.retain(|(_, reply)| !reply.is_closed());
            let appends: Vec<_> = batch.iter().map(|&(append, _)| append).collect();
            let mut written = in_time(self.write(&appends)).await;
            for (append, reply) in batch.drain(..) {
                // If a batch holds one key twice, Postgres keeps the first, and so does this.
                let stored = written.as_mut().map_err(|error| error.clone()).and_then(|keys| {
                    keys.remove(&(append.game, append.seq))
                        .then_some(())
                        .ok_or(StoreError::Conflict)
                });
                let _ = reply.send(stored);
            }
        }
    }

    async fn write(&mut self, appends: &[Append]) -> Result<HashSet<(GameId, u32)>, StoreError> {
        // The kept connection may have died while idle. Trying again is safe: rows that did get
        // through come back as conflicts, and their games reload.
        if let Some(mut connection) = self.connection.take()
            && let Ok(keys) = insert(&mut connection, self.node, appends).await
        {
            self.connection = Some(connection);
            return Ok(keys);
        }
        let mut connection = express::connect(&self.options).await?;
        let keys = insert(&mut connection, self.node, appends).await?;
        self.connection = Some(connection);
        Ok(keys)
    }
}

/// Returns the keys that were stored. A taken `seq`, a finished game or another node's stores nothing.
async fn insert(
    connection: &mut PgConnection,
    node: Option<NodeId>,
    appends: &[Append],
) -> Result<HashSet<(GameId, u32)>, StoreError> {
    fn column<'a, T>(appends: &'a [Append], value: impl Fn(&'a Append) -> T) -> Vec<T> {
        appends.iter().map(value).collect()
    }
    // The key alone is no fence, since compaction frees it. FOR SHARE makes an append take turns
    // with the ending or the takeover of its game.
    let stored: Vec<(String, i32)> = sqlx::query_as(
        "INSERT INTO game_events (game, seq, cell, remaining_ms, back_to_ply, courtesy)
         SELECT event.*
         FROM unnest($1::text[], $2::int8[], $3::text[], $4::int4[], $5::int8[], $6::text[])
              AS event (game, seq, cell, remaining_ms, back_to_ply, courtesy)
         WHERE EXISTS (SELECT FROM games
                       WHERE id = event.game AND reason IS NULL AND owner IS NOT DISTINCT FROM $7
                       FOR SHARE)
         ON CONFLICT DO NOTHING
         RETURNING game, seq",
    )
    .bind(column(appends, |append| append.game.as_str()))
    .bind(column(appends, |append| i64::from(append.seq)))
    .bind(column(appends, |append| append.cell.map(String::from)))
    .bind(column(appends, |append| columns::to_ms(append.remaining)))
    .bind(column(appends, |append| append.back_to.map(|ply| ply as i64)))
    .bind(column(appends, |append| append.courtesy))
    .bind(node)
    .fetch_all(connection)
    .await?;
    stored.iter().map(|(game, seq)| Ok((columns::parse(game)?, seq.unsigned_abs()))).collect()
}
