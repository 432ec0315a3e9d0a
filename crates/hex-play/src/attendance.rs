use std::time::Instant;

use hex_core::{ByColor, Color};

use crate::OUTAGE_GRACE;

/// How near to the board a player is, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Presence {
    /// No socket of theirs follows the game.
    Away,
    /// The game is open only in a hidden tab.
    Background,
    /// The game is on their screen.
    Looking,
}

/// Who is at the board, and since when. None of it is stored: an outage starts it afresh.
#[derive(Clone, Debug)]
pub(crate) struct Attendance {
    seats: ByColor<Seat>,
    /// When both players were first looking at once.
    met_at: Option<Instant>,
}

#[derive(Clone, Copy, Debug)]
struct Seat {
    presence: Presence,
    last_seen: Instant,
    /// No time is charged before this. After an outage it is the end of the grace period, until the
    /// player comes back sooner.
    charged_from: Instant,
}

impl Attendance {
    pub(crate) fn new(met: bool, after_outage: bool, now: Instant) -> Attendance {
        let charged_from = if after_outage { now + OUTAGE_GRACE } else { now };
        let seat = Seat { presence: Presence::Away, last_seen: now, charged_from };
        Attendance { seats: ByColor::from_fn(|_| seat), met_at: met.then_some(now) }
    }

    pub(crate) fn set(&mut self, color: Color, presence: Presence, now: Instant) {
        if presence.max(self.seats[color].presence) > Presence::Away {
            self.saw(color, now);
        }
        self.seats[color].presence = presence;
        if self.seats.values().all(|seat| seat.presence == Presence::Looking) {
            self.met_at.get_or_insert(now);
        }
    }

    /// Notes a sign of life, such as a move from a socket that does not follow the game.
    pub(crate) fn saw(&mut self, color: Color, now: Instant) {
        let seat = &mut self.seats[color];
        seat.last_seen = now;
        seat.charged_from = seat.charged_from.min(now);
    }

    pub(crate) fn excuse_absent(&mut self, now: Instant) {
        for color in Color::ALL {
            let seat = &mut self.seats[color];
            if seat.presence == Presence::Away {
                (seat.last_seen, seat.charged_from) = (now, now + OUTAGE_GRACE);
            }
        }
    }

    pub(crate) fn away_since(&self, color: Color) -> Option<Instant> {
        let seat = self.seats[color];
        (seat.presence == Presence::Away).then_some(seat.last_seen)
    }

    pub(crate) fn charged_from(&self, color: Color) -> Instant {
        self.seats[color].charged_from
    }

    /// Whether the player has been seen since the last outage, if there was one.
    pub(crate) fn is_back(&self, color: Color) -> bool {
        self.seats[color].charged_from <= self.seats[color].last_seen
    }

    pub(crate) fn met_at(&self) -> Option<Instant> {
        self.met_at
    }
}
