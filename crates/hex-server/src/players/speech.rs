//! What a player may say, in any chat.

use std::time::{Duration, Instant};

use hex_play::{Player, PlayerId};
use hex_protocol::ErrorCode;
use hex_protocol::chat::{self, ChatLine, PRESETS};

use crate::platform::{Counter, Error, Result, Throttle, one_line};

const LONGEST: usize = 300;

/// The line to store, if its author may say it.
pub fn check(typed: &str, muted_for: Duration, writes_freely: bool) -> Result<String> {
    let text = one_line(typed, LONGEST)?;
    if text.is_empty() {
        Err(Error::new(ErrorCode::InvalidMessage, "A chat message needs some text."))
    } else if !muted_for.is_zero() {
        let minutes = muted_for.as_secs().div_ceil(60);
        let left = match minutes {
            ..120 => format!("{minutes} min"),
            120..2_880 => format!("{} hours", minutes.div_ceil(60)),
            _ => format!("{} days", minutes.div_ceil(24 * 60)),
        };
        let message = format!("A moderator has muted you. You can chat again in {left}.");
        Err(Error::new(ErrorCode::Muted, message).with("minutes", minutes))
    } else if !writes_freely && !PRESETS.contains(&&*text) {
        let message = format!(
            "Guests and pupils, and those who play a pupil, can say only {} here.",
            PRESETS.join(" ")
        );
        Err(Error::new(ErrorCode::PresetsOnly, message))
    } else {
        Ok(text)
    }
}

/// Counts a line toward its author's rate.
pub fn charge(throttle: &Throttle, author: PlayerId) -> Result<()> {
    let too_fast =
        |_| Error::new(ErrorCode::ChatTooFast, "You are writing too quickly. Wait a few seconds.");
    throttle.charge(&[Counter::ChatLines(author)], Instant::now()).map_err(too_fast)
}

/// A line of a chat that has one room.
pub fn open_line(id: i64, from: Player, text: String) -> ChatLine {
    ChatLine { id, from, room: chat::Room::Spectators, text }
}
