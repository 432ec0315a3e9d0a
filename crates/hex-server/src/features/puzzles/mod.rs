//! Puzzles whose solutions the solver has proven. `docs/study.md` is the manual.

mod catalogue;
mod solving;
mod state;
pub mod training;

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
            .get("/api/v1/puzzles", training::list, "The puzzles, and the caller's progress")
            .get("/api/v1/puzzles/today", training::today_only, "The same without the list")
            .get("/api/v1/puzzles/next", training::next, "The puzzle that fits the caller best")
            .get("/api/v1/puzzles/{puzzle}", catalogue::show, "A puzzle")
            .post("/api/v1/puzzles/{puzzle}/moves", solving::play, "Judge a move in it")
            .post("/api/v1/puzzles/{puzzle}/hint", solving::hint, "A winning move in it")
    }
}
