//! Reading the records that players bring, and writing their studies.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Json;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::State;
use hex_protocol::study::Exports;
use hex_protocol::{Error, ErrorCode};
use hex_record::{Reading, Record, RecordError};
use schemars::JsonSchema;
use serde::Deserialize;
use tokio::sync::Semaphore;

use crate::app::App;
use crate::http::{Address, Failure, Parameters, from_json};
use crate::limits::Tally;

/// A record's JSON is longer than its file.
const JSON_BYTES: usize = 4 * hex_record::MAX_BYTES;
/// How many records may be arriving or waiting: from one address, and on the whole site.
const WAITING_FROM: usize = 20;
const WAITING: usize = 64;

/// Records are read and written one at a time, so that large ones take no more than one core.
pub struct Queue {
    turn: Arc<Semaphore>,
    waiting: Tally<()>,
    waiting_from: Tally<IpAddr>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Choice {
    /// Which of a file's games, from 1.
    game: Option<usize>,
}

/// `POST /api/v1/records/parse`
pub async fn parse(
    State(app): State<Arc<App>>,
    Address(from): Address,
    Parameters(Choice { game }): Parameters<Choice>,
    body: Body,
) -> Result<Json<Reading>, Failure> {
    let read = move |bytes: Bytes| Ok(hex_record::read(&bytes, game.unwrap_or(1))?);
    Ok(Json(app.study.records.serve(from, body, hex_record::MAX_BYTES, read).await?))
}

/// `POST /api/v1/records/write`
pub async fn write(
    State(app): State<Arc<App>>,
    Address(from): Address,
    body: Body,
) -> Result<Json<Exports>, Failure> {
    let write = |bytes: Bytes| {
        let record: Record = from_json(&bytes)?;
        record.check()?;
        Ok(exports(&record))
    };
    Ok(Json(app.study.records.serve(from, body, JSON_BYTES, write).await?))
}

pub fn exports(record: &Record) -> Exports {
    let (hexworld, moves) = (record.hexworld_link().ok(), record.move_list().ok());
    Exports { sgf: record.sgf(), hexworld, moves }
}

impl Queue {
    pub fn new() -> Queue {
        let turn = Arc::new(Semaphore::new(1));
        Queue { turn, waiting: Tally::new(WAITING), waiting_from: Tally::new(WAITING_FROM) }
    }

    async fn serve<T: Send + 'static>(
        &self,
        from: IpAddr,
        body: Body,
        most_bytes: usize,
        work: impl FnOnce(Bytes) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let busy =
            |_| Error::new(ErrorCode::RateLimited, "Too many records are being read just now.");
        let _places =
            (self.waiting_from.take(from).map_err(busy)?, self.waiting.take(()).map_err(busy)?);
        let bytes = to_bytes(body, most_bytes).await.map_err(|_| RecordError::too_many_bytes())?;
        // The work holds the turn, because it goes on even if the request is dropped.
        let turn = self.turn.clone().acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || (work(bytes), turn).0).await;
        done.map_err(|_| {
            Error::new(ErrorCode::UnreadableRecord, "The reader failed on this record.")
        })?
    }
}

#[cfg(test)]
mod tests {
    use futures_util::{FutureExt, stream};

    use super::*;

    #[tokio::test]
    async fn stalled_uploads_from_one_address_leave_room_for_another() {
        let queue = Queue::new();
        let send = |host, body| Box::pin(queue.serve([192, 0, 2, host].into(), body, 9, Ok));
        let stalled = || Body::from_stream(stream::pending::<std::io::Result<Bytes>>());
        let mut uploads: Vec<_> = (0..WAITING_FROM).map(|_| send(1, stalled())).collect();
        assert!(uploads.iter_mut().all(|upload| upload.now_or_never().is_none()));
        assert_eq!(send(1, "a1".into()).await.unwrap_err().code, ErrorCode::RateLimited);
        assert_eq!(send(2, "a1".into()).await.unwrap(), "a1");
    }
}
