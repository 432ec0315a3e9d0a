//! What passes between a tab and its remote tab, which acts for it on another node.

use std::hash::Hash;
use std::time::Duration;

use hex_play::{GameId, PlayerId};
use serde::{Deserialize, Serialize};

use crate::cluster::NodeMessage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TabId(pub(super) u64);

/// From a tab to its remote tab.
#[derive(Serialize, Deserialize)]
pub struct ToRemoteTab(pub TabDetails, pub TabCommand);

/// What a remote tab knows of its tab.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct TabDetails {
    pub player: PlayerId,
    /// Its id on the node that holds its socket.
    pub tab: TabId,
    pub key: Option<u64>,
    pub visible: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum TabCommand {
    /// A client's message as it came, and the socket's last round trip.
    Handle { text: String, lag: Duration },
    /// Follows a game that the tab has started.
    Follow(GameId),
    /// Asks for [`Following`]. Like every command, it brings the tab's visibility up to date.
    Report,
    /// The socket has closed, by the site's doing or not.
    Close { evicted: bool },
}

/// For the tab's socket.
#[derive(Serialize, Deserialize)]
pub struct Frame {
    pub player: PlayerId,
    pub tab: TabId,
    pub text: String,
}

/// The games that a remote tab follows, and their last events.
#[derive(Serialize, Deserialize)]
pub struct Following {
    pub player: PlayerId,
    pub tab: TabId,
    pub games: Vec<(GameId, u32)>,
}

/// A remote tab has been closed, so its tab has to connect again.
#[derive(Serialize, Deserialize)]
pub struct Dismissed {
    pub player: PlayerId,
    pub tab: TabId,
}

impl NodeMessage for ToRemoteTab {
    const NAME: &'static str = "Order";
}

impl NodeMessage for Frame {
    const NAME: &'static str = "Frame";
}

impl NodeMessage for Following {
    const NAME: &'static str = "Following";
}

impl NodeMessage for Dismissed {
    const NAME: &'static str = "Dismissed";
}
