use std::collections::HashMap;
use std::sync::Arc;

use hex_core::{Cell, Color, Size};
use parking_lot::Mutex;

use crate::engine::{Embargo, SearchPool};
use crate::platform::Database;

/// The size, the stones at the start, and the moves.
type PositionKey = (Size, Vec<(Color, Cell)>, Vec<Cell>);

pub struct Puzzles {
    pub db: Arc<Database>,
    pub pool: Arc<SearchPool>,
    pub embargo: Arc<Embargo>,
    /// Rulings by the moves that led to them. An attempt repeats all but its last move.
    pub rulings: Mutex<HashMap<PositionKey, hex_engine::puzzle::Ruling>>,
}
