//! A Hex engine with eight levels.
//!
//! ```
//! use std::time::Duration;
//!
//! use hex_core::{Position, Size};
//! use hex_engine::{Engine, Level};
//!
//! let mut position = Position::new(Size::STANDARD);
//! let cell = Engine::new(7).choose(&position, Level::ALL[2], Duration::from_secs(1));
//! position.play(cell.expect("the game is not over"))?;
//! # Ok::<(), hex_core::MoveError>(())
//! ```

pub mod agreement;
mod analysis;
mod assessment;
pub mod book;
mod engine;
mod grid;
mod level;
mod level_styles;
mod limit;
mod network;
mod program;
pub mod puzzle;
pub mod reason;
pub mod review;
mod rollout;
mod search;
mod solver;
mod strength;
mod style;
pub mod training;

pub use analysis::Analysis;
pub use assessment::{Assessment, Choice};
pub use engine::{Effort, Engine, Turn};
pub use level::Level;
pub use level_styles::{LevelStyles, ParseLevelStylesError};
pub use network::{Network, NetworkError};
pub use program::Program;
pub use solver::{Decision, Explanation, Link, LinkKind, Solver, explain};
pub use strength::{ParseStrengthError, Strength};
pub use style::{Glance, Style};
