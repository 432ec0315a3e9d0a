//! Boards as PNG files.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use hex_core::Cell;
use hex_play::Stones;
use hex_protocol::ErrorCode;
use tokio::sync::{Mutex, Semaphore};

use super::state::Pages;
use crate::games::parse_game_id;
use crate::platform::{Error, Result, Segment};

/// One picture is drawn at a time, so that a flood of requests cannot take the cores from games.
static EASEL: Mutex<()> = Mutex::const_new(());
static WAITING: Semaphore = Semaphore::const_new(64);

const EXAMPLE: &str = "f6 f5 g6 g5 h5 h7 h4 i4 g4 f4 e7 e6 e8 f7 c7 d7 d9 d8 i7";
const LASTING: &str = "public, max-age=86400";

pub async fn game(pages: State<Arc<Pages>>, Segment(id): Segment) -> Result<Response> {
    let game = pages.games.describe(parse_game_id(&id)?).await?;
    respond(
        game.stones.unwrap_or_default(),
        game.moves,
        if game.result.is_some() { LASTING } else { "no-cache" },
    )
    .await
}

/// `GET /board.png`, for an invite, whose own board is still empty.
pub async fn example() -> Result<Response> {
    let moves = EXAMPLE.split(' ').map(|cell| cell.parse().expect("a cell"));
    respond(Stones::default(), moves.collect(), LASTING).await
}

async fn respond(stones: Stones, moves: Vec<Cell>, cache: &'static str) -> Result<Response> {
    let busy =
        |_| Error::new(ErrorCode::RateLimited, "Too many pictures are being drawn just now.");
    let place = WAITING.try_acquire().map_err(busy)?;
    let easel = EASEL.lock().await;
    // The drawing holds both, because it goes on even if the request is dropped.
    let drawing = tokio::task::spawn_blocking(move || {
        let _held = (place, easel);
        let mut position = stones.position().expect("a game is legal");
        moves.iter().try_for_each(|&cell| position.play(cell)).expect("a game is legal");
        hex_picture::png(position.board(), moves.last().copied())
    });
    let png = drawing.await.expect("drawing does not panic");
    Ok(([(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, cache)], png).into_response())
}

/// `GET /logo.png`. Its address changes with it.
pub async fn logo(pages: State<Arc<Pages>>) -> Result<Response> {
    let png = pages
        .club
        .current()
        .logo
        .clone()
        .ok_or_else(|| Error::new(ErrorCode::NotFound, "This site has no logo."))?;
    Ok(([(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, LASTING)], png)
        .into_response())
}
