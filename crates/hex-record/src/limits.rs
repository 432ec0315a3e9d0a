//! How large a record may be.

use crate::error::{Problem, RecordError};

/// The largest input.
pub const MAX_BYTES: usize = 1024 * 1024;
/// How deeply variations may nest. Some editors nest every move, and a board has at most 361.
pub const MAX_DEPTH: usize = 500;
/// The most moves and other nodes in one game, with all its variations.
pub const MAX_NODES: usize = 20_000;
/// The most stones that one game may set up or clear.
pub const MAX_PLACEMENTS: usize = 20_000;

impl RecordError {
    /// The refusal of an input longer than [`MAX_BYTES`].
    pub fn too_many_bytes() -> RecordError {
        Problem::TooLarge.because(format!("A record can be at most 1 MB ({MAX_BYTES} bytes)."))
    }
}
