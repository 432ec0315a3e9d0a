//! What nodes say to each other. Add to these types but change nothing in them: during an upgrade,
//! two releases talk.

use std::time::Duration;

use hex_play::{GameId, PlayerId};
use hex_protocol::LobbyCounts;
use hex_store::NodeId;
use serde::{Deserialize, Deserializer, Serialize};

use super::Notice;
use crate::sockets::TabId;

#[derive(Serialize, Deserialize)]
pub struct Envelope {
    pub from: NodeId,
    /// Goes up whenever the two start afresh.
    pub epoch: u64,
    /// Counts the sender's notes in this epoch, so that a lost one is noticed.
    pub number: u64,
    /// `None` if it is from a later release.
    #[serde(deserialize_with = "if_known")]
    pub note: Option<Note>,
}

/// A tab is named by its player and its id on the node that holds its socket.
#[derive(Clone, Serialize, Deserialize)]
pub enum Note {
    /// The sender is there. The queue's keeper adds the whole site's counts.
    Beat(Option<LobbyCounts>),
    /// For the keeper: who has come to the sender and who has gone.
    Visitors {
        came: Vec<PlayerId>,
        went: Vec<PlayerId>,
    },
    /// From a tab, for its stand-in.
    Order(Sender, Order),
    /// From a stand-in, for its tab's socket.
    Frame {
        player: PlayerId,
        tab: TabId,
        text: String,
    },
    /// A stand-in's answer to [`Order::Report`]: the games that it follows, and their last events.
    Following {
        player: PlayerId,
        tab: TabId,
        games: Vec<(GameId, u32)>,
    },
    /// A stand-in has been closed, so its tab has to connect again.
    Dismissed {
        player: PlayerId,
        tab: TabId,
    },
    Notice(Notice),
}

/// What a stand-in knows of its tab.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Sender {
    pub player: PlayerId,
    pub tab: TabId,
    pub key: Option<u64>,
    pub visible: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Order {
    /// A client's message as it came, and the socket's last round trip.
    Handle { text: String, lag: Duration },
    /// Follows a game that the tab has started.
    Follow(GameId),
    /// Asks for [`Note::Following`]. Like every order, it brings the tab's visibility up to date.
    Report,
    /// The socket has closed, by the site's doing or not.
    Close { evicted: bool },
}

fn if_known<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Note>, D::Error> {
    Ok(Note::deserialize(serde_json::Value::deserialize(deserializer)?).ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_from_a_later_release_is_skipped_without_leaving_a_gap() {
        let from = "00000000-0000-0000-0000-000000000000";
        let json = format!(r#"{{"from":"{from}","epoch":1,"number":7,"note":{{"Novel":[1]}}}}"#);
        let envelope: Envelope = serde_json::from_str(&json).unwrap();
        assert_eq!((envelope.number, envelope.note.is_none()), (7, true));
    }
}
