//! The floor: the least that a server can do and still commit each move before anyone sees it.
//!
//! It has the site's libraries, socket settings and group commit, and tells both players as the site
//! does. It has no sessions, rules, clocks, heartbeats, starts or endings.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use axum::extract::{Path, WebSocketUpgrade};
use axum::routing::get;
use axum::serve::ListenerExt;
use hex_core::{ByColor, Cell, Color};
use hex_play::GameId;
use hex_protocol::ServerMessage;
use parking_lot::Mutex;
use sqlx::PgConnection;
use tokio::net::TcpListener;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

#[derive(clap::Args)]
pub struct Options {
    /// The folder of a running server, whose Postgres is used.
    data_dir: PathBuf,
}

#[derive(serde::Deserialize)]
struct Move {
    game: GameId,
    ply: u32,
    cell: Cell,
}

/// The outboxes of the sockets at one table.
type Seats = Arc<Mutex<Vec<UnboundedSender<Utf8Bytes>>>>;

pub async fn run(options: Options) -> anyhow::Result<()> {
    let mut database = crate::rig::connect(&options.data_dir).await?;
    let prepare = "CREATE TABLE relayed (game text COLLATE \"C\", ply integer, cell text, PRIMARY KEY (game, ply));
                   SET plan_cache_mode = force_generic_plan";
    sqlx::raw_sql(prepare).execute(&mut database).await?;

    let (journal, moves) = unbounded_channel();
    let tables = Arc::new(Mutex::new(HashMap::<u64, Seats>::new()));
    let upgrade = async move |Path(table): Path<u64>, upgrade: WebSocketUpgrade| {
        let (seats, (outbox, frames)) =
            (tables.lock().entry(table).or_default().clone(), unbounded_channel());
        seats.lock().push(outbox);
        upgrade.read_buffer_size(256).on_upgrade(async |socket| {
            let _ = relay(socket, frames, seats, journal).await;
        })
    };
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}", listener.local_addr()?);
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    tokio::spawn(
        axum::serve(listener, Router::new().route("/{table}", get(upgrade))).into_future(),
    );
    tokio::spawn(commit(database, moves)).await?
}

async fn relay(
    mut socket: WebSocket,
    mut frames: UnboundedReceiver<Utf8Bytes>,
    seats: Seats,
    journal: UnboundedSender<(Move, Seats)>,
) -> anyhow::Result<()> {
    loop {
        tokio::select! {
            Some(frame) = frames.recv() => socket.send(Message::Text(frame)).await?,
            frame = socket.recv() => {
                let Some(Ok(Message::Text(text))) = frame else { return Ok(()) };
                let _ = journal.send((serde_json::from_str(&text)?, seats.clone()));
            }
        }
    }
}

async fn commit(
    mut database: PgConnection,
    mut moves: UnboundedReceiver<(Move, Seats)>,
) -> anyhow::Result<()> {
    let mut batch = Vec::new();
    while moves.recv_many(&mut batch, 1_024).await > 0 {
        let moves = || batch.iter().map(|(played, _)| played);
        sqlx::query("INSERT INTO relayed SELECT * FROM unnest($1::text[], $2::int4[], $3::text[])")
            .bind(moves().map(|played| played.game.as_str()).collect::<Vec<_>>())
            .bind(moves().map(|played| played.ply.cast_signed()).collect::<Vec<_>>())
            .bind(moves().map(|played| String::from(played.cell)).collect::<Vec<_>>())
            .execute(&mut database)
            .await?;
        for (Move { game, ply, cell }, seats) in batch.drain(..) {
            let frame = Utf8Bytes::from(serde_json::to_string(&ServerMessage::Moved {
                game,
                seq: ply + 1,
                ply: ply as usize,
                cell,
                remaining_ms: Some(ByColor { black: 180_000, white: 180_000 }),
                running: Some(Color::at_ply(ply as usize + 1)),
            })?);
            seats.lock().iter().for_each(|outbox| drop(outbox.send(frame.clone())));
        }
    }
    Ok(())
}
