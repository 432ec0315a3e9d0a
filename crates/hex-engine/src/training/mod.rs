//! What `hex-lab` needs to train a network and to time it: games, samples and workloads.
//!
//! This module follows the needs of the lab, and may change in any release.

mod game;
mod sample;
mod self_play;
mod speed;

pub use crate::network::Kernel;
pub use game::{Game, SIDES, StandardGame};
pub use self_play::SelfPlay;
pub use speed::{evaluate_all, search_all};
