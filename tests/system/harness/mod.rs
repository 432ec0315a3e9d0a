//! The vocabulary of these tests: a site, its guests, their tabs, and a game between two of them.

mod contract;
mod event;
mod hold;
mod nats;
mod proxy;
mod site;
mod tab;

use std::time::Duration;

pub use contract::read_frame;
pub use event::Event;
pub use hold::Hold;
pub use nats::Nats;
pub use proxy::{Damage, Link, ProxiedDatabase, Target};
use serde_json::{Value, json};
pub use site::{Answer, Guest, Site, command, server_command};
pub use tab::Tab;

/// Only a failing test ever waits this long.
const PATIENCE: Duration = Duration::from_secs(40);

pub const PASSWORD: &str = "quiet lantern moss";

/// Black's column a against White's column b. Black's last move wins.
pub const BLACK_WINS: &str = "a1 b1 a2 b2 a3 b3 a4 b4 a5 b5 a6 b6 a7 b7 a8 b8 a9 b9 a10 b10 a11";

pub fn clock(initial: u32, increment: u32) -> Value {
    json!({"initial": initial, "increment": increment})
}

pub fn days(days: u32) -> Value {
    json!({"days": days})
}

pub async fn soon<T>(what: &str, event: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, event)
        .await
        .unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// Asks again and again, for a change that sends no message.
pub async fn until(what: &str, mut check: impl AsyncFnMut() -> bool) {
    soon(what, async {
        let mut turns = tokio::time::interval(Duration::from_millis(20));
        while !check().await {
            turns.tick().await;
        }
    })
    .await;
}

/// Waits until the site has done all that follows the end of a game.
pub async fn settled(database: &mut sqlx::PgConnection) {
    let waiting = "SELECT FROM game_endings
                   UNION ALL SELECT FROM games WHERE winner IS NOT NULL AND NOT private AND NOT indexed";
    until("the endings to be handled", async || {
        sqlx::query(waiting).fetch_optional(&mut *database).await.unwrap().is_none()
    })
    .await;
}

pub struct Game {
    pub id: Value,
    pub black: Tab,
    pub white: Tab,
    pub ply: usize,
}

impl Game {
    /// Two new guests, who meet by invite.
    pub async fn start(site: &Site, clock: Value) -> Game {
        Game::between(site.tab().await, site.tab().await, clock).await
    }

    pub async fn between(mut black: Tab, mut white: Tab, clock: Value) -> Game {
        let code = black.invite("black", clock).await;
        white.send(json!({"type": "accept_invite", "code": code})).await;
        let id = black.started().await["id"].take();
        assert_eq!(white.started().await["id"], id);
        Game { id, black, white, ply: 0 }
    }

    pub fn path(&self) -> String {
        format!("/api/v1/games/{}", self.id.as_str().unwrap())
    }

    /// A message of this type about this game.
    pub fn says(&self, kind: &str) -> Value {
        json!({"type": kind, "game": self.id})
    }

    pub fn move_at(&self, ply: usize, cell: &str) -> Value {
        json!({"type": "move", "game": self.id, "ply": ply, "cell": cell})
    }

    /// Plays moves in turn, checks that both players see each, and returns the last `moved`.
    pub async fn play(&mut self, moves: &str) -> Value {
        let mut moved = Value::Null;
        for cell in moves.split_whitespace() {
            let message = self.move_at(self.ply, cell);
            [&mut self.black, &mut self.white][self.ply % 2].send(message).await;
            moved = self.black.next("moved").await;
            assert_eq!((&moved["ply"], &moved["cell"]), (&json!(self.ply), &json!(cell)));
            assert_eq!(self.white.next("moved").await, moved);
            self.ply += 1;
        }
        moved
    }

    /// The result, as both players are told it.
    pub async fn result(&mut self) -> Value {
        let mut over = self.black.next("game_over").await;
        assert_eq!(self.white.next("game_over").await, over);
        over["result"].take()
    }
}
