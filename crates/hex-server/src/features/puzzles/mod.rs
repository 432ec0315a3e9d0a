//! Puzzles whose solutions the solver has proven. `docs/study.md` is the manual.

pub mod solving;
mod state;

use std::sync::Arc;

use parking_lot::Mutex;

use crate::features::{Feature, Services};
use crate::platform::{Platform, Routes};

pub use state::Puzzles;

impl Feature for Puzzles {
    fn start(Platform { db, .. }: Platform, Services { pool, embargo, .. }: Services) -> Arc<Self> {
        Arc::new(Puzzles { db, pool, embargo, rulings: Mutex::default() })
    }

    fn routes() -> Routes<Arc<Self>> {
        Routes::new()
            .get("/api/v1/puzzles", solving::list, "The puzzles, and the caller's progress")
            .get("/api/v1/puzzles/{puzzle}", solving::show, "A puzzle")
            .post("/api/v1/puzzles/{puzzle}/moves", solving::play, "Judge a move in it")
            .post("/api/v1/puzzles/{puzzle}/hint", solving::hint, "A winning move in it")
    }
}
