//! A client that behaves as the page does: it seeks, plays, resends, and reconnects by itself.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use hex_core::{Cell, Color, Size};
use hex_play::{Clock, GameId, PlayerId};
use hex_protocol::{ClientMessage, ErrorCode, Game, ServerMessage};
use parking_lot::Mutex;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use serde_json::json;
use tokio::time::{interval, sleep, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::ledger::Ledger;
use crate::harness::Link;

pub const INCREMENT: u32 = 10;
const CLOCK: Clock = Clock::Fischer { initial: 600, increment: INCREMENT };
const THINK: Duration = Duration::from_millis(40);
const RESEND_AFTER: Duration = Duration::from_millis(300);
const DEAD_AFTER: Duration = Duration::from_secs(4);

pub struct Player {
    pub number: usize,
    pub id: PlayerId,
    pub cookie: String,
    pub ranked: bool,
    pub link: Arc<Link>,
    pub ledger: Arc<Mutex<Ledger>>,
    pub rng: StdRng,
    pub seat: Seat,
}

#[derive(Default)]
pub struct Seat {
    game: Option<GameId>,
    /// Unknown until the first snapshot.
    color: Option<Color>,
    moves: Vec<Cell>,
    turn_seen_at: Option<Instant>,
    /// What is sent again until it has its effect.
    pending: Option<ClientMessage>,
    seeking: bool,
    /// A seek has been sent and not answered, so a game may yet come of it.
    asked: bool,
}

impl Player {
    /// Plays until the ledger closes and its last game is over.
    pub async fn run(mut self) {
        while self.visit().await.is_none() {
            sleep(THINK * 2).await;
        }
    }

    /// One socket's life. `None` if it broke.
    async fn visit(&mut self) -> Option<()> {
        let mut request =
            format!("ws://{}/ws?tab=1", self.link.address).into_client_request().unwrap();
        request.headers_mut().insert("cookie", self.cookie.parse().unwrap());
        let connecting = tokio_tungstenite::connect_async_with_config(request, None, true);
        let (mut socket, _) = timeout(DEAD_AFTER, connecting).await.ok()?.ok()?;
        let (mut ticks, mut heard_at, mut sent_at) =
            (interval(THINK), Instant::now(), Instant::now());
        let (mut greeted, mut in_step) = (false, false);
        loop {
            let outgoing = tokio::select! {
                frame = socket.next() => {
                    let Message::Text(text) = frame?.ok()? else { continue };
                    let message = serde_json::from_value(crate::harness::read_frame(&text)).unwrap();
                    heard_at = Instant::now();
                    greeted |= matches!(message, ServerMessage::Hello { .. });
                    if !self.hear(message, &mut in_step) {
                        continue;
                    }
                    self.next_request(in_step)
                }
                _ = ticks.tick() => {
                    (heard_at.elapsed() < DEAD_AFTER).then_some(())?;
                    let fresh = in_step && self.think();
                    if !greeted || !fresh && sent_at.elapsed() < RESEND_AFTER {
                        continue;
                    }
                    self.next_request(in_step)
                }
            };
            let Some(outgoing) = outgoing else { return Some(()) };
            sent_at = Instant::now();
            self.seat.asked |= matches!(outgoing, ClientMessage::Seek { .. });
            socket.send(Message::text(serde_json::to_string(&outgoing).unwrap())).await.ok()?;
            if let ClientMessage::Move { game, ply, .. } = outgoing {
                // This is refused without the database, which shows when the move had been read.
                let receipt = json!({"type": "receipt", "game": game, "request_id": ply});
                socket.send(Message::text(receipt.to_string())).await.ok()?;
            }
        }
    }

    /// `None` when there is nothing more to do.
    fn next_request(&self, in_step: bool) -> Option<ClientMessage> {
        let closing = self.ledger.lock().closing;
        Some(match self.seat.game {
            Some(game) if !in_step => {
                ClientMessage::Watch { game: game.to_string(), preview: None }
            }
            Some(_) => self.seat.pending.clone().unwrap_or(ClientMessage::Ping),
            None if self.seat.seeking && closing => {
                ClientMessage::CancelSeek { ranked: None, clock: None }
            }
            None if self.seat.seeking || self.seat.asked && closing => ClientMessage::Ping,
            None if closing => return None,
            None => ClientMessage::Seek { ranked: self.ranked, clock: Some(CLOCK) },
        })
    }

    /// Takes in a message. True if it calls for a request at once.
    fn hear(&mut self, message: ServerMessage, in_step: &mut bool) -> bool {
        let (ledger, seat) = (&mut *self.ledger.lock(), &mut self.seat);
        use ServerMessage::{Error, Hello, Seeking};
        if let Error { error, reference } = &message
            && error.code == ErrorCode::UnknownType
        {
            let game = reference.game.as_ref().unwrap().parse().unwrap();
            let ply = serde_json::from_value(reference.request_id.clone().unwrap()).unwrap();
            ledger.turn(game, ply).read_by.get_or_insert_with(Instant::now);
            return false;
        }
        seat.asked &= !matches!(message, Hello { .. } | Seeking { .. } | Error { .. });
        match message {
            ServerMessage::Hello { games, .. } => {
                (seat.game, seat.seeking) = (seat.game.or(games.first().copied()), false);
                return true;
            }
            ServerMessage::GameStarted { game, .. } | ServerMessage::GameListed { game, .. }
                if seat.game.is_none()
                    && ledger.games.get(&game).is_none_or(|told| told.result.is_none()) =>
            {
                (*seat, *in_step) = (Seat { game: Some(game), ..Seat::default() }, false);
            }
            ServerMessage::Seeking { clocks, ranked_clocks } => {
                seat.seeking = !(clocks.is_empty() && ranked_clocks.is_empty());
            }
            ServerMessage::Heartbeat { .. } if seat.seeking => ledger.progress[self.number] += 1,
            ServerMessage::Game { game } if Some(game.id) == seat.game => {
                // A snapshot that nobody asked for follows a reload.
                ledger.turn(game.id, game.moves.len()).paused |= std::mem::replace(in_step, true);
                seat.color =
                    Some(if game.black.id == self.id { Color::Black } else { Color::White });
                seat.take_snapshot(&game, ledger);
            }
            ServerMessage::Moved { game, ply, cell, remaining_ms, .. } => {
                ledger.hear_move(game, ply, cell);
                ledger.turn(game, ply).remaining_ms =
                    remaining_ms.map(|both| both[Color::at_ply(ply)]);
                if Some(game) == seat.game && *in_step && ply >= seat.moves.len() {
                    if ply > seat.moves.len() {
                        ledger
                            .complaints
                            .push(format!("a move before ply {ply} of {game} was not told"));
                    }
                    seat.moves.push(cell);
                    (seat.pending, seat.turn_seen_at) = (None, Some(Instant::now()));
                    ledger.progress[self.number] += 1;
                }
            }
            ServerMessage::GameOver { game, result, rating_change, .. } => {
                ledger.hear_result(game, (result, rating_change));
                if Some(game) == seat.game {
                    *seat = Seat::default();
                    return true;
                }
            }
            ServerMessage::GameStatus { game, status }
                if status.paused.is_some() && Some(game) == seat.game =>
            {
                ledger.turn(game, seat.moves.len()).paused = true;
            }
            ServerMessage::Error { error, .. } => {
                use ErrorCode::*;
                if !matches!(error.code, Unavailable | AlreadyPlaying | GameFinished) {
                    ledger
                        .complaints
                        .push(format!("a fair request was refused: {}", error.message));
                }
            }
            _ => {}
        }
        false
    }

    /// Chooses a move if it is this player's turn. True if it did.
    fn think(&mut self) -> bool {
        let (ply, seat) = (self.seat.moves.len(), &mut self.seat);
        let (Some(game), Some(seen_at)) = (seat.game, seat.turn_seen_at) else { return false };
        // Black works down column a, which White leaves alone, so most games end in a connection.
        let empty = || Size::STANDARD.cells().filter(|cell| !seat.moves.contains(cell));
        let Some(onward) = empty().find(|cell| cell.column() == 0) else { return false };
        if seat.pending.is_some() || seat.color != Some(Color::at_ply(ply)) {
            return false;
        }
        let elsewhere = empty().filter(|cell| cell.column() > 0).choose(&mut self.rng);
        let cell =
            elsewhere.filter(|_| ply % 2 == 1 || self.rng.random_bool(0.2)).unwrap_or(onward);
        if ply >= 2 && self.rng.random_ratio(1, 60) {
            seat.pending = Some(ClientMessage::Resign { game: game.to_string() });
            return true;
        }
        seat.pending = Some(ClientMessage::Move {
            game: game.to_string(),
            ply,
            cell: cell.to_string(),
            seq: None,
        });

        let mut ledger = self.ledger.lock();
        let turn = ledger.turn(game, ply);
        turn.sent = Some((Instant::now(), seen_at.elapsed()));
        let clock_runs = ply >= 2 && !turn.paused;
        if let Some((damage, report)) = ledger.mishap.take_if(|_| clock_runs) {
            self.link.damage(damage);
            let _ = report.send((self.link.clone(), game, ply));
        }
        true
    }
}

impl Seat {
    fn take_snapshot(&mut self, game: &Game, ledger: &mut Ledger) {
        if !game.moves.starts_with(&self.moves) {
            ledger.complaints.push(format!(
                "a move of {} was lost: {:?} became {:?}",
                game.id, self.moves, game.moves
            ));
        }
        (0..).zip(&game.moves).for_each(|(ply, &cell)| ledger.hear_move(game.id, ply, cell));
        if game.moves != self.moves || self.turn_seen_at.is_none() {
            (self.moves, self.pending, self.turn_seen_at) =
                (game.moves.clone(), None, Some(Instant::now()));
        }
        ledger.turn(game.id, self.moves.len()).paused |= game.status.paused.is_some();
        if let Some(result) = game.result {
            ledger.hear_result(game.id, (result, game.rating_change));
            *self = Seat::default();
        }
    }
}
