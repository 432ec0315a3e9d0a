//! Reading the records that players bring, and writing their studies.

use std::sync::Arc;

use axum::Json;
use axum::body::{Bytes, to_bytes};
use axum::extract::{Request, State};
use hex_protocol::study::Exports;
use hex_protocol::{Error, ErrorCode};
use hex_record::{Reading, Record, RecordError};
use serde::Deserialize;

use crate::app::App;
use crate::http::{Failure, Parameters, from_json};

/// A record's JSON is longer than its file.
const JSON_BYTES: usize = 4 * hex_record::MAX_BYTES;

#[derive(Deserialize)]
pub struct Choice {
    /// Which of a file's games, from 1.
    game: Option<usize>,
}

/// `POST /api/v1/records/parse`
pub async fn parse(
    State(app): State<Arc<App>>,
    Parameters(Choice { game }): Parameters<Choice>,
    request: Request,
) -> Result<Json<Reading>, Failure> {
    let bytes = body(request, hex_record::MAX_BYTES).await?;
    in_turn(&app, move || Ok(hex_record::read(&bytes, game.unwrap_or(1))?)).await
}

/// `POST /api/v1/records/write`
pub async fn write(
    State(app): State<Arc<App>>,
    request: Request,
) -> Result<Json<Exports>, Failure> {
    let bytes = body(request, JSON_BYTES).await?;
    in_turn(&app, move || {
        let record: Record = from_json(&bytes)?;
        record.check()?;
        Ok(exports(&record))
    })
    .await
}

pub fn exports(record: &Record) -> Exports {
    let (hexworld, moves) = (record.hexworld_link().ok(), record.move_list().ok());
    Exports { sgf: record.sgf(), hexworld, moves }
}

async fn body(request: Request, most: usize) -> Result<Bytes, Error> {
    to_bytes(request.into_body(), most).await.map_err(|_| RecordError::too_many_bytes().into())
}

async fn in_turn<T: Send + 'static>(
    app: &App,
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<Json<T>, Failure> {
    let turn = app.study.record_turn.clone().acquire_owned().await;
    let done = tokio::task::spawn_blocking(move || (work(), turn).0).await;
    let failed = |_| Error::new(ErrorCode::UnreadableRecord, "The reader failed on this record.");
    Ok(Json(done.map_err(failed)??))
}
