//! All of the Hex site's SQL, its move journal and its private Postgres cluster.

mod cluster;
mod columns;
mod error;
mod games;
mod invites;
mod journal;
mod players;
mod records;
mod store;

pub use cluster::{Cluster, ClusterError};
pub use error::{OpenError, StoreError};
pub use games::Obstacle;
pub use invites::{INVITE_LIFETIME, Invite};
pub use sqlx::postgres::PgConnectOptions;
pub use store::Store;
