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
use sqlx::error::ErrorKind;
use sqlx::postgres::PgConnectOptions;
use tokio::sync::{mpsc, oneshot};

use crate::database::columns;
use crate::database::hot_path;
use crate::database::node_id::NodeId;
use crate::error::{StoreError, with_timeout};

const QUEUE: usize = 8_192;
const BATCH: usize = 1_024;

/// A row has no game if that is over or another node's. The key alone is no fence, since compaction
/// frees it. FOR SHARE makes an append take turns with the ending or the takeover of its game.
macro_rules! insert {
    ($node:expr, $appends:expr, $rest:literal) => {
        sqlx::query!(
            "INSERT INTO game_events (game, seq, cell, remaining_ms, back_to_ply, courtesy)
             SELECT own.id, event.seq, cell, remaining_ms, back_to_ply, courtesy
             FROM unnest($1::text[], $2::int4[], $3::text[], $4::int4[], $5::int4[], $6::text[])
                 AS event (game, seq, cell, remaining_ms, back_to_ply, courtesy)
             LEFT JOIN LATERAL (SELECT id FROM games
                                WHERE id = event.game AND reason IS NULL AND owner IS NOT DISTINCT FROM $7
                                FOR SHARE) AS own ON true "
                + $rest,
            column($appends, |row| row.game.as_str()) as Vec<&str>,
            &column($appends, |row| row.seq.cast_signed()),
            column($appends, |row| row.cell.map(String::from)) as Vec<Option<String>>,
            column($appends, |row| columns::to_ms(row.remaining)) as Vec<Option<i32>>,
            column($appends, |row| row.back_to.map(|ply| ply as i32)) as Vec<Option<i32>>,
            column($appends, |row| row.courtesy) as Vec<Option<&str>>,
            $node as Option<NodeId>,
        )
    };
}

type Keys = HashSet<(GameId, u32)>;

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

    /// The writer keeps the time limit, so that no move needs a timer of its own.
    pub(crate) async fn append(&self, append: Append) -> Result<(), StoreError> {
        let ((reply, stored), gone) = (oneshot::channel(), || sqlx::Error::WorkerCrashed);
        self.queue.send((append, reply)).await.map_err(|_| gone())?;
        stored.await.map_err(|_| gone())?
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
            let appends: Vec<_> = batch.iter().map(|&(append, _)| append).collect();
            let mut written = with_timeout(self.write(&appends)).await;
            if written.is_err() {
                // Those that have queued up meanwhile would only wait as long again.
                batch.extend(std::iter::from_fn(|| requests.try_recv().ok()));
            }
            for (append, reply) in batch.drain(..) {
                let _ = reply.send(match &mut written {
                    Ok(None) => Ok(()),
                    // If a batch holds one key twice, Postgres keeps the first, and so does this.
                    Ok(Some(keys)) => keys
                        .remove(&(append.game, append.seq))
                        .then_some(())
                        .ok_or(StoreError::Conflict),
                    Err(error) => Err(error.clone()),
                });
            }
        }
    }

    /// The keys that were stored, or `None` if all were.
    async fn write(&mut self, appends: &[Append]) -> Result<Option<Keys>, StoreError> {
        let mut kept = self.connection.take();
        if let Some(connection) = &mut kept {
            // The cheaper of the two. It breaks a constraint if any row has no game, or a `seq` that is taken.
            match insert!(self.node, appends, "").execute(connection).await {
                Ok(_) => {
                    self.connection = kept;
                    return Ok(None);
                }
                Err(sqlx::Error::Database(error)) if error.kind() != ErrorKind::Other => {}
                // It may have died while idle. Trying again is safe: rows that did get through come
                // back as conflicts, and their games reload.
                Err(_) => kept = None,
            }
        }
        let mut connection = match kept {
            Some(connection) => connection,
            None => hot_path::connect(&self.options).await?,
        };
        let those_that_fit = insert!(
            self.node,
            appends,
            "WHERE own.id IS NOT NULL ON CONFLICT DO NOTHING RETURNING game, seq"
        );
        let stored = those_that_fit.fetch_all(&mut connection).await?;
        self.connection = Some(connection);
        let keys =
            stored.iter().map(|row| Ok((columns::parse(&row.game)?, row.seq.unsigned_abs())));
        keys.collect::<Result<_, _>>().map(Some)
    }
}

fn column<'a, T>(appends: &'a [Append], value: impl Fn(&'a Append) -> T) -> Vec<T> {
    appends.iter().map(value).collect()
}
