//! The vocabulary of these tests: a game, its journal, and a time that moves only when told to.

use std::time::{Duration, Instant, SystemTime};

use hex_core::{ByColor, Color};
use hex_play::*;

pub const BLITZ: Option<Clock> = Some(Clock::Fischer { initial: 180, increment: 2 });
/// Black's column a against White's column b, one move short of Black's win at a11.
pub const BLACK_ABOUT_TO_WIN: &str =
    "a1 b1 a2 b2 a3 b3 a4 b4 a5 b5 a6 b6 a7 b7 a8 b8 a9 b9 a10 b10";

pub struct Table {
    pub setup: Setup,
    pub game: Game,
    pub journal: Vec<Entry>,
    pub blame: Option<(Color, Offence)>,
    pub now: Instant,
    last_event: Instant,
}

pub fn player_id(number: u128) -> PlayerId {
    PlayerId(uuid::Uuid::from_u128(number))
}

pub fn move_at(ply: usize, cell: &str) -> Command {
    Command::Move { ply, cell: cell.parse().unwrap(), seq: None, lag: Duration::ZERO }
}

impl Table {
    /// Nobody has arrived yet. In a bot game the bot is White.
    pub fn empty(origin: Origin, clock: Option<Clock>) -> Table {
        let players = ByColor::from_fn(|color| {
            let is_bot = origin == Origin::Bot && color == Color::White;
            Player {
                id: player_id(color as u128),
                name: color.to_string(),
                kind: if is_bot { PlayerKind::Bot } else { PlayerKind::Guest },
                rating: None,
                provisional: None,
                level: is_bot.then_some(1),
            }
        });
        let id = "222222222222".parse().unwrap();
        let setup = Setup {
            id,
            players,
            clock,
            origin,
            stakes: None,
            private: false,
            score: ByColor::default(),
            started_at: SystemTime::UNIX_EPOCH,
        };
        let now = Instant::now();
        Table {
            game: Game::start(&setup, now),
            setup,
            journal: Vec::new(),
            blame: None,
            now,
            last_event: now,
        }
    }

    pub fn seated(origin: Origin, clock: Option<Clock>) -> Table {
        let mut table = Table::empty(origin, clock);
        table.arrive(Color::Black);
        table.arrive(Color::White);
        table
    }

    /// Two people, after `moves`.
    pub fn after(clock: Option<Clock>, moves: &str) -> Table {
        let mut table = Table::seated(Origin::Queue, clock);
        table.play(moves);
        table
    }

    pub fn arrive(&mut self, color: Color) {
        self.game.set_presence(color, Presence::Looking, self.now);
    }

    pub fn leave(&mut self, color: Color) {
        self.game.set_presence(color, Presence::Away, self.now);
    }

    pub fn send(&mut self, color: Color, command: Command) -> Result<Decision, Refusal> {
        let decision = self.game.decide(color, command, self.now)?;
        if let Decision::Change(change) = &decision {
            self.commit(change);
        }
        Ok(decision)
    }

    pub fn play(&mut self, moves: &str) {
        for cell in moves.split_whitespace() {
            let ply = self.ply();
            self.send(Color::at_ply(ply), move_at(ply, cell)).unwrap();
        }
    }

    /// Lets time pass, waking the game only when it asks, as its actor does.
    pub fn wait(&mut self, time: Duration) {
        let until = self.now + time;
        while let Some(wake_at) = self.game.wake_at(self.now).filter(|&at| at <= until) {
            self.now = self.now.max(wake_at);
            if let Some(ending) = self.game.expire(self.now) {
                self.commit(&ending);
            }
        }
        self.now = until;
    }

    pub fn wait_secs(&mut self, seconds: u64) {
        self.wait(Duration::from_secs(seconds));
    }

    /// The site is down for `outage`, then rebuilds the game from its journal.
    pub fn restart_after(&mut self, outage: Duration) {
        self.now += outage;
        let mut history = History::new(self.setup.clock);
        self.journal.iter().for_each(|&entry| history.push(entry).unwrap());
        let idle = self.now - self.last_event;
        let record = Record { setup: self.setup.clone(), history, idle, rematch: None };
        self.game = Game::restore(&record, self.now);
    }

    pub fn ply(&self) -> usize {
        self.game.history().position().ply()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.history().outcome()
    }

    /// Black's and White's milliseconds.
    pub fn clocks(&self) -> (u128, u128) {
        let remaining = self.game.remaining(self.now).unwrap();
        (remaining.black.as_millis(), remaining.white.as_millis())
    }

    fn commit(&mut self, change: &Change) {
        self.journal.extend(&change.entries);
        self.game.apply(change, self.now);
        self.blame = change.blame;
        if !change.entries.iter().all(|entry| entry.event.is_courtesy()) {
            self.last_event = self.now;
        }
    }
}
