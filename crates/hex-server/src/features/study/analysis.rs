//! The engine's evaluation of any position, and the connections in it.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use hex_core::{Board, Cell, Color, Position, Size};
use hex_engine::{Assessment, Choice, Engine, Link, LinkKind, Turn};
use hex_protocol::ErrorCode;
use hex_protocol::study::{
    Connection, ConnectionKind, Connections, Decision, EngineChoice, Evaluation, StudyPosition,
};

use super::state::Study;
use crate::engine::Work;
use crate::platform::{Body, Error, Result, SignedIn};

const NODES: u32 = 2_000;
/// Shorter than a bot's pause before it moves, so that one who waits behind this is not late.
const BUDGET: Duration = Duration::from_millis(300);

pub async fn evaluation(
    study: State<Arc<Study>>,
    me: SignedIn,
    Body(position): Body<StudyPosition>,
) -> Result<Json<Evaluation>> {
    let found =
        ask(&study, &me, &position, |engine, turn| engine.assess(turn, NODES, BUDGET)).await?;
    Ok(Json(describe(found)))
}

pub fn describe(Assessment { black_chance, choices, line, .. }: Assessment) -> Evaluation {
    let choice =
        |Choice { cell, black_chance, weight }| EngineChoice { cell, black_chance, weight };
    Evaluation { black_chance, choices: choices.into_iter().map(choice).collect(), line }
}

pub async fn connections(
    study: State<Arc<Study>>,
    me: SignedIn,
    Body(position): Body<StudyPosition>,
) -> Result<Json<Connections>> {
    let found = ask(&study, &me, &position, |_, turn| hex_engine::explain(turn.board, turn.mover));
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
    study: &Study,
    me: &SignedIn,
    position: &StudyPosition,
    question: fn(&mut Engine, Turn<'_>) -> T,
) -> Result<T> {
    let (board, mover) = (board(position)?, position.to_move);
    study.embargo.check(me.player.id, &board)?;
    let work =
        move |engine: &mut Engine| question(engine, Turn { board: &board, mover, last: None });
    study.pool.task(me.player.id, study.pool.run(Work::Short, work)).await
}

pub fn board(position: &StudyPosition) -> Result<Board> {
    Ok(set_up(position.size, &position.black, &position.white)?.board().clone())
}

pub fn set_up(size: Size, black: &[Cell], white: &[Cell]) -> Result<Position> {
    let stones = [(Color::Black, black), (Color::White, white)].into_iter();
    let stones = stones.flat_map(|(color, cells)| cells.iter().map(move |&cell| (color, cell)));
    Position::with_stones(size, stones.collect()).map_err(|cause| {
        Error::new(ErrorCode::InvalidPosition, format!("In this position, {cause}."))
    })
}
