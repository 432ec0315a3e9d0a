//! Which lessons of the course a player has finished. The course itself is the client's.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::NoContent;
use hex_protocol::ErrorCode;

use super::state::Classes;
use crate::platform::{Error, Result, Segment, SignedIn};

const MOST_LESSONS: u16 = 200;
const LONGEST_NAME: usize = 40;

pub async fn list(classes: State<Arc<Classes>>, me: SignedIn) -> Result<Json<Vec<String>>> {
    Ok(Json(classes.db.finished_lessons(me.player.id).await?))
}

pub async fn finish(
    classes: State<Arc<Classes>>,
    me: SignedIn,
    Segment(lesson): Segment,
) -> Result<NoContent> {
    check_name(&lesson)?;
    classes.db.finish_lesson(me.player.id, &lesson, MOST_LESSONS).await?;
    Ok(NoContent)
}

pub fn check_name(lesson: &str) -> Result<()> {
    let fits = (1..=LONGEST_NAME).contains(&lesson.len())
        && lesson.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    fits.then_some(()).ok_or_else(|| Error::new(ErrorCode::NotFound, "There is no such lesson."))
}
