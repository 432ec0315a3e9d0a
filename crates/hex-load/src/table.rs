//! Two players, and the game that they are playing.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use hex_core::{Cell, Position, Size};
use hex_play::{Clock, ColorChoice, GameId};
use hex_protocol::{ClientMessage, ServerMessage};

use crate::player::{Player, Site};

pub const CLOCK: Option<Clock> = Some(Clock::QUICK_MATCH[0]);
/// The moves that end the countdown to an abort.
pub const OPENING: usize = 2;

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

    /// Two newcomers who have played [`OPENING`] moves.
    pub async fn open(site: &Site) -> anyhow::Result<Table> {
        let mut table = Table::seat(&Venue::Site(site.clone())).await?;
        for _ in 0..OPENING {
            table.play_next().await?;
        }
        Ok(table)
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

    /// Plays the next cell of the board, row by row, which connects nobody before the last row.
    pub async fn play_next(&mut self) -> anyhow::Result<Duration> {
        self.play(Size::STANDARD.cell_at(self.position.ply()).context("the board is full")?).await
    }

    /// Answers the server's pings until `other_work` is done.
    pub async fn idle_until<T>(
        &mut self,
        other_work: impl Future<Output = T>,
    ) -> anyhow::Result<T> {
        let [black, white] = &mut self.players;
        let answer_pings = async |player: &mut Player| while player.read().await.is_some() {};
        tokio::select! {
            done = other_work => Ok(done),
            () = answer_pings(black) => anyhow::bail!("the site closed a socket"),
            () = answer_pings(white) => anyhow::bail!("the site closed a socket"),
        }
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
            position: None,
            ranked: None,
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
