//! Tournaments. Every change takes the event's row first and raises its `version`, so changes take turns.

mod entries;
mod events;
mod pairings;
mod steps;

pub use entries::{Entered, Entry, PastEntry};
pub use events::EventRow;
pub use pairings::{CorrectionRow, PairingRow};
pub use steps::{NewPairing, Step};
