//! All that the site holds about a player, as one JSON file. It draws on every feature.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use futures_util::{StreamExt, stream};
use hex_store::{HistoryFilter, StoreError, StudyRow};
use serde_json::json;

use crate::features::accounts::{manage, tokens};
use crate::features::community::moderation;
use crate::features::correspondence::holidays;
use crate::features::notifications::{self, OptIns};
use crate::features::profiles::{Profiles, profile};
use crate::features::puzzles::training;
use crate::features::study::saved;
use crate::games::{describe_stored, invites};
use crate::notify::Inbox;
use crate::platform::{Database, Download, Result, Routes, SignedIn};
use crate::players::{contacts, own_puzzles, roles};

const PAGE: u16 = 200;

pub struct Export {
    pub db: Arc<Database>,
    pub profiles: Arc<Profiles>,
    pub opt_ins: Arc<OptIns>,
}

impl Export {
    pub fn routes(self) -> Routes {
        let summary = "All that the site holds about the caller, as JSON";
        Routes::new().get("/api/v1/me/export", download, summary).with_state(Arc::new(self))
    }
}

/// Games are streamed a page at a time, however many there are.
async fn download(export: State<Arc<Export>>, me: SignedIn) -> Result<Download> {
    let id = me.player.id;
    let data = export.db.player_data(id).await?;
    let notifications = notifications::describe(&export.opt_ins, &me).await?;
    let roles = roles::of(&export.db, &me.player).await?;
    let head = json!({
        "profile": profile::describe(&export.profiles, me.player, None).await?,
        "account": data.account.map(|account| manage::details(account, roles)),
        "real_name": data.real_name,
        "classes": data.classes.iter().map(|class| json!({"id": class.id, "name": class.name})).collect::<Vec<_>>(),
        "holiday": holidays::describe(data.holidays),
        "conditional_moves": data.conditional_moves.iter().map(|(game, own)| json!({"game": game, "ply": own.after.len(), "lines": own.lines})).collect::<Vec<_>>(),
        "lessons": data.lessons,
        "puzzle_rating": data.solver.map(|solver| solver.rating),
        "puzzle_streak": data.solver.map(|solver| solver.streak),
        "own_puzzles": data.own_puzzles.into_iter().map(own_puzzles::describe).collect::<Vec<_>>(),
        "chat": data.chat.iter().map(|line| json!({"game": line.game, "text": line.text})).collect::<Vec<_>>(),
        "tournaments": data.entries.iter().map(|entry| json!({"id": entry.tournament, "name": entry.name, "place": entry.place})).collect::<Vec<_>>(),
        "open_chat": data.open_chat.iter().map(|line| json!({"tournament": line.tournament, "text": line.text})).collect::<Vec<_>>(),
        "open_reports": data.open_reports.into_iter().map(moderation::describe).collect::<Vec<_>>(),
        "contacts": contacts(&export.profiles.presence, data.relations).await,
        "tokens": data.tokens.into_iter().map(tokens::describe).collect::<Vec<_>>(),
        "notifications": notifications,
        "inbox": Inbox::describe(data.inbox).items,
        "recent_offences": {"aborts": data.seeker.aborts, "walk_outs": data.seeker.walk_outs},
        "open_invites": data.open_invites.into_iter().map(invites::describe).collect::<Vec<_>>(),
        "puzzles": training::describe_progress(data.puzzles),
        "unfinished_games": data.unfinished_games.iter().map(describe_stored).collect::<Vec<_>>(),
    });
    let mut opening = head.to_string();
    opening.pop();
    opening.push_str(",\"studies\":[");
    for StudyRow { id, .. } in data.studies {
        if let Some((row, Some(record))) = export.db.study(id, true).await? {
            opening.extend((!opening.ends_with('[')).then_some(','));
            opening += &json!(saved::describe(row)).to_string();
            opening.pop();
            opening.extend([",\"record\":", &record, "}"]);
        }
    }
    opening.push_str("],\"games\":[");

    let pages = stream::try_unfold(
        (export, Some(None), "\n"),
        move |(export, cursor, mut separator)| async move {
            let Some(before) = cursor else { return Ok::<_, StoreError>(None) };
            let (records, next) =
                export.db.history(id, HistoryFilter { before, ..Default::default() }, PAGE).await?;
            let mut text = String::new();
            for record in &records {
                text += std::mem::replace(&mut separator, ",\n");
                text += &json!(describe_stored(record)).to_string();
            }
            Ok(Some((text, (export, next.map(Some), separator))))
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
