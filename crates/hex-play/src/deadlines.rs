//! Every way in which time alone ends a game, or lets a player end it.

use std::time::{Duration, Instant};

use hex_core::Color;

use crate::{Change, Game, Outcome, Reason};

/// How long a player must be gone from a timed game before the opponent may claim the win.
pub const CLAIM_AFTER: Duration = Duration::from_secs(60);
/// How long after an outage of the site a clock waits for its player to come back.
pub const OUTAGE_GRACE: Duration = Duration::from_secs(60);
/// How long a game between people waits for an absent mover when no clock runs.
pub const ABANDON_AFTER: Duration = Duration::from_hours(24);
/// The same against a bot, where nobody is kept waiting.
pub const ABANDON_BOT_GAME_AFTER: Duration = Duration::from_hours(7 * 24);
/// However old the last move is, a player who was just here, or just locked out, has this long.
const ABANDON_NOTICE: Duration = Duration::from_hours(1);

impl Game {
    /// When the game will be aborted for want of a first move.
    pub fn abort_at(&self) -> Option<Instant> {
        let waiting = self.in_play() && !self.history.under_way() && self.practice_bot().is_none();
        if self.per_move().is_some() {
            return self.runs_out_at().filter(|_| waiting);
        }
        let met_at = self.attendance.met_at().filter(|_| waiting)?;
        Some(self.charged_from().max(met_at) + self.rules.first_move_within)
    }

    /// From when `color` may claim the win, if their opponent stays away.
    pub fn claim_at(&self, color: Color) -> Option<Instant> {
        let claimable = self.in_play()
            && self.clocks_started()
            && self.bot.is_none()
            && self.per_move().is_none();
        let left_at = self.attendance.away_since(color.opponent()).filter(|_| claimable)?;
        Some(left_at + CLAIM_AFTER)
    }

    /// The ending that time has brought by `now`, if any.
    pub fn expire(&self, now: Instant) -> Option<Change> {
        let (_, outcome) = self.deadline().filter(|&(at, _)| at <= now)?;
        Some(self.end(outcome, None, now))
    }

    /// When the game next changes unprompted: it [expires](Game::expire), or a pause runs out.
    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        let resume_at =
            self.pause(now).filter(|_| self.in_play() && !self.held).map(|_| self.charged_from());
        resume_at.or(self.deadline().map(|(at, _)| at))
    }

    /// When the mover's time would be used up.
    fn runs_out_at(&self) -> Option<Instant> {
        let remaining = self.history.remaining()?[self.to_move()];
        Some(self.charged_from() + remaining.saturating_sub(self.spent_before()))
    }

    fn deadline(&self) -> Option<(Instant, Outcome)> {
        let mover = self.to_move();
        // A bot is part of the site, so a wait for it is the site's delay and forfeits nothing.
        if !self.in_play() || self.held || self.bot == Some(mover) {
            return None;
        }
        if let Some(runs_out_at) = self.runs_out_at().filter(|_| self.clocks_started()) {
            // A move made in time may still be on its way.
            let flag_at = runs_out_at + self.lag[mover].allowance();
            return Some((flag_at, Outcome::win(mover.opponent(), Reason::Timeout)));
        }
        if let Some(abort_at) = self.abort_at() {
            return Some((abort_at, Outcome::ABORTED));
        }
        let patience = if self.bot.is_some() { ABANDON_BOT_GAME_AFTER } else { ABANDON_AFTER };
        let stale_at = self.turn_started + patience.saturating_sub(self.idle_before_turn);
        let outcome = if self.history.under_way() {
            Outcome::win(mover.opponent(), Reason::Abandonment)
        } else {
            Outcome::ABORTED
        };
        Some((stale_at.max(self.attendance.away_since(mover)? + ABANDON_NOTICE), outcome))
    }
}
