//! Connections, the schema and the journal: what [`Store`](crate::Store) is built from.

pub(crate) mod checks;
pub(crate) mod columns;
pub(crate) mod connection;
pub(crate) mod hot_path;
pub(crate) mod journal;
pub(crate) mod node_id;
pub(crate) mod schema;
pub(crate) mod share;
pub(crate) mod upgrade;
