//! Saved studies.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::response::NoContent;
use hex_core::Size;
use hex_play::{PlayerKind, StudyId};
use hex_protocol::ErrorCode;
use hex_protocol::saved_study::{NewStudy, SavedStudy, StudyChange, StudySummary, StudyVisibility};
use hex_store::{StudyContents, StudyRow};

use super::records::JSON_BYTES;
use super::state::Study;
use crate::platform::{Address, Download, Error, Result, Segment, SignedIn, from_json, one_line};

const LONGEST_TITLE: usize = 100;
const LISTED: u16 = 100;
/// How many studies a player can keep, and how many megabytes of them.
const OF_AN_ACCOUNT: (usize, usize) = (500, 20);
const OF_A_GUEST: (usize, usize) = (20, 4);

const VISIBILITIES: [(StudyVisibility, &str); 3] = [
    (StudyVisibility::Private, "private"),
    (StudyVisibility::Unlisted, "unlisted"),
    (StudyVisibility::Public, "public"),
];

pub async fn create(
    study: State<Arc<Study>>,
    me: SignedIn,
    Address(from): Address,
    body: Body,
) -> Result<Json<StudySummary>> {
    let contents =
        study.records.serve(from, body, JSON_BYTES, |bytes| check(from_json(&bytes)?)).await?;
    let id = StudyId::random(&mut rand::rng());
    save(&study, me, id, None, contents).await
}

pub async fn change(
    study: State<Arc<Study>>,
    me: SignedIn,
    Address(from): Address,
    Segment(id): Segment,
    body: Body,
) -> Result<Json<StudySummary>> {
    let read = |bytes: Bytes| {
        let StudyChange { study, version } = from_json(&bytes)?;
        Ok((version, check(study)?))
    };
    let id = own(&study, &me, &id).await?;
    let (version, contents) = study.records.serve(from, body, JSON_BYTES, read).await?;
    save(&study, me, id, Some(version), contents).await
}

pub async fn delete(
    study: State<Arc<Study>>,
    me: SignedIn,
    Segment(id): Segment,
) -> Result<NoContent> {
    study.db.delete_study(own(&study, &me, &id).await?).await?;
    Ok(NoContent)
}

pub async fn show(
    study: State<Arc<Study>>,
    me: Option<SignedIn>,
    Address(from): Address,
    Segment(id): Segment,
) -> Result<Json<SavedStudy>> {
    let (row, record) = read(&study, me, from, &id, |record| record).await?;
    Ok(Json(SavedStudy { summary: describe(row), record }))
}

pub async fn sgf(
    study: State<Arc<Study>>,
    me: Option<SignedIn>,
    Address(from): Address,
    Segment(id): Segment,
) -> Result<Download> {
    let (row, sgf) = read(&study, me, from, &id, |record| record.sgf()).await?;
    Ok(Download::sgf(&format!("hex-study-{}", row.id), sgf.into()))
}

pub async fn mine(study: State<Arc<Study>>, me: SignedIn) -> Result<Json<Vec<StudySummary>>> {
    Ok(Json(study.db.studies_of(me.player.id).await?.into_iter().map(describe).collect()))
}

pub async fn public(study: State<Arc<Study>>) -> Result<Json<Vec<StudySummary>>> {
    Ok(Json(study.db.public_studies(LISTED).await?.into_iter().map(describe).collect()))
}

pub fn describe(row: StudyRow) -> StudySummary {
    let StudyRow { id, owner, title, version, saved_at_ms, .. } = row;
    let visibility = VISIBILITIES.iter().find(|(_, name)| *name == row.visibility);
    let visibility = visibility.map_or(StudyVisibility::Private, |&(visibility, _)| visibility);
    let size = Size::new(row.size.into()).expect("it was checked when it was saved");
    StudySummary { id, title, visibility, owner, size, version, saved_at_ms }
}

