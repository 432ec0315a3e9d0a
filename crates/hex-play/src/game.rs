use std::time::{Duration, Instant};

use hex_core::{ByColor, Cell, Color};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::attendance::Attendance;
use crate::lag::LagQuota;
use crate::{
    Change, Command, Decision, Entry, Event, GameRules, History, Outcome, Presence, Reason, Record,
    Refusal, Setup,
};

/// A game: its stored history, and the clocks and attendance that live only in memory.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) history: History,
    pub(crate) bot: Option<Color>,
    pub(crate) rules: GameRules,
    pub(crate) attendance: Attendance,
    pub(crate) lag: ByColor<LagQuota>,
    /// When the last event was committed, or the game restored.
    pub(crate) turn_started: Instant,
    /// For a restored game, how long the turn had already lasted. It counts toward abandonment, and
    /// in correspondence toward the clock.
    pub(crate) idle_before_turn: Duration,
    suspended: bool,
    /// Whether it waits while its person plays someone else.
    pub(crate) held: bool,
    /// No time is charged to a player before this.
    holiday_ends: ByColor<Option<Instant>>,
}

/// Why a game's time stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Pause {
    /// The database is away, so no move can be stored.
    Database,
    /// The site is back from an outage, and the mover is not yet.
    Reconnecting,
    /// It is against a bot, and its player is in a game with a person.
    OtherGame,
    /// It is by correspondence, and the mover is on holiday.
    Holiday,
}

impl Game {
    /// A game that has just been created.
    pub fn start(setup: &Setup, now: Instant) -> Game {
        Game::build(setup, History::new(setup.clock), false, now)
    }

    /// The same, with other rules than the usual ones for its origin.
    pub fn start_with(setup: &Setup, rules: GameRules, now: Instant) -> Game {
        Game::build(setup, History::with_rules(setup.clock, rules), false, now)
    }

    /// The same for one that starts with stones or moves on its board.
    pub fn start_from(record: &Record, now: Instant) -> Game {
        Game::build(&record.setup, record.history.clone(), false, now)
    }

    /// A game read back from storage. The turn in progress starts afresh, so that an outage costs
    /// nobody any time; in correspondence it goes on from the record's `idle`.
    pub fn restore(record: &Record, now: Instant) -> Game {
        let game = Game::build(
            &record.setup,
            record.history.clone(),
            !record.setup.is_correspondence(),
            now,
        );
        Game { idle_before_turn: record.idle, ..game }
    }

    fn build(setup: &Setup, history: History, after_outage: bool, now: Instant) -> Game {
        let rules = setup.rules(&history);
        let mut attendance = Attendance::new(!rules.waits_for_players, after_outage, now);
        if let Some(bot) = setup.bot() {
            attendance.set(bot, Presence::Looking, now);
        }
        Game {
            holiday_ends: history.holidays().map(|left| (!left.is_zero()).then(|| now + left)),
            history,
            bot: setup.bot(),
            rules,
            attendance,
            lag: ByColor::default(),
            turn_started: now,
            idle_before_turn: Duration::ZERO,
            suspended: false,
            held: false,
        }
    }

    /// What `color`'s command, received at `now`, leads to. If time had already ended the game,
    /// the change is that ending instead.
    pub fn decide(
        &self,
        color: Color,
        command: Command,
        now: Instant,
    ) -> Result<Decision, Refusal> {
        if let Command::Move { ply, cell, seq, .. } = command {
            if self.history.taken_back_since(seq) {
                return Err(Refusal::TakenBack);
            }
            let played = self.history.position().moves().get(ply);
            if played == Some(&cell) && Color::at_ply(ply) == color {
                return Ok(Decision::Repeat(ply));
            }
        }
        self.check_in_play()?;
        if let Some(ending) = self.expire(now) {
            return Ok(Decision::Change(ending));
        }
        let change = match command {
            Command::Move { ply, cell, lag, .. } => self.play(color, ply, cell, lag, now)?,
            Command::Resign => {
                self.end(Outcome::win(color.opponent(), Reason::Resignation), Some(color), now)
            }
            Command::Abort if !self.rules.abortable => return Err(Refusal::NotAbortable),
            Command::Abort if self.history.under_way() => return Err(Refusal::TooLateToAbort),
            Command::Abort => self.end(Outcome::ABORTED, Some(color), now),
            Command::ClaimWin => match self.claim_at(color) {
                None => return Err(Refusal::NothingToClaim),
                Some(at) if now < at => return Err(Refusal::ClaimTooEarly(at - now)),
                Some(_) => self.end(Outcome::win(color, Reason::Abandonment), Some(color), now),
            },
            Command::Undo { seq } => self.undo(color, seq)?,
            Command::AskTakeback => self.change([self.ask_takeback(color)?]),
            Command::AcceptTakeback => self.change([self.accept_takeback(color)?]),
            Command::CancelTakeback => self.change([self.cancel_takeback()?]),
            Command::GiveTime => self.change([self.give_time(color)?]),
        };
        Ok(Decision::Change(change))
    }

