//! Ranked play: ratings, and who meets whom with which colour. `docs/ranked.md` has the reasons.

pub mod advantage;
pub mod elo;
pub mod matching;
pub mod standing;
