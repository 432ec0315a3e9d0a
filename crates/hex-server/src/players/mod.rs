//! What several features need to know about players: their names, passwords, roles and chat, and how others see them.

mod contacts;
pub mod guest_names;
pub mod name;
pub mod own_puzzles;
pub mod password;
pub mod roles;
pub mod speech;

pub use contacts::contacts;