    /// The ending with no result that the site gives a game whose tournament no longer needs it. A rated
    /// game that is under way has none, since that would let an organiser change a rating.
    pub fn call_off(&self, now: Instant) -> Result<Option<Change>, Refusal> {
        self.check_in_play()?;
        Ok((!self.rules.rated || !self.history.under_way())
            .then(|| self.end(Outcome::ABORTED, None, now)))
    }

    /// Takes in a change that was committed at `now`, which is when the next turn begins.
    ///
    /// # Panics
    /// If the change was not decided from this very state.
    pub fn apply(&mut self, change: &Change, now: Instant) {
        for &entry in &change.entries {
            if let Event::Moved { .. } = entry.event {
                let mover = self.to_move();
                self.lag[mover].spend(change.refund);
                self.attendance.saw(mover, now);
            }
            self.history.push(entry).expect("a change follows the state that it was decided from");
        }
        if !change.entries.iter().all(|entry| entry.event.is_courtesy()) {
            self.turn_started = now;
            self.idle_before_turn = Duration::ZERO;
        }
    }

    /// Notes that a player has come, gone or looked away.
    pub fn set_presence(&mut self, color: Color, presence: Presence, now: Instant) {
        if self.bot != Some(color) {
            self.attendance.set(color, presence, now);
        }
    }

    /// Treats each absent player as if the site had just had an outage, since they may be cut off by
    /// a fault of the site's. It changes nothing for a player who is present.
    pub fn excuse_absent(&mut self, now: Instant) {
        if self.per_move().is_none() {
            self.attendance.excuse_absent(now);
        }
    }

    /// Stops the clocks of a game against a bot while its player is in another. Afterwards the turn
    /// starts afresh, and waits for them as it does after an outage.
    pub fn set_held(&mut self, held: bool, now: Instant) {
        if std::mem::replace(&mut self.held, held) && !held {
            self.turn_started = now;
            self.attendance.excuse_absent(now);
        }
    }

    /// What the game allows.
    pub fn rules(&self) -> GameRules {
        self.rules
    }

    /// Stops time and refuses commands. The way on is to [restore](Game::restore) the game.
    pub fn suspend(&mut self) {
        self.suspended = true;
    }

    /// Whether `color` may ask the engine for a move.
    pub fn check_hint(&self, color: Color) -> Result<(), Refusal> {
        self.check_in_play()?;
        self.practice_bot().ok_or(Refusal::NotABotGame)?;
        self.check_turn(color)
    }

    /// The moves and the result.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Whether the game waits for its bot to move.
    pub fn awaits_bot(&self) -> bool {
        self.in_play() && self.bot == Some(self.to_move())
    }

    /// Whether a player follows the game.
    pub fn is_present(&self, color: Color) -> bool {
        self.attendance.away_since(color).is_none()
    }

    /// Why the game is held up, if it is.
    pub fn pause(&self, now: Instant) -> Option<Pause> {
        if self.history.outcome().is_some() {
            None
        } else if self.suspended {
            Some(Pause::Database)
        } else if self.held {
            Some(Pause::OtherGame)
        } else if self.holiday_ends[self.to_move()].is_some_and(|end| now < end) {
            Some(Pause::Holiday)
        } else {
            let timed = self.clocks_started() || self.abort_at().is_some();
            let awaited = now < self.attendance.charged_from(self.to_move());
            (timed && awaited).then_some(Pause::Reconnecting)
        }
    }

    /// Whose clock is ticking.
    pub fn running(&self, now: Instant) -> Option<Color> {
        let ticking = self.in_play() && self.clocks_started() && self.pause(now).is_none();
        ticking.then(|| self.to_move())
    }

    /// Both clocks at `now`.
    pub fn remaining(&self, now: Instant) -> Option<ByColor<Duration>> {
        let mut remaining = self.history.remaining()?;
        let resting = self.clocks_started() && self.pause(now) == Some(Pause::Holiday);
        if let Some(mover) = self.running(now).or(resting.then(|| self.to_move())) {
            remaining[mover] = whole_ms(remaining[mover].saturating_sub(self.elapsed(now)));
        }
        Some(remaining)
    }

