//! Pairing and standings, as pure functions of an [`Event`]. `docs/tournaments.md` has the rules.

mod arena;
mod event;
mod history;
mod knockout;
mod round_robin;
mod rounds;
mod standings;
mod swiss;

pub use event::{Event, Format, Pairing, Verdict};
pub use rounds::Progress;
pub use standings::Standing;
