//! A position that a game starts from, in place of the empty board.

use hex_core::{Cell, Color, MoveError, Position, Size};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Stones on the standard board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
#[schemars(rename = "StartingStones")]
#[ts(rename = "StartingStones")]
pub struct Stones {
    /// Black's.
    pub black: Vec<Cell>,
    /// White's.
    pub white: Vec<Cell>,
}

/// Stones, and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct StartPosition {
    /// What is on the board.
    #[serde(flatten)]
    pub stones: Stones,
    /// Who plays first.
    pub to_move: Color,
}

/// Why a game cannot start from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    /// A stone does not fit, or a side has connected.
    #[error("In that position, {0}.")]
    Illegal(#[from] MoveError),
    /// White is to move, and Black has no stone.
    #[error("Black moves first, so White can be to move only once Black has a stone.")]
    WhiteFirst,
}

impl Stones {
    /// Those that were there before a position's first move, unless there were none.
    pub fn of(position: &Position) -> Option<Stones> {
        let [black, white] = Color::ALL.map(|side| {
            position.stones().iter().filter(|stone| stone.0 == side).map(|stone| stone.1).collect()
        });
        (!position.stones().is_empty()).then_some(Stones { black, white })
    }

    /// A game with these stones and no move yet.
    pub fn position(&self) -> Result<Position, MoveError> {
        let stones = [(Color::Black, &self.black), (Color::White, &self.white)];
        let stones = stones
            .into_iter()
            .flat_map(|(color, cells)| cells.iter().map(move |&cell| (color, cell)));
        Ok(Position::with_stones(Size::STANDARD, stones.collect())?)
    }
}

impl StartPosition {
    /// Black always has the first move. So if White is to move, Black's last stone counts as that move.
    pub fn position(&self) -> Result<Position, StartError> {
        let mut stones = self.stones.clone();
        let first_move = (self.to_move == Color::White)
            .then(|| stones.black.pop().ok_or(StartError::WhiteFirst))
            .transpose()?;
        let mut position = stones.position()?;
        first_move.map(|cell| position.play(cell)).transpose()?;
        position.winner().map_or(Ok(position), |_| Err(MoveError::GameOver.into()))
    }
}
