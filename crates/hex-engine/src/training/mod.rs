//! What `hex-lab` needs to train a network: games, and the samples drawn from them.
//!
//! This module follows the needs of the lab, and may change in any release.

mod game;
mod sample;
mod self_play;
mod speed;

pub use game::Game;
pub use self_play::SelfPlay;
pub use speed::{evaluate_all, search_all};
