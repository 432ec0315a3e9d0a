//! Game records as Hex players bring them, and as other programs read them.
//!
//! [`read`] tells the format and the encoding from the bytes. It gives the whole record or an
//! error that names the line or move, and never leaves a move out. [`parse`] does the same, with an
//! error that can be translated.
//!
//! ```
//! let golem = hex_record::read(b"(;SZ[11];W[cb];B[swap];W[ff])", 1)?;
//! assert_eq!(golem.position.white, ["b3".parse()?]);
//! assert_eq!(golem.record.move_list()?, "c2 swap-pieces f6");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draft;
mod encoding;
mod error;
mod limits;
mod link;
mod list;
mod note;
mod properties;
mod reading;
mod reason;
mod record;
mod refusal;
mod replay;
mod sgf;

pub use draft::Format;
pub use encoding::decode as decode_text;
pub use error::{Problem, RecordError};
pub use limits::{MAX_BYTES, MAX_DEPTH, MAX_NODES, MAX_PLACEMENTS, MAX_PROPERTY_BYTES};
pub use note::Note;
pub use properties::Properties;
pub use reading::{Reading, parse, read};
pub use reason::Reason;
pub use record::{Action, Cause, Ending, Info, Move, Node, Placement, Record};
pub use refusal::Refusal;
pub use replay::Stones;
