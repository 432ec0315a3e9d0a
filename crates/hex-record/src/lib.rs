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

mod draft;
mod encoding;
mod error;
mod limits;
mod link;
mod list;
mod reading;
mod record;
mod replay;
mod sgf;

pub use draft::{Format, Note};
pub use error::{Problem, RecordError};
pub use limits::{MAX_BYTES, MAX_DEPTH, MAX_NODES, MAX_PLACEMENTS};
pub use reading::{Reading, read};
pub use record::{Action, Cause, Ending, Info, Move, Node, Placement, Record};
pub use replay::Stones;
