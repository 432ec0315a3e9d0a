//! The engine's evaluation of any position, and the connections in it.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use hex_core::{Board, Color};
use hex_engine::{Choice, Engine, Link, LinkKind, Turn};
use hex_protocol::study::{
    Connection, ConnectionKind, Connections, Decision, EngineChoice, Evaluation, StudyPosition,
};
use hex_protocol::{Error, ErrorCode};

use super::engine_busy;
use crate::accounts::session::SignedIn;
use crate::app::App;
use crate::http::{Body, Failure};

const NODES: u32 = 2_000;
/// Shorter than a bot's pause before it moves, so that one who waits behind this is not late.
const BUDGET: Duration = Duration::from_millis(300);

/// `POST /api/v1/study/evaluation`
pub async fn evaluation(
    State(app): State<Arc<App>>,
    me: SignedIn,
    Body(position): Body<StudyPosition>,
) -> Result<Json<Evaluation>, Failure> {
    let found =
        ask(&app, &me, &position, |engine, turn| engine.assess(turn, NODES, BUDGET)).await?;
    let choice =
        |Choice { cell, black_chance, weight }| EngineChoice { cell, black_chance, weight };
    Ok(Json(Evaluation {
        black_chance: found.black_chance,
        choices: found.choices.into_iter().map(choice).collect(),
        line: found.line,
    }))
}

/// `POST /api/v1/study/connections`
pub async fn connections(
    State(app): State<Arc<App>>,
    me: SignedIn,
    Body(position): Body<StudyPosition>,
) -> Result<Json<Connections>, Failure> {
    let found = ask(&app, &me, &position, |_, turn| hex_engine::explain(turn.board, turn.mover));
    let found = found.await?;
    let connection = |Link { color, kind, from, to, cells }| {
        let kind = match kind {
            LinkKind::Bridge => ConnectionKind::Bridge,
            LinkKind::EdgeTemplate => ConnectionKind::EdgeTemplate,
            LinkKind::Connection => ConnectionKind::Connection,
        };
        Connection { color, kind, from, to, cells }
    };
    let decision = |hex_engine::Decision { winner, key, cells }| Decision { winner, key, cells };
    Ok(Json(Connections {
        links: found.links.into_iter().map(connection).collect(),
        decision: found.decision.map(decision),
    }))
}

async fn ask<T: Send + 'static>(
    app: &App,
    me: &SignedIn,
    position: &StudyPosition,
    question: fn(&mut Engine, Turn<'_>) -> T,
) -> Result<T, Error> {
    let (board, mover) = (board(position)?, position.to_move);
    app.study.embargo.check(me.player.id, &board)?;
    let work =
        move |engine: &mut Engine| question(engine, Turn { board: &board, mover, last: None });
    let answer = async { app.bots.pool.in_spare_time(work).await.ok_or_else(engine_busy) };
    app.study.task(me.player.id, answer).await
}

fn board(position: &StudyPosition) -> Result<Board, Error> {
    let mut board = Board::new(position.size);
    for (color, cells) in [(Color::Black, &position.black), (Color::White, &position.white)] {
        cells.iter().try_for_each(|&cell| board.place(color, cell)).map_err(|cause| {
            Error::new(ErrorCode::InvalidPosition, format!("In this position, {cause}."))
        })?;
    }
    Ok(board)
}
