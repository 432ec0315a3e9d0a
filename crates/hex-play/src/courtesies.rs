//! What opponents may do for each other in an unranked game: takebacks and gifts of time.

use hex_core::Color;

use crate::{Event, Game, Refusal};

/// Gifts stop once a clock stands this many of them above its start.
const MOST_GIFTS: u32 = 120;
const MOST_GIFTS_BY_CORRESPONDENCE: u32 = 7;

impl Game {
    pub(crate) fn ask_takeback(&self, color: Color) -> Result<Event, Refusal> {
        self.check_courteous()?;
        self.take_back(color)?;
        if self.history.takeback_asked_by().is_some() || self.history.has_asked(color) {
            return Err(Refusal::TakebackAsked);
        }
        Ok(Event::AskedTakeback { by: Some(color) })
    }

    pub(crate) fn accept_takeback(&self, color: Color) -> Result<Event, Refusal> {
        self.check_courteous()?;
        let asker = self.history.takeback_asked_by().filter(|&asker| asker != color);
        self.take_back(asker.ok_or(Refusal::NoTakebackAsked)?)
    }

    pub(crate) fn cancel_takeback(&self) -> Result<Event, Refusal> {
        self.check_courteous()?;
        self.history.takeback_asked_by().ok_or(Refusal::NoTakebackAsked)?;
        Ok(Event::AskedTakeback { by: None })
    }

    pub(crate) fn give_time(&self, color: Color) -> Result<Event, Refusal> {
        self.check_courteous()?;
        let (clock, remaining) =
            self.history.clock().zip(self.history.remaining()).ok_or(Refusal::EnoughTime)?;
        let most = clock.per_move().map_or(MOST_GIFTS, |_| MOST_GIFTS_BY_CORRESPONDENCE);
        let (to, time) = (color.opponent(), clock.gift());
        if remaining[to] >= clock.initial_time() + time * most {
            return Err(Refusal::EnoughTime);
        }
        Ok(Event::GaveTime { to, time })
    }

    /// Undoes `color`'s last move and any reply to it.
    pub(crate) fn take_back(&self, color: Color) -> Result<Event, Refusal> {
        let own_last = (0..self.history.position().ply()).rfind(|&ply| Color::at_ply(ply) == color);
        Ok(Event::TookBack { ply: own_last.ok_or(Refusal::NothingToUndo)? })
    }

    fn check_courteous(&self) -> Result<(), Refusal> {
        (self.rules.courtesies && self.bot.is_none()).then_some(()).ok_or(Refusal::NoCourtesies)
    }
}
