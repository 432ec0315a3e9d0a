//! Game records as Hex players bring them, and as other programs read them.
//!
//! [`read`] tells the format and the encoding from the bytes. It gives the whole record or an
//! error that names the line or move, and never leaves a move out.
//!
//! ```
//! let golem = hex_record::read(b"(;SZ[11];W[cb];B[swap];W[ff])", 1)?;
//! assert_eq!(golem.position.white, ["b3".parse()?]);
//! assert_eq!(golem.record.move_list()?, "c2 swap f6");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod encoding;
mod error;
mod link;
mod list;
mod reading;
mod record;
mod replay;
mod sgf;

pub use error::{Problem, RecordError};
pub use reading::{Format, Note, Reading, read};
pub use record::{Action, Cause, Ending, Info, Move, Node, Placement, Record};
pub use replay::Stones;

/// The largest input.
pub const MAX_BYTES: usize = 1024 * 1024;
/// How deeply variations may nest. Some editors nest every move, and a board has at most 361.
pub const MAX_DEPTH: usize = 500;
/// The most moves and other nodes in one game, with all its variations.
pub const MAX_NODES: usize = 20_000;
/// The most stones that one game may set up or clear.
pub const MAX_PLACEMENTS: usize = 20_000;
