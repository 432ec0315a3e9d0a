//! What only games at days a move have: conditional moves, holidays, and a rating of their own.

mod conditional;
mod holidays;
pub(crate) mod ratings;

pub use holidays::{HOLIDAYS_A_YEAR, Holidays};
pub use ratings::Rating;
