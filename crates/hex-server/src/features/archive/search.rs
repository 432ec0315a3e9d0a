//! Searching the archive, a page at a time or as one file.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use futures_util::stream;
use hex_play::{GameId, PlayerId};
use hex_protocol::ErrorCode;
use hex_protocol::profile::HistoryPage;
use hex_store::StoreError;
use hex_store::archive::{self, Search};
use schemars::JsonSchema;
use serde::Deserialize;
use time::Date;
use time::format_description::well_known::Iso8601;

use super::explorer::position;
use super::state::Archive;
use crate::games::describe_stored;
use crate::platform::{Download, Error, Parameters, Result};
use crate::players::name;

const PAGE: u16 = 20;
const FILE_PAGE: u16 = 100;
/// A file ends at this many games, or after this many pages have been searched for them.
const MOST_IN_A_FILE: u16 = 5_000;
const MOST_PAGES: u16 = 200;
const DAY_SECONDS: i64 = 86_400;

#[derive(Deserialize, JsonSchema)]
pub struct Filter {
    /// An account's name.
    player: Option<String>,
    /// The first day, as `YYYY-MM-DD` in UTC.
    since: Option<String>,
    /// The last day.
    until: Option<String>,
    /// Only ranked games in which both players had this rating or more.
    min_rating: Option<i32>,
    kind: Option<Kind>,
    /// A position that the games passed through, as for the explorer.
    moves: Option<String>,
    /// The `next` of the page before.
    before: Option<GameId>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "ArchiveKind")]
enum Kind {
    Ranked,
    Casual,
    Bot,
    Tournament,
    Correspondence,
}

pub async fn page(
    archive: State<Arc<Archive>>,
    Parameters(filter): Parameters<Filter>,
) -> Result<Json<HistoryPage>> {
    let (records, next) = archive.db.search_games(&read(&archive, filter).await?, PAGE).await?;
    Ok(Json(HistoryPage {
        games: records.iter().map(describe_stored).collect(),
        next: next.map(String::from),
    }))
}

pub async fn sgf(
    State(archive): State<Arc<Archive>>,
    Parameters(filter): Parameters<Filter>,
) -> Result<Download> {
    let first = Some((read(&archive, filter).await?, MOST_IN_A_FILE, MOST_PAGES));
    let pages = stream::try_unfold(first, move |state| {
        let archive = archive.clone();
        async move {
            let Some((search, room @ 1.., pages @ 1..)) = state else {
                return Ok::<_, StoreError>(None);
            };
            let (games, before) = archive.db.search_games(&search, room.min(FILE_PAGE)).await?;
            let text: String = games.iter().map(|game| archive.games.record(game).sgf()).collect();
            Ok(Some((
                text,
                before.map(|_| (Search { before, ..search }, room - games.len() as u16, pages - 1)),
            )))
        }
    });
    Ok(Download::sgf("hex-archive", Body::from_stream(pages)))
}

async fn read(archive: &Archive, filter: Filter) -> Result<Search> {
    let given = |text: Option<String>| {
        text.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty())
    };
    let player = match given(filter.player) {
        Some(name) => Some(player_named(archive, &name).await?),
        None => None,
    };
    Ok(Search {
        player,
        since: given(filter.since).map(|day| start_of("since", &day)).transpose()?,
        until: given(filter.until)
            .map(|day| start_of("until", &day))
            .transpose()?
            .map(|start| start + DAY_SECONDS),
        min_rating: filter.min_rating,
        kind: filter.kind.map(|kind| match kind {
            Kind::Ranked => archive::Kind::Ranked,
            Kind::Casual => archive::Kind::Casual,
            Kind::Bot => archive::Kind::Bot,
            Kind::Tournament => archive::Kind::Tournament,
            Kind::Correspondence => archive::Kind::Correspondence,
        }),
        position: given(filter.moves).map(|moves| position(&moves)).transpose()?,
        before: filter.before,
    })
}

async fn player_named(archive: &Archive, typed: &str) -> Result<PlayerId> {
    match archive.db.account_named(&name::key(typed)).await? {
        Some(account) if !archive.db.is_hidden(account.player.id, None).await? => {
            Ok(account.player.id)
        }
        _ => Err(Error::new(ErrorCode::UnknownPlayer, "No account has that name.")),
    }
}

fn start_of(field: &str, day: &str) -> Result<i64> {
    let invalid = || {
        Error::new(ErrorCode::InvalidQuery, format!("`{field}` must be a day such as 2025-03-31."))
            .with("field", field)
    };
    let date =
        Date::parse(day, &Iso8601::DATE).ok().filter(|date| date.year() > 0).ok_or_else(invalid)?;
    Ok(date.midnight().assume_utc().unix_timestamp())
}
