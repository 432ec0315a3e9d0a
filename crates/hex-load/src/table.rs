//! Two players, and the game that they are playing.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::ensure;
use hex_core::{Cell, Position, Size};
use hex_play::{Clock, ColorChoice, GameId};
use hex_protocol::{ClientMessage, ServerMessage};

use crate::player::{Player, Site};

pub const CLOCK: Option<Clock> = Some(Clock::QUICK_MATCH[0]);

/// Where games are played.
#[derive(Clone)]
pub enum Venue {
    Site(Site),
    /// Black's node and White's.
    Nodes([Site; 2]),
    /// It knows nothing of starts and endings: a new game is a new id.
    Relay(SocketAddr),
}

pub struct Table {
    /// Black, then White.
    pub players: [Player; 2],
    pub game: GameId,
    pub position: Position,
    on_site: bool,
}

impl Table {
    /// Two newcomers, with a game begun.
    pub async fn seat(venue: &Venue) -> anyhow::Result<Table> {
        let number = rand::random::<u64>().to_string();
        let join = async |seat: usize| match venue {
            Venue::Site(site) => site.join().await,
            Venue::Nodes(nodes) => nodes[seat].join().await,
            Venue::Relay(address) => Player::connect(*address, &number, String::new()).await,
        };
        let (mut players, on_site) =
            ([join(0).await?, join(1).await?], !matches!(venue, Venue::Relay(_)));
        let game = begin(&mut players, on_site).await?;
        Ok(Table { players, game, position: Position::new(Size::STANDARD), on_site })
    }

    /// Plays `cell`, and gives the time from sending it until the opponent had it.
    pub async fn play(&mut self, cell: Cell) -> anyhow::Result<Duration> {
        let ply = self.position.ply();
        self.position.play(cell)?;
        let sent_at = Instant::now();
        self.players[ply % 2].play(self.game, ply, cell).await?;
        let seen = self.players[1 - ply % 2].moved(ply).await?;
        let wait = sent_at.elapsed();
        let acknowledged = self.players[ply % 2].moved(ply).await?;
        ensure!([seen, acknowledged] == [cell; 2], "game {} shows another move", self.game);
        Ok(wait)
    }

    /// Resigns unless the game is won, and waits until both have the result.
    pub async fn end(&mut self) -> anyhow::Result<()> {
        if self.on_site {
            if self.position.winner().is_none() {
                self.players[0].send(ClientMessage::Resign { game: self.game.to_string() }).await?;
            }
            for player in &mut self.players {
                player.see_out(self.game).await?;
            }
        }
        Ok(())
    }

    pub async fn begin_another(&mut self) -> anyhow::Result<()> {
        self.game = begin(&mut self.players, self.on_site).await?;
        self.position = Position::new(Size::STANDARD);
        Ok(())
    }
}

async fn begin([black, white]: &mut [Player; 2], on_site: bool) -> anyhow::Result<GameId> {
    if !on_site {
        return Ok(GameId::random(&mut rand::rng()));
    }
    black
        .send(ClientMessage::CreateInvite {
            color: ColorChoice::Black,
            clock: CLOCK,
            private: None,
        })
        .await?;
    let code = black.wait(|message| match message {
        ServerMessage::InviteCreated { code } => Some(code.to_string()),
        _ => None,
    });
    white.send(ClientMessage::AcceptInvite { code: code.await? }).await?;
    black.started().await?;
    white.started().await
}

/// A random legal move in an unfinished game.
pub fn any_move(position: &Position) -> Cell {
    let size = position.board().size();
    let cells = std::iter::repeat_with(|| size.cell_at(rand::random_range(..size.area())));
    let mut empty = cells.flatten().filter(|&cell| position.board().stone(cell).is_none());
    empty.next().expect("the draws never run out")
}
