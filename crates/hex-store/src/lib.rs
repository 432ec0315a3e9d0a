//! All of the Hex site's SQL, its move journal and its private Postgres cluster.

mod accounts;
mod backup;
mod cluster;
mod columns;
mod creation;
mod endings;
mod error;
mod invites;
mod journal;
mod ladder;
mod nodes;
mod players;
mod profiles;
mod records;
mod recovery;
mod schema;
mod store;
mod study;
mod sweeping;

pub use accounts::{Account, DELETED_NAME, NameClash, NewAccount, SecretHash};
pub use backup::{Backup, BackupError, Contents, Existing, Occupancy, back_up, restore};
pub use cluster::{Cluster, ClusterError};
pub use creation::{NewGame, Obstacle};
pub use error::{OpenError, StoreError};
pub use invites::{INVITE_LIFETIME, Invite};
pub use ladder::{ACTIVE_FOR, OPPONENTS_TO_ESTABLISH, Rung, Seeker};
pub use nodes::{Incumbent, LEASE, NodeId, RENEW_EVERY, Tenancy};
pub use profiles::{Career, HistoryFilter, Tally};
pub use recovery::EMAIL_LINK_LIFETIME;
pub use sqlx::postgres::{PgConnectOptions, PgConnection};
pub use store::Store;
pub use study::{PuzzleProgress, Review};
pub use sweeping::{SESSION_LIFETIME, Swept};