fn check(NewStudy { title, visibility, record }: NewStudy) -> Result<StudyContents> {
    let title = one_line(&title, LONGEST_TITLE)?;
    if title.is_empty() {
        return Err(Error::new(ErrorCode::InvalidBody, "A study needs a title."));
    }
    record.validate()?;
    let (_, visibility) =
        VISIBILITIES.into_iter().find(|entry| entry.0 == visibility).expect("all are listed");
    let json = serde_json::to_string(&record).expect("it has a JSON form");
    Ok(StudyContents { title, visibility, size: record.size.get(), record: json })
}

async fn save(
    study: &Study,
    me: SignedIn,
    id: StudyId,
    edited: Option<u32>,
    contents: StudyContents,
) -> Result<Json<StudySummary>> {
    let (owner, bytes) = (me.player, contents.record.len());
    let _saving = study.saving.lock(owner.id).await;
    let kept = study.db.studies_of(owner.id).await?;
    let (most, megabytes) =
        if owner.kind == PlayerKind::Guest { OF_A_GUEST } else { OF_AN_ACCOUNT };
    let (before, total) = (
        kept.iter().find(|row| row.id == id).map_or(0, |row| row.bytes),
        kept.iter().map(|row| row.bytes).sum::<usize>(),
    );
    // A guest's studies can take an account over the limit, and it must still be able to trim them.
    if edited.is_none() && kept.len() >= most
        || bytes > before && total - before + bytes > megabytes << 20
    {
        let message =
            format!("You can keep {most} studies, of {megabytes} MB in all. Delete one first.");
        return Err(Error::new(ErrorCode::TooManyStudies, message)
            .with("most", most)
            .with("megabytes", megabytes));
    }
    let changed = || {
        Error::new(
            ErrorCode::StudyChanged,
            "This study has been changed elsewhere since you opened it.",
        )
    };
    let saved_at_ms =
        study.db.save_study(id, owner.id, edited, &contents).await?.ok_or_else(changed)?;
    let (StudyContents { title, visibility, size, .. }, version) =
        (contents, edited.unwrap_or(0) + 1);
    let visibility = visibility.to_owned();
    Ok(Json(describe(StudyRow {
        id,
        owner,
        is_banned: false,
        title,
        visibility,
        size,
        bytes,
        version,
        saved_at_ms,
    })))
}

async fn read<T: Send + 'static>(
    study: &Study,
    me: Option<SignedIn>,
    from: IpAddr,
    id: &str,
    work: fn(hex_record::Record) -> T,
) -> Result<(StudyRow, T)> {
    let (row, json) = find(study, me.as_ref(), id, true).await?;
    Ok((row, study.records.serve_stored(from, json.ok_or_else(unknown)?, work).await?))
}

async fn own(study: &Study, me: &SignedIn, id: &str) -> Result<StudyId> {
    let (row, _) = find(study, Some(me), id, false).await?;
    let refusal =
        || Error::new(ErrorCode::NotYourStudy, "Only its owner can change a study. Save a copy.");
    (row.owner.id == me.player.id).then_some(row.id).ok_or_else(refusal)
}

/// A study that the viewer may not read is answered as if it did not exist.
async fn find(
    study: &Study,
    viewer: Option<&SignedIn>,
    id: &str,
    with_record: bool,
) -> Result<(StudyRow, Option<String>)> {
    let (id, viewer) = (id.parse().map_err(|_| unknown())?, viewer.map(|viewer| viewer.player.id));
    let (row, record) = study.db.study(id, with_record).await?.ok_or_else(unknown)?;
    let is_shared = row.visibility != "private" && !row.is_banned;
    let may_read = viewer == Some(row.owner.id)
        || is_shared && !study.db.is_hidden(row.owner.id, viewer).await?;
    may_read.then_some((row, record)).ok_or_else(unknown)
}

fn unknown() -> Error {
    Error::new(ErrorCode::UnknownStudy, "There is no such study, or it is private.")
}
