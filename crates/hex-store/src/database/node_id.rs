use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// Names one run of a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct NodeId(pub Uuid);
