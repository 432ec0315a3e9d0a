//! The club's settings and its people's roles. Each act of an admin is logged in its own transaction.

mod activity;
mod log;
mod roles;
mod site;

pub use activity::{ActiveDay, Footprint};
pub use log::AdminLogRow;
pub use roles::{MemberRow, Role, Roles};
pub use site::{AnnouncementRow, ClubChange, ClubRow};
