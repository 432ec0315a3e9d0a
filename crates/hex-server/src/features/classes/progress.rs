//! A class as its teacher sees it, and as its pupils do.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_play::ClassId;
use hex_protocol::ErrorCode;
use hex_protocol::class::{Class, ClassTournament, OwnClass, Progress, Pupil};
use hex_store::classes::{ClassRow, PupilRow};

use super::state::{Classes, describe_class};
use crate::platform::{Download, Error, Result, Segment, SignedIn, spreadsheet_text};
use crate::players::contacts;

pub async fn show(
    classes: State<Arc<Classes>>,
    me: SignedIn,
    Segment(id): Segment,
) -> Result<Json<Class>> {
    let class = classes.own(&me, &id).await?;
    let rows = classes.db.pupils(class.id).await?;
    let online = classes.presence.online(rows.iter().map(|pupil| pupil.player.id).collect()).await;
    let pupil = |row: PupilRow| Pupil {
        progress: progress(&class, &row),
        online: online.contains(&row.player.id),
        player: row.player,
        real_name: row.real_name,
        playing: row.playing,
        seen_at_ms: row.seen_at_ms,
    };
    let pupils = rows.into_iter().map(pupil).collect();
    Ok(Json(Class {
        pupils,
        tournaments: tournaments(&classes, class.id).await?,
        summary: describe_class(class),
    }))
}

pub async fn csv(
    classes: State<Arc<Classes>>,
    me: SignedIn,
    Segment(id): Segment,
) -> Result<Download> {
    let class = classes.own(&me, &id).await?;
    let header = [
        "Name",
        "Account",
        "Games",
        "Wins",
        "Bot games",
        "Best bot beaten",
        "Lessons",
        "Puzzles",
        "Set work done",
        "Set work",
    ];
    let rows = classes.db.pupils(class.id).await?.into_iter().map(|row| {
        let done = progress(&class, &row);
        let set_done = class.lessons.iter().filter(|lesson| done.lessons.contains(lesson)).count()
            + done.set_puzzles_solved.len();
        let games = [done.games, done.wins, done.bot_games, done.best_level.unwrap_or(0).into()]
            .map(|count| count.to_string());
        let work = [
            done.lessons.len(),
            row.puzzles.len(),
            set_done,
            class.lessons.len() + class.puzzles.len(),
        ]
        .map(|count| count.to_string());
        [&row.real_name, &row.player.name]
            .map(|name| spreadsheet_text(name))
            .into_iter()
            .chain(games)
            .chain(work)
            .collect()
    });
    Ok(Download::csv(
        &format!("hex-class-{}", class.id),
        [header.map(String::from).into()].into_iter().chain(rows),
    ))
}

pub async fn own(classes: State<Arc<Classes>>, me: SignedIn) -> Result<Json<OwnClass>> {
    let none = || Error::new(ErrorCode::UnknownClass, "You are not in a class.");
    let class = classes.db.class_with(me.player.id).await?.ok_or_else(none)?;
    let (own, others): (Vec<_>, Vec<_>) = classes
        .db
        .pupils(class.id)
        .await?
        .into_iter()
        .partition(|pupil| pupil.player.id == me.player.id);
    let others: Vec<_> = others.iter().map(|pupil| pupil.player.id).collect();
    Ok(Json(OwnClass {
        progress: progress(&class, own.first().ok_or_else(none)?),
        classmates: contacts(
            &classes.presence,
            classes.db.acquaintances(Some(me.player.id), &others).await?,
        )
        .await,
        tournaments: tournaments(&classes, class.id).await?,
        summary: describe_class(class),
    }))
}

fn progress(class: &ClassRow, row: &PupilRow) -> Progress {
    let &PupilRow { games, wins, bot_games, best_level, .. } = row;
    let set_puzzles_solved =
        class.puzzles.iter().copied().filter(|puzzle| row.puzzles.contains(puzzle)).collect();
    Progress {
        games,
        wins,
        bot_games,
        best_level,
        lessons: row.lessons.clone(),
        puzzles_solved: row.puzzles.len() as u32,
        set_puzzles_solved,
    }
}

async fn tournaments(classes: &Classes, class: ClassId) -> Result<Vec<ClassTournament>> {
    Ok(classes
        .db
        .class_tournaments(class)
        .await?
        .into_iter()
        .map(|(id, name, is_over)| ClassTournament { id, name, is_over })
        .collect())
}
