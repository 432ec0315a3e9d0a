//! The site's own games as records.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use futures_util::{StreamExt, stream};
use hex_core::{ByColor, Color};
use hex_play::{Clock, Reason};
use hex_protocol::study::Exports;
use hex_record::{Action, Cause, Ending, Info, Move, Record};
use hex_store::{HistoryFilter, StoreError};
use time::OffsetDateTime;

use super::records::exports;
use super::state::Study;
use crate::games::parse_game_id;
use crate::platform::{Download, Result, Segment, SignedIn};

const PAGE: u16 = 200;

pub async fn sgf(study: State<Arc<Study>>, Segment(id): Segment) -> Result<Download> {
    let id = parse_game_id(&id)?;
    Ok(download(&format!("hex-{id}"), record(&study, &study.games.load(id).await?).sgf().into()))
}

pub async fn all_formats(study: State<Arc<Study>>, Segment(id): Segment) -> Result<Json<Exports>> {
    let game = study.games.load(parse_game_id(&id)?).await?;
    Ok(Json(exports(&record(&study, &game))))
}

/// Unfinished games come first, and the rest a page at a time, latest first.
pub async fn mine(study: State<Arc<Study>>, me: SignedIn) -> Result<Download> {
    let id = me.player.id;
    let unfinished = study.db.games(&study.db.unfinished_games_of(id).await?).await?;
    let first: String = unfinished.iter().map(|game| record(&study, game).sgf()).collect();
    let written: Arc<[_]> = unfinished.iter().map(|game| game.setup.id).collect();
    let pages = stream::try_unfold(Some(None), move |cursor| {
        let (study, written) = (study.clone(), written.clone());
        async move {
            let Some(before) = cursor else { return Ok::<_, StoreError>(None) };
            let filter = HistoryFilter { before, ..Default::default() };
            let (games, next) = study.db.history(id, filter, PAGE).await?;
            // A game may have ended since the unfinished ones were read.
            let games = games.iter().filter(|game| !written.contains(&game.setup.id));
            Ok(Some((games.map(|game| record(&study, game).sgf()).collect(), next.map(Some))))
        }
    });
    Ok(download("hex-games", Body::from_stream(stream::iter([Ok(first)]).chain(pages))))
}

fn download(name: &str, body: Body) -> Download {
    Download { name: format!("{name}.sgf"), kind: "application/x-go-sgf; charset=utf-8", body }
}

fn record(study: &Study, hex_play::Record { setup, history, .. }: &hex_play::Record) -> Record {
    let (initial, increment) = match setup.clock {
        Some(Clock::Fischer { initial, increment }) => (Some(initial), Some(increment)),
        _ => (None, None),
    };
    let mut record = Record::new(history.position().board().size());
    record.info = Info {
        players: ByColor::from_fn(|color| Some(setup.players[color].name.clone())),
        date: Some(OffsetDateTime::from(setup.started_at).date().to_string()),
        event: Some(if setup.stakes.is_some() { "Ranked game" } else { "Casual game" }.to_owned()),
        source: study.settings.public_url.as_ref().map(|site| format!("{site}/game/{}", setup.id)),
        initial,
        increment,
        result: history.outcome().map(|outcome| Ending {
            winner: outcome.winner,
            cause: match outcome.reason {
                Reason::Connection | Reason::Aborted => None,
                Reason::Resignation => Some(Cause::Resignation),
                Reason::Timeout => Some(Cause::Timeout),
                Reason::Abandonment => Some(Cause::Forfeit),
            },
        }),
    };
    for (ply, (&cell, stamp)) in history.position().moves().iter().zip(history.stamps()).enumerate()
    {
        let node = record.push(Move { color: Color::at_ply(ply), action: Action::Place(cell) });
        node.remaining = initial.and(stamp.remaining).map(|time| time.as_millis() as f64 / 1000.0);
    }
    record
}
