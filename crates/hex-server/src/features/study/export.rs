//! The site's own games as records.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use futures_util::{StreamExt, stream};
use hex_protocol::study::Exports;
use hex_store::{HistoryFilter, StoreError};

use super::records::exports;
use super::state::Study;
use crate::games::parse_game_id;
use crate::platform::{Download, Result, Segment, SignedIn};

const PAGE: u16 = 200;

pub async fn sgf(study: State<Arc<Study>>, Segment(id): Segment) -> Result<Download> {
    let id = parse_game_id(&id)?;
    Ok(Download::sgf(
        &format!("hex-{id}"),
        study.games.record(&study.games.load(id).await?).sgf().into(),
    ))
}

pub async fn all_formats(study: State<Arc<Study>>, Segment(id): Segment) -> Result<Json<Exports>> {
    let game = study.games.load(parse_game_id(&id)?).await?;
    Ok(Json(exports(&study.games.record(&game))))
}

/// Unfinished games come first, and the rest a page at a time, latest first.
pub async fn mine(study: State<Arc<Study>>, me: SignedIn) -> Result<Download> {
    let id = me.player.id;
    let unfinished = study.db.games(&study.db.unfinished_games_of(id).await?).await?;
    let first: String = unfinished.iter().map(|game| study.games.record(game).sgf()).collect();
    let written: Arc<[_]> = unfinished.iter().map(|game| game.setup.id).collect();
    let pages = stream::try_unfold(Some(None), move |cursor| {
        let (study, written) = (study.clone(), written.clone());
        async move {
            let Some(before) = cursor else { return Ok::<_, StoreError>(None) };
            let filter = HistoryFilter { before, ..Default::default() };
            let (games, next) = study.db.history(id, filter, PAGE).await?;
            // A game may have ended since the unfinished ones were read.
            let games = games.iter().filter(|game| !written.contains(&game.setup.id));
            Ok(Some((games.map(|game| study.games.record(game).sgf()).collect(), next.map(Some))))
        }
    });
    Ok(Download::sgf("hex-games", Body::from_stream(stream::iter([Ok(first)]).chain(pages))))
}
