use std::time::Duration;

use hex_core::{Cell, Color, PlaceError};

use crate::{Entry, Offence};

/// What a player asks of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Place a stone.
    Move {
        /// The number of stones that the player saw.
        ply: usize,
        /// Where.
        cell: Cell,
        /// The last event that the player saw, if they say.
        seq: Option<u32>,
        /// The player's round trip, as the server measured it.
        lag: Duration,
    },
    /// Give up.
    Resign,
    /// Call the game off before both have moved.
    Abort,
    /// Take the win from an opponent who has left.
    ClaimWin,
    /// Against a bot, take back one's last move and any reply to it.
    Undo {
        /// The last event that the player saw, so that a repeat undoes nothing more.
        seq: Option<u32>,
    },
    /// Ask the opponent to let one's last move be taken back.
    AskTakeback,
    /// Let the opponent's last move, and any reply to it, be taken back.
    AcceptTakeback,
    /// Decline the opponent's request, or withdraw one's own.
    CancelTakeback,
    /// Add to the opponent's clock.
    GiveTime,
}

/// The answer to a command that is not refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Store this, then apply it.
    Change(Change),
    /// The move at this ply was sent again. Acknowledge it again and change nothing.
    Repeat(usize),
}

/// Events that must be stored together or not at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// One entry, or a winning move and the ending.
    pub entries: Vec<Entry>,
    /// Who spoilt the game, if this change ends one from the queue badly.
    pub blame: Option<(Color, Offence)>,
    /// The lag that the move was refunded.
    pub(crate) refund: Duration,
}

/// Why a command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The game has a result.
    #[error("This game is over.")]
    Finished,
    /// The other side is to move.
    #[error("It is not your turn: {0} is to move.")]
    NotYourTurn(Color),
    /// The move names another ply than the current one.
    #[error("That move was made for another position: the board holds {0} stones.")]
    WrongPly(usize),
    /// The command was sent before a takeback.
    #[error("That was sent before a move was taken back.")]
    TakenBack,
    /// The cell cannot take a stone.
    #[error("{0}.")]
    Place(PlaceError),
    /// Both players have moved.
    #[error("Both players have moved, so the game cannot be aborted. You can resign.")]
    TooLateToAbort,
    /// The game's rules allow no abort.
    #[error("This game cannot be aborted. You can resign.")]
    NotAbortable,
    /// There is no win to claim in this game now.
    #[error("A win can be claimed only in a timed game under way, from an opponent who has left.")]
    NothingToClaim,
    /// The opponent has not been gone for long enough.
    #[error("Your opponent has {} more seconds to come back.", .0.as_secs() + 1)]
    ClaimTooEarly(Duration),
    /// The command is for games against a bot.
    #[error("That is only for games against the computer.")]
    NotABotGame,
    /// The player has no move on the board.
    #[error("You have no move to take back.")]
    NothingToUndo,
    /// The game is ranked, or against the computer.
    #[error("That is only for unranked games, and not against the computer.")]
    NoCourtesies,
    /// A request is open, or the player has made theirs in this position.
    #[error("A takeback has been asked for already in this position.")]
    TakebackAsked,
    /// There is no request to answer.
    #[error("No takeback is waiting for your answer.")]
    NoTakebackAsked,
    /// The game is untimed, or the opponent has all the time that gifts can add.
    #[error("Your opponent cannot be given more time.")]
    EnoughTime,
    /// Nothing can be stored just now.
    #[error("The game is paused while the site's database is away. No time is lost.")]
    Suspended,
}
