//! Games that are played, one after another, until a run is over.

use std::time::Duration;

use anyhow::Context;
use hex_core::{Position, Size};
use hex_play::{Clock, ColorChoice, GameId};
use hex_protocol::{ClientMessage, ServerMessage};
use rand::seq::IteratorRandom;
use tokio::time::{Instant, interval_at, sleep};

use crate::player::Player;

const THINK: Duration = Duration::from_secs(1);
/// Players arrive over this long, and nothing is timed before they all have.
const ARRIVAL: Duration = Duration::from_secs(3);
const CLOCK: Option<Clock> = Some(Clock::QUICK_MATCH[0]);

pub struct Run<'a> {
    http: reqwest::Client,
    address: &'a str,
    timed_from: Instant,
    ends_at: Instant,
}

impl<'a> Run<'a> {
    pub fn new(address: &'a str, length: Duration) -> Run<'a> {
        let timed_from = Instant::now() + ARRIVAL;
        Run { http: reqwest::Client::new(), address, timed_from, ends_at: timed_from + length }
    }

    /// The time from sending each move until the opponent has it.
    pub async fn between_people(&self) -> anyhow::Result<Vec<Duration>> {
        let mut players = [self.arrive().await?, Player::join(&self.http, self.address).await?];
        let (mut waits, mut turns) = (Vec::new(), interval_at(Instant::now() + THINK, THINK));
        while Instant::now() < self.ends_at {
            players[0]
                .send(ClientMessage::CreateInvite { color: ColorChoice::Black, clock: CLOCK })
                .await?;
            let code = players[0].wait(|message| match message {
                ServerMessage::InviteCreated { code } => Some(code.to_string()),
                _ => None,
            });
            let code = code.await?;
            players[1].send(ClientMessage::AcceptInvite { code }).await?;
            players[0].started().await?;
            let (game, mut position) = (players[1].started().await?, Position::new(Size::STANDARD));
            while position.winner().is_none() && turns.tick().await < self.ends_at {
                let (ply, sent_at) = (position.ply(), Instant::now());
                play_anywhere(&mut players[ply % 2], game, &mut position).await?;
                players[1 - ply % 2].moved(ply).await?;
                waits.extend(self.time_since(sent_at));
            }
            leave(&mut players[0], game, &position).await?;
        }
        Ok(waits)
    }

    /// The time from sending each move until the bot's reply.
    pub async fn against_bot(&self, level: u8) -> anyhow::Result<Vec<Duration>> {
        let (mut player, mut waits) = (self.arrive().await?, Vec::new());
        while Instant::now() < self.ends_at {
            player
                .send(ClientMessage::PlayBot {
                    level: level.into(),
                    color: ColorChoice::Black,
                    clock: CLOCK,
                })
                .await?;
            let (game, mut position) = (player.started().await?, Position::new(Size::STANDARD));
            while position.winner().is_none() && Instant::now() < self.ends_at {
                sleep(THINK).await;
                let sent_at = Instant::now();
                play_anywhere(&mut player, game, &mut position).await?;
                if position.winner().is_none() {
                    position.play(player.moved(position.ply()).await?)?;
                    waits.extend(self.time_since(sent_at));
                }
            }
            leave(&mut player, game, &position).await?;
        }
        Ok(waits)
    }

    async fn arrive(&self) -> anyhow::Result<Player> {
        sleep(ARRIVAL.mul_f64(rand::random())).await;
        Player::join(&self.http, self.address).await
    }

    fn time_since(&self, sent_at: Instant) -> Option<Duration> {
        (sent_at >= self.timed_from).then(|| sent_at.elapsed())
    }
}

async fn play_anywhere(
    player: &mut Player,
    game: GameId,
    position: &mut Position,
) -> anyhow::Result<()> {
    let cell =
        position.board().empty_cells().choose(&mut rand::rng()).context("the board is full")?;
    let (game, ply) = (game.to_string(), position.ply());
    position.play(cell)?;
    player.send(ClientMessage::Move { game, ply, cell: cell.to_string(), seq: None }).await
}

/// Resigns a game that the end of the run cut short, and waits for the result.
async fn leave(player: &mut Player, game: GameId, position: &Position) -> anyhow::Result<()> {
    if position.winner().is_none() {
        player.send(ClientMessage::Resign { game: game.to_string() }).await?;
    }
    player.wait(|message| matches!(message, ServerMessage::GameOver { .. }).then_some(())).await?;
    player.send(ClientMessage::Unwatch { game: game.to_string() }).await
}
