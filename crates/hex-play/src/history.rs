use std::time::Duration;

use hex_core::{ByColor, Cell, Color, Position, Size};

use crate::{Clock, GameRules, Outcome};

/// Something that happened in a game and is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The side to move placed a stone.
    Moved {
        /// Where.
        cell: Cell,
        /// The mover's time afterwards, increment included, in whole milliseconds.
        remaining: Option<Duration>,
    },
    /// Moves were undone, and the clocks went back with them.
    TookBack {
        /// The number of stones that stay.
        ply: usize,
    },
    /// A takeback was asked for, or the request was declined or withdrawn.
    AskedTakeback {
        /// Who asks now.
        by: Option<Color>,
    },
    /// A player added to their opponent's clock.
    GaveTime {
        /// The opponent.
        to: Color,
        /// How much.
        time: Duration,
    },
    /// The game ended.
    Ended {
        /// How.
        outcome: Outcome,
        /// The time that the side to move had left.
        remaining: Option<Duration>,
    },
}

impl Event {
    /// Whether it leaves the position as it is, and the turn running.
    pub fn is_courtesy(self) -> bool {
        matches!(self, Event::AskedTakeback { .. } | Event::GaveTime { .. })
    }
}

/// An event and its place in the game's journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Counts from 1 and never goes back, even after a takeback.
    pub seq: u32,
    /// What happened.
    pub event: Event,
}

/// What is kept about a move beside its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// The event that played it.
    pub seq: u32,
    /// The mover's time afterwards.
    pub remaining: Option<Duration>,
}

/// An entry that cannot follow the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("event {0} does not follow from the events before it")]
pub struct CorruptHistory(pub u32);

/// The durable part of a game: what its events add up to.
#[derive(Clone, Debug)]
pub struct History {
    clock: Option<Clock>,
    rules: Option<GameRules>,
    position: Position,
    /// One for each move of `position`.
    stamps: Vec<Stamp>,
    seq: u32,
    last_takeback: u32,
    takeback_asked_by: Option<Color>,
    /// Who has asked for a takeback in this position.
    asked: ByColor<bool>,
    /// The time given to each side since its last stamp.
    gifts: ByColor<Duration>,
    outcome: Option<Outcome>,
    remaining_at_end: Option<Duration>,
    /// How much of each player's holiday lay ahead when the game was read.
    holidays: ByColor<Duration>,
}

impl History {
    /// A game in which nothing has happened.
    pub fn new(clock: Option<Clock>) -> History {
        History {
            clock,
            rules: None,
            position: Position::new(Size::STANDARD),
            stamps: Vec::new(),
            seq: 0,
            last_takeback: 0,
            takeback_asked_by: None,
            asked: ByColor::default(),
            gifts: ByColor::default(),
            outcome: None,
            remaining_at_end: None,
            holidays: ByColor::default(),
        }
    }

    /// The same for a game whose rules are given. Without them, it has the usual ones for its origin.
    pub fn with_rules(clock: Option<Clock>, rules: GameRules) -> History {
        History { rules: Some(rules), ..History::new(clock) }
    }

    /// The same game with `start`, which has no moves, in place of the empty board.
    #[must_use]
    pub fn starting_from(self, start: Position) -> History {
        History { position: start, ..self }
    }

    /// The same game, whose players' clocks stand still for this long from now.
    #[must_use]
    pub fn with_holidays(self, holidays: ByColor<Duration>) -> History {
        History { holidays, ..self }
    }

    pub(crate) fn holidays(&self) -> ByColor<Duration> {
        self.holidays
    }

    pub(crate) fn rules(&self) -> Option<GameRules> {
        self.rules
    }

    /// Adds the next entry. Its `seq` may skip those of moves that were taken back and compacted away.
    pub fn push(&mut self, Entry { seq, event }: Entry) -> Result<(), CorruptHistory> {
        if seq <= self.seq || self.outcome.is_some() {
            return Err(CorruptHistory(seq));
        }
        match event {
            Event::Moved { cell, remaining } => {
                self.position.play(cell).or(Err(CorruptHistory(seq)))?;
                self.stamps.push(Stamp { seq, remaining });
                self.gifts[self.position.to_move().opponent()] = Duration::ZERO;
            }
            Event::TookBack { ply } => {
                self.position.truncate(ply);
                self.stamps.truncate(ply);
                self.last_takeback = seq;
                self.gifts = ByColor::default();
            }
            Event::AskedTakeback { by } => {
                self.takeback_asked_by = by;
                by.inspect(|&by| self.asked[by] = true);
            }
            Event::GaveTime { to, time } => self.gifts[to] += time,
            Event::Ended { outcome, remaining } => {
                self.outcome = Some(outcome);
                self.remaining_at_end = remaining;
                // `remaining` holds the mover's.
                self.gifts[self.position.to_move()] = Duration::ZERO;
            }
        }
        if !event.is_courtesy() {
            (self.takeback_asked_by, self.asked) = Default::default();
        }
        self.seq = seq;
        Ok(())
    }

    /// The game's clock, unless it is untimed.
    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    /// The board and the moves that stand.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// A stamp for each move that stands.
    pub fn stamps(&self) -> &[Stamp] {
        &self.stamps
    }

    /// The number of events so far.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Both clocks as the turn at `ply` began.
    pub fn remaining_at(&self, ply: usize) -> Option<ByColor<Duration>> {
        let initial = self.clock?.initial_time();
        let mut remaining = ByColor::from_fn(|_| initial);
        for (index, stamp) in self.stamps.iter().enumerate().take(ply).skip(ply.saturating_sub(2)) {
            remaining[Color::at_ply(index)] = stamp.remaining?;
        }
        Some(remaining)
    }

    /// Both clocks as the last event left them.
    pub fn remaining(&self) -> Option<ByColor<Duration>> {
        let stamped = self.remaining_at(self.position.ply())?;
        let mut remaining = ByColor::from_fn(|color| stamped[color] + self.gifts[color]);
        if let Some(at_end) = self.remaining_at_end {
            remaining[self.position.to_move()] = at_end;
        }
        Some(remaining)
    }

    /// The time that a side has been given since its last move.
    pub fn gift_to(&self, color: Color) -> Duration {
        self.gifts[color]
    }

    /// Whether both players have moved. From then on the clocks run and the game cannot be aborted.
    pub fn under_way(&self) -> bool {
        self.position.ply() >= 2
    }

    /// Who is waiting for an answer to their request for a takeback. A move ends it.
    pub fn takeback_asked_by(&self) -> Option<Color> {
        self.takeback_asked_by
    }

    pub(crate) fn has_asked(&self, color: Color) -> bool {
        self.asked[color]
    }

    /// Whether a command sent by someone who had seen `seq` events predates a takeback.
    pub(crate) fn taken_back_since(&self, seq: Option<u32>) -> bool {
        seq.is_some_and(|seq| seq < self.last_takeback)
    }
}