    fn play(
        &self,
        color: Color,
        ply: usize,
        cell: Cell,
        lag: Duration,
        now: Instant,
    ) -> Result<Change, Refusal> {
        let position = self.history.position();
        if ply >= position.ply() {
            self.check_turn(color)?;
        }
        if ply != position.ply() {
            return Err(Refusal::WrongPly(position.ply()));
        }
        let mut board = position.board().clone();
        board.place(color, cell).map_err(Refusal::Place)?;

        let mut remaining = self.history.remaining().map(|remaining| remaining[color]);
        let mut refund = Duration::ZERO;
        if let (Some(clock), Some(before)) = (self.history.clock(), remaining)
            && self.clocks_started()
        {
            refund = lag.min(self.lag[color].allowance()).min(self.elapsed(now));
            let left = before.saturating_sub(self.elapsed(now) - refund);
            if left.is_zero() && self.bot != Some(color) {
                return Ok(self.end(
                    Outcome::win(color.opponent(), Reason::Timeout),
                    Some(color),
                    now,
                ));
            }
            remaining = Some(clock.after_move(whole_ms(left)));
        }

        let ending = board.winner().map(|winner| Event::Ended {
            outcome: Outcome::win(winner, Reason::Connection),
            remaining: self.history.remaining().map(|remaining| remaining[color.opponent()]),
        });
        let events = [Event::Moved { cell, remaining }].into_iter().chain(ending);
        Ok(Change { refund, ..self.change(events) })
    }

    fn undo(&self, color: Color, seq: Option<u32>) -> Result<Change, Refusal> {
        self.practice_bot().ok_or(Refusal::NotABotGame)?;
        if self.history.taken_back_since(seq) {
            return Err(Refusal::TakenBack);
        }
        Ok(self.change([self.take_back(color)?]))
    }

    pub(crate) fn end(&self, outcome: Outcome, asker: Option<Color>, now: Instant) -> Change {
        let remaining = self.remaining(now).map(|remaining| remaining[self.to_move()]);
        Change {
            blame: self.blame(outcome, asker),
            ..self.change([Event::Ended { outcome, remaining }])
        }
    }

    fn change(&self, events: impl IntoIterator<Item = Event>) -> Change {
        let numbered = (self.history.seq() + 1..).zip(events);
        let entries = numbered.map(|(seq, event)| Entry { seq, event }).collect();
        Change { entries, blame: None, refund: Duration::ZERO }
    }

    fn check_in_play(&self) -> Result<(), Refusal> {
        match self.history.outcome() {
            Some(_) => Err(Refusal::Finished),
            None if self.suspended => Err(Refusal::Suspended),
            None => Ok(()),
        }
    }

    fn check_turn(&self, color: Color) -> Result<(), Refusal> {
        let mover = self.to_move();
        if color == mover { Ok(()) } else { Err(Refusal::NotYourTurn(mover)) }
    }

    pub(crate) fn practice_bot(&self) -> Option<Color> {
        self.bot.filter(|_| self.rules.practice)
    }

    pub(crate) fn in_play(&self) -> bool {
        self.check_in_play().is_ok()
    }

    pub(crate) fn to_move(&self) -> Color {
        self.history.position().to_move()
    }

    pub(crate) fn clocks_started(&self) -> bool {
        self.history.clock().is_some() && self.history.under_way()
    }

    /// From when the turn in progress counts against the mover.
    pub(crate) fn charged_from(&self) -> Instant {
        let from = self.turn_started.max(self.attendance.charged_from(self.to_move()));
        self.holiday_ends[self.to_move()].map_or(from, |end| from.max(end))
    }

    fn elapsed(&self, now: Instant) -> Duration {
        let turn = now.saturating_duration_since(self.charged_from()) + self.spent_before();
        if self.held { Duration::ZERO } else { turn }
    }

    /// The time for each move, if this is correspondence.
    pub(crate) fn per_move(&self) -> Option<Duration> {
        self.history.clock()?.per_move()
    }

    /// What the turn had cost the mover when the game was restored.
    pub(crate) fn spent_before(&self) -> Duration {
        self.per_move().map_or(Duration::ZERO, |_| self.idle_before_turn)
    }
}

/// Clocks are stored in milliseconds, and must read the same after a restart.
fn whole_ms(time: Duration) -> Duration {
    Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000)
}
