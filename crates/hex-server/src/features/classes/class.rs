//! Making, changing and deleting a class.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::NoContent;
use hex_play::ClassId;
use hex_protocol::ErrorCode;
use hex_protocol::class::{ClassChange, ClassSummary, NewClass};
use hex_protocol::inbox::News;
use hex_store::classes::ClassEdit;

use super::lessons;
use super::state::{Classes, describe_class};
use crate::notify::Delivery;
use crate::platform::{Body, Error, Result, Segment, SignedIn, one_line};

const MOST_CLASSES: u32 = 50;
const LONGEST_NAME: usize = 60;
/// Of lessons, and of puzzles.
const MOST_SET: usize = 50;

pub async fn list(classes: State<Arc<Classes>>, me: SignedIn) -> Result<Json<Vec<ClassSummary>>> {
    classes.check_teacher(&me).await?;
    Ok(Json(classes.db.classes_of(me.player.id).await?.into_iter().map(describe_class).collect()))
}

pub async fn create(
    classes: State<Arc<Classes>>,
    me: SignedIn,
    Body(new): Body<NewClass>,
) -> Result<Json<ClassSummary>> {
    classes.check_teacher(&me).await?;
    let id = ClassId::random(&mut rand::rng());
    if !classes.db.create_class(id, me.player.id, &class_name(&new.name)?, MOST_CLASSES).await? {
        return Err(Error::new(
            ErrorCode::TooManyClasses,
            format!("You have {MOST_CLASSES} classes. Delete one first."),
        )
        .with("most", MOST_CLASSES));
    }
    Ok(Json(describe_class(classes.own(&me, id.as_str()).await?)))
}

pub async fn change(
    classes: State<Arc<Classes>>,
    me: SignedIn,
    Segment(id): Segment,
    Body(change): Body<ClassChange>,
) -> Result<Json<ClassSummary>> {
    let before = classes.own(&me, &id).await?;
    let ClassChange { name, open, lessons, puzzles } = change;
    let (set_lessons, set_puzzles) =
        (lessons.as_deref().unwrap_or_default(), puzzles.as_deref().unwrap_or_default());
    if set_lessons.len().max(set_puzzles.len()) > MOST_SET {
        return Err(Error::new(
            ErrorCode::InvalidBody,
            format!("A class can be set {MOST_SET} lessons and {MOST_SET} puzzles at a time."),
        ));
    }
    set_lessons.iter().try_for_each(|lesson| lessons::check_name(lesson))?;
    if let Some(unknown) =
        set_puzzles.iter().find(|&&id| hex_engine::puzzle::built_in(id).is_none())
    {
        return Err(Error::new(ErrorCode::UnknownPuzzle, format!("There is no puzzle {unknown}.")));
    }
    let has_new_work = set_lessons.iter().any(|lesson| !before.lessons.contains(lesson))
        || set_puzzles.iter().any(|puzzle| !before.puzzles.contains(puzzle));
    let name = name.as_deref().map(class_name).transpose()?;
    classes.db.edit_class(before.id, &ClassEdit { name, open, lessons, puzzles }).await?;
    if has_new_work {
        for pupil in classes.db.pupils(before.id).await? {
            classes
                .inbox
                .add(pupil.player.id, me.player.id, &News::WorkSet, Delivery::Listed)
                .await?;
        }
    }
    Ok(Json(describe_class(classes.own(&me, &id).await?)))
}

/// The pupils go one by one, so if this is cut short the class is still there to delete again.
pub async fn delete(
    classes: State<Arc<Classes>>,
    me: SignedIn,
    Segment(id): Segment,
) -> Result<NoContent> {
    let id = classes.own(&me, &id).await?.id;
    let _changing = classes.changing.lock(id).await;
    for pupil in classes.db.pupils(id).await? {
        classes.games.delete_account(pupil.player.id).await?;
    }
    classes.db.delete_class(id).await?;
    Ok(NoContent)
}

fn class_name(typed: &str) -> Result<String> {
    let name = Some(one_line(typed, LONGEST_NAME)?).filter(|name| !name.is_empty());
    name.ok_or_else(|| Error::new(ErrorCode::InvalidBody, "A class needs a name."))
}
