use std::ops::RangeInclusive;

use hex_core::Size;
use serde::{Deserialize, Serialize};

use crate::grid::Point;

/// The sides of the boards on which a game can be played. Its cells and plies are stored as bytes.
pub const SIDES: RangeInclusive<u8> = 5..=15;

/// A finished game of self-play, with what the search thought along the way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub(super) side: u8,
    /// Cells by [`Size::index_of`]. The last move is the first to connect.
    pub(super) moves: Vec<u8>,
    /// In order of ply. Random opening moves and the moves of a decided game have none.
    pub(super) lessons: Vec<Lesson>,
}

/// A game as it is stored without a size, which means the standard board.
#[derive(Deserialize)]
pub struct StandardGame(Vec<u8>, Vec<Lesson>);

impl From<StandardGame> for Game {
    fn from(StandardGame(moves, lessons): StandardGame) -> Game {
        Game { moves, lessons, ..Game::default() }
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Size::STANDARD)
    }
}

/// A search's verdict on one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Lesson {
    pub(super) ply: u8,
    /// From −1 to 1, for the side to move.
    pub(super) value: f32,
    /// Cells, with shares of `u16::MAX`. Negligible shares are left out.
    pub(super) policy: Vec<(u8, u16)>,
}

impl Game {
    pub(super) fn new(size: Size) -> Game {
        Game { side: size.get(), moves: Vec::new(), lessons: Vec::new() }
    }

    /// The size of its board.
    ///
    /// # Panics
    /// If the game is not [sound](Game::is_sound).
    pub fn size(&self) -> Size {
        Size::new(self.side.into()).expect("the game is sound")
    }

    /// The number of positions that the game teaches.
    pub fn lessons(&self) -> usize {
        self.lessons.len()
    }

    pub(super) fn push_move(&mut self, point: Point) {
        self.moves.push(self.index_of(point));
    }

    /// Adds a lesson about the position after the moves so far. The shares add up to 1.
    pub(super) fn push_lesson(&mut self, value: f32, shares: Vec<(Point, f32)>) {
        let policy = shares
            .into_iter()
            .filter(|&(_, share)| share >= 0.001)
            .map(|(point, share)| (self.index_of(point), (share * f32::from(u16::MAX)) as u16))
            .collect();
        self.lessons.push(Lesson { ply: self.moves.len() as u8, value, policy });
    }

    fn index_of(&self, point: Point) -> u8 {
        self.size().index_of(point.cell()).expect("moves lie on the board") as u8
    }
}
