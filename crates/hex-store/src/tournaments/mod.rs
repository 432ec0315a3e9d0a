//! Tournaments. Every change takes the event's row first and raises its `version`, so changes take turns.

mod chat;
mod entries;
mod events;
mod pairings;
mod steps;

pub use chat::{EventLine, EventSpeaker};
pub use entries::{Entered, Entry, PastEntry};
pub use events::EventRow;
pub use pairings::{CorrectionRow, PairingRow};
pub use steps::{NewPairing, Step};
