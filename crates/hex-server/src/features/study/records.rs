//! Reading the records that players bring, and writing their studies.

use std::sync::Arc;

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::State;
use hex_protocol::study::Exports;
use hex_record::{Reading, Record};
use schemars::JsonSchema;
use serde::Deserialize;

use super::state::Study;
use crate::platform::{Address, Parameters, Result, from_json};

/// A record's JSON is longer than its file.
pub const JSON_BYTES: usize = 4 * hex_record::MAX_BYTES;

#[derive(Deserialize, JsonSchema)]
pub struct Choice {
    /// Which of a file's games, from 1.
    game: Option<usize>,
}

pub async fn parse(
    study: State<Arc<Study>>,
    Address(from): Address,
    Parameters(Choice { game }): Parameters<Choice>,
    body: Body,
) -> Result<Json<Reading>> {
    let read = move |bytes: Bytes| Ok(hex_record::parse(&bytes, game.unwrap_or(1))?);
    Ok(Json(study.records.serve(from, body, hex_record::MAX_BYTES, read).await?))
}

pub async fn write(
    study: State<Arc<Study>>,
    Address(from): Address,
    body: Body,
) -> Result<Json<Exports>> {
    let write = |bytes: Bytes| {
        let record: Record = from_json(&bytes)?;
        record.validate()?;
        Ok(exports(&record))
    };
    Ok(Json(study.records.serve(from, body, JSON_BYTES, write).await?))
}

pub fn exports(record: &Record) -> Exports {
    let (hexworld, moves) = (record.hexworld_link().ok(), record.move_list().ok());
    Exports { sgf: record.sgf(), hexworld, moves }
}
