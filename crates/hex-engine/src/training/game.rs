use hex_core::Size;
use serde::{Deserialize, Serialize};

use crate::grid::Point;

/// Training plays on the site's board alone.
pub(super) const SIZE: Size = Size::STANDARD;

/// A finished game of self-play, with what the search thought along the way.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Game {
    /// Cells by [`Size::index_of`]. The last move is the first to connect.
    pub(super) moves: Vec<u8>,
    /// In order of ply. Random opening moves and the moves of a decided game have none.
    pub(super) lessons: Vec<Lesson>,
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
    /// The number of positions that the game teaches.
    pub fn lessons(&self) -> usize {
        self.lessons.len()
    }

    pub(super) fn push_move(&mut self, point: Point) {
        self.moves.push(index_of(point));
    }

    /// Adds a lesson about the position after the moves so far. The shares add up to 1.
    pub(super) fn push_lesson(&mut self, value: f32, shares: Vec<(Point, f32)>) {
        let policy = shares
            .into_iter()
            .filter(|&(_, share)| share >= 0.001)
            .map(|(point, share)| (index_of(point), (share * f32::from(u16::MAX)) as u16))
            .collect();
        self.lessons.push(Lesson { ply: self.moves.len() as u8, value, policy });
    }
}

fn index_of(point: Point) -> u8 {
    SIZE.index_of(point.cell()).expect("training moves lie on the standard board") as u8
}
