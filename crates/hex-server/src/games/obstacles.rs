//! Why a game could not start, in words.

use hex_play::PlayerId;
use hex_protocol::ErrorCode;
use hex_store::{MOST_GAMES, Obstacle};

use crate::platform::Error;

/// What to tell the player `asker` about an obstacle.
pub fn explain(obstacle: Obstacle, asker: PlayerId) -> Error {
    let (code, message) = match obstacle {
        Obstacle::Busy(player) if player == asker => (
            ErrorCode::AlreadyPlaying,
            "You are already in a game with someone. Finish that one first.",
        ),
        Obstacle::Busy(_) => (
            ErrorCode::OpponentBusy,
            "Your opponent is in another game. Try again when it is over.",
        ),
        Obstacle::Gone(player) if player == asker => {
            (ErrorCode::NotSignedIn, "You have been signed out.")
        }
        Obstacle::Gone(_) => (ErrorCode::OpponentGone, "Your opponent has left the site."),
        Obstacle::Full(player) if player == asker => {
            let message = format!("You have {MOST_GAMES} unfinished games. Finish one first.");
            return Error::new(ErrorCode::TooManyGames, message);
        }
        Obstacle::Full(_) => {
            (ErrorCode::OpponentBusy, "Your opponent has too many unfinished games.")
        }
        Obstacle::Blocked => (ErrorCode::Blocked, "One of you has blocked the other."),
        Obstacle::OutsideClass => {
            (ErrorCode::OutsideClass, "A pupil can play only their own class and the bots.")
        }
        Obstacle::InviteSpent => (ErrorCode::InviteUsed, "This invite has already been accepted."),
        Obstacle::RematchStarted => (ErrorCode::RematchStarted, "The rematch has already started."),
    };
    Error::new(code, message)
}
