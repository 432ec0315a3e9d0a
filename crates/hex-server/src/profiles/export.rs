//! All that the site holds about a player, as one JSON file.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;

use futures_util::{StreamExt, stream};
use hex_store::{HistoryFilter, StoreError};
use serde_json::json;

use crate::accounts::session::SignedIn;
use crate::accounts::{manage, tokens};
use crate::app::App;
use crate::community::{friends, moderation};
use crate::correspondence::notices;
use crate::games::routes::describe_stored;
use crate::http::{Download, Failure};
use crate::lobby::invites;

const PAGE: u16 = 200;

/// `GET /api/v1/me/export`. Games are streamed a page at a time, however many there are.
pub async fn download(State(app): State<Arc<App>>, me: SignedIn) -> Result<Download, Failure> {
    let id = me.player.id;
    let unfinished = app.store.games(&app.store.unfinished_games_of(id).await?).await?;
    let seeker = app.store.seeker(id).await?;
    let notifications = notices::describe(&app, &me).await?;
    let relations = app.store.relations_of(id).await?;
    let head = json!({
        "profile": super::profile(&app, me.player, None).await?,
        "account": app.store.account(id).await?.map(manage::details),
        "chat": app.store.lines_by(id).await?.iter().map(|line| json!({"game": line.game, "text": line.text})).collect::<Vec<_>>(),
        "open_reports": app.store.reports(Some(id)).await?.into_iter().map(moderation::describe).collect::<Vec<_>>(),
        "contacts": friends::contacts(&app, relations).await,
        "tokens": app.store.tokens(id).await?.into_iter().map(tokens::describe).collect::<Vec<_>>(),
        "notifications": notifications,
        "recent_offences": {"aborts": seeker.aborts, "walk_outs": seeker.walk_outs},
        "open_invites": app.store.open_invites(id).await?.into_iter().map(invites::describe).collect::<Vec<_>>(),
        "puzzles": crate::study::progress_of(&app, id).await?,
        "unfinished_games": unfinished.iter().map(describe_stored).collect::<Vec<_>>(),
    });
    let mut opening = head.to_string();
    opening.pop();
    opening.push_str(",\"games\":[");

    let pages = stream::try_unfold(
        (app, Some(None), "\n"),
        move |(app, cursor, mut separator)| async move {
            let Some(before) = cursor else { return Ok::<_, StoreError>(None) };
            let (records, next) =
                app.store.history(id, HistoryFilter { before, ..Default::default() }, PAGE).await?;
            let mut text = String::new();
            for record in &records {
                text += std::mem::replace(&mut separator, ",\n");
                text += &json!(describe_stored(record)).to_string();
            }
            Ok(Some((text, (app, next.map(Some), separator))))
        },
    );
    let body =
        stream::iter([Ok(opening)]).chain(pages).chain(stream::iter([Ok("\n]}\n".to_owned())]));
    Ok(Download {
        name: "hex-export.json".into(),
        kind: "application/json",
        body: Body::from_stream(body),
    })
}
