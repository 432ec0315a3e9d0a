//! Sockets, who is on them, and sending one message to many. It knows nothing of what they ask for.

mod connection;
mod lanes;
mod online_counts;
mod presence;
mod presence_events;
mod remote_messages;
mod remote_subscriptions;
mod remote_tabs;
mod requests;
mod room;
mod shared_room;
mod tab;
mod upgrade;
mod wire;

pub use presence::Presence;
pub use presence_events::{GuestRegistered, Sessions, SignOut, Tell};
pub use remote_messages::{TabCommand, TabId};
pub use remote_tabs::RemoteTabs;
pub use requests::{Handler, Request, TabClosed};
pub use room::Room;
pub use shared_room::SharedRoom;
pub use tab::{FollowedGame, Tab, encode};
pub use upgrade::socket_route;
#[cfg(test)]
pub use wire::Wire;
