//! What several features need to know about players: the rules for names, and how others see them.

mod contacts;
pub mod guest_names;
pub mod name;
pub mod speech;

pub use contacts::contacts;
