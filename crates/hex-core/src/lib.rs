//! The rules of Hex, with no I/O, no clock and no async.
//!
//! Black moves first and joins the top and bottom edges; White joins left and right. There is no
//! swap and no draw. A [`Board`] holds stones placed in any order, and a [`Position`] is a board
//! reached by taking turns.
//!
//! ```
//! use hex_core::{Color, Position, Size};
//!
//! let mut position = Position::new(Size::new(2)?);
//! for cell in ["b1", "a1", "a2"] {
//!     position.play(cell.parse()?)?;
//! }
//! assert_eq!(position.winner(), Some(Color::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cell;
mod color;
mod key;
mod position;
mod size;
mod union_find;

pub use board::{Board, PlaceError};
pub use cell::{Cell, ParseCellError};
pub use color::{ByColor, Color};
pub use key::PositionKey;
pub use position::{MoveError, Position};
pub use size::{Size, SizeError};
