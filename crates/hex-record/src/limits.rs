//! How large a record may be.

use crate::error::RecordError;
use crate::reason::Reason;
use crate::refusal::Refusal;

/// The largest input.
pub const MAX_BYTES: usize = 1024 * 1024;
/// How deeply variations may nest. Some editors nest every move, and a board has at most 361.
pub const MAX_DEPTH: usize = 500;
/// The most moves and other nodes in one game, with all its variations.
pub const MAX_NODES: usize = 20_000;
/// The most stones that one game may set up or clear.
pub const MAX_PLACEMENTS: usize = 20_000;
/// The most bytes of other SGF properties in one game. A value counts with its name and brackets.
pub const MAX_PROPERTY_BYTES: usize = 256 * 1024;

impl Refusal {
    /// The refusal of an input longer than [`MAX_BYTES`].
    pub fn too_many_bytes() -> Refusal {
        Reason::TooManyBytes { most: MAX_BYTES }.into()
    }
}

impl RecordError {
    /// The refusal of an input longer than [`MAX_BYTES`].
    pub fn too_many_bytes() -> RecordError {
        Refusal::too_many_bytes().into()
    }
}

pub(crate) fn check_nodes(count: usize) -> Result<(), Reason> {
    if count > MAX_NODES { Err(Reason::TooManyMoves { most: MAX_NODES }) } else { Ok(()) }
}

pub(crate) fn check_placements(count: usize) -> Result<(), Reason> {
    let most = MAX_PLACEMENTS;
    if count > most { Err(Reason::TooManySetupStones { most }) } else { Ok(()) }
}
