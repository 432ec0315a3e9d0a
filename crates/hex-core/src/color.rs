use std::fmt;
use std::ops::{Index, IndexMut};

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema, ts_rs::TS)
)]
#[cfg_attr(feature = "wire", serde(rename_all = "lowercase"))]
pub enum Color {
    /// Moves first, and joins the top and bottom edges.
    Black,
    /// Joins the left and right edges.
    White,
}

impl Color {
    /// Both colours, in the order of play.
    pub const ALL: [Color; 2] = [Color::Black, Color::White];

    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Color {
        match self {
            Color::Black => Color::White,
            Color::White => Color::Black,
        }
    }

    /// Who moves when `ply` stones are on the board.
    pub const fn at_ply(ply: usize) -> Color {
        if ply.is_multiple_of(2) { Color::Black } else { Color::White }
    }

    /// `"black"` or `"white"`.
    pub const fn name(self) -> &'static str {
        match self {
            Color::Black => "black",
            Color::White => "white",
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema, ts_rs::TS)
)]
#[cfg_attr(feature = "wire", schemars(rename = "ByColor_{T}"))]
pub struct ByColor<T> {
    /// Black's value.
    pub black: T,
    /// White's value.
    pub white: T,
}

impl<T> ByColor<T> {
    /// Asks `value` for each side's value.
    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> Self {
        ByColor { black: value(Color::Black), white: value(Color::White) }
    }

    /// Gives `own` to `color` and `other` to its opponent.
    pub fn from_side(color: Color, own: T, other: T) -> Self {
        match color {
            Color::Black => ByColor { black: own, white: other },
            Color::White => ByColor { black: other, white: own },
        }
    }

    /// Converts both values.
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> ByColor<U> {
        ByColor { black: convert(self.black), white: convert(self.white) }
    }

    /// The first side, Black before White, whose value passes `test`.
    pub fn find(&self, mut test: impl FnMut(&T) -> bool) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| test(&self[color]))
    }

    /// Black's value, then White's.
    pub fn values(&self) -> impl Iterator<Item = &T> {
        [&self.black, &self.white].into_iter()
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        match color {
            Color::Black => &self.black,
            Color::White => &self.white,
        }
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        match color {
            Color::Black => &mut self.black,
            Color::White => &mut self.white,
        }
    }
}
