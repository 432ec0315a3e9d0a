//! Taking turns to read and write records.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use hex_protocol::ErrorCode;
use hex_record::{Record, Refusal};
use tokio::sync::Semaphore;

use crate::platform::{ConcurrencyLimit, Error, Permit, Result, from_json};

/// How many bytes of records may be arriving or waiting: from one address, and on the whole site.
const WAITING_FROM: usize = 80 << 20;
const WAITING: usize = 256 << 20;
/// The least that a record counts as, which bounds their number too.
const SMALLEST: usize = 256 << 10;

/// Records are read and written one at a time, so that large ones take no more than one core.
pub struct RecordQueue {
    turn: Arc<Semaphore>,
    waiting: ConcurrencyLimit<()>,
    waiting_from: ConcurrencyLimit<IpAddr>,
}

impl RecordQueue {
    pub fn new() -> RecordQueue {
        let turn = Arc::new(Semaphore::new(1));
        RecordQueue {
            turn,
            waiting: ConcurrencyLimit::new(WAITING),
            waiting_from: ConcurrencyLimit::new(WAITING_FROM),
        }
    }

    pub async fn serve<T: Send + 'static>(
        &self,
        from: IpAddr,
        body: Body,
        most_bytes: usize,
        work: impl FnOnce(Bytes) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let declared = body.size_hint().upper().and_then(|bytes| bytes.try_into().ok());
        let _permits = self.admit(from, declared.unwrap_or(most_bytes).min(most_bytes))?;
        let bytes = to_bytes(body, most_bytes).await.map_err(|_| Refusal::too_many_bytes())?;
        self.take_turn(move || work(bytes)).await
    }

    /// The same for a record's JSON that has been read from the database.
    pub async fn serve_stored<T: Send + 'static>(
        &self,
        from: IpAddr,
        json: String,
        work: fn(Record) -> T,
    ) -> Result<T> {
        let _permits = self.admit(from, json.len())?;
        self.take_turn(move || from_json(json.as_bytes()).map(work)).await
    }

    fn admit(&self, from: IpAddr, bytes: usize) -> Result<(Permit<IpAddr>, Permit<()>)> {
        let busy =
            |_| Error::new(ErrorCode::RateLimited, "Too many records are being read just now.");
        let weight = bytes.max(SMALLEST);
        Ok((
            self.waiting_from.take_many(from, weight).map_err(busy)?,
            self.waiting.take_many((), weight).map_err(busy)?,
        ))
    }

    async fn take_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        // The work holds the turn, because it goes on even if the request is dropped.
        let turn = self.turn.clone().acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || (work(), turn).0).await;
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
        let queue = RecordQueue::new();
        let send = |host, body| Box::pin(queue.serve([192, 0, 2, host].into(), body, 9, Ok));
        let stalled = || Body::from_stream(stream::pending::<std::io::Result<Bytes>>());
        let mut uploads: Vec<_> =
            (0..WAITING_FROM / SMALLEST).map(|_| send(1, stalled())).collect();
        assert!(uploads.iter_mut().all(|upload| upload.now_or_never().is_none()));
        assert_eq!(send(1, "a1".into()).await.unwrap_err().0.code, ErrorCode::RateLimited);
        assert_eq!(send(2, "a1".into()).await.unwrap(), "a1");
    }
}
