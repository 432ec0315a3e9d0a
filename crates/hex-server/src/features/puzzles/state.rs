use std::collections::HashMap;
use std::sync::Arc;

use hex_core::Cell;
use parking_lot::Mutex;

use crate::engine::{Embargo, SearchPool};
use crate::platform::Database;

pub struct Puzzles {
    pub db: Arc<Database>,
    pub pool: Arc<SearchPool>,
    pub embargo: Arc<Embargo>,
    /// Rulings by the moves that led to them. An attempt repeats all but its last move.
    pub rulings: Mutex<HashMap<Vec<Cell>, hex_engine::puzzle::Ruling>>,
}
