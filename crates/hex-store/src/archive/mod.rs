//! The index of finished public games, which the search and the opening explorer read.

mod explorer;
mod indexing;
mod search;
mod terms;

pub use explorer::PlayedMove;
pub use search::Search;
pub use terms::Kind;
