//! The threads on which the engine thinks, and the rule that it helps in no live game.

mod embargo;
pub mod pace;
mod pool;
mod queues;
mod sharing;
mod stored_claims;

pub use embargo::{Claim, Embargo};
pub use pool::{SearchPool, engine_busy, engine_failed};
pub use queues::Work;
pub use sharing::share_claims;
pub use stored_claims::{RankedPosition, StoredClaims};
