//! Players as a viewer sees them.

use hex_protocol::friends::{Contact, Relation};
use hex_store::Acquaintance;

use crate::realtime::Presence;

/// Someone who has blocked the viewer always seems to be away.
pub async fn contacts(presence: &Presence, found: Vec<Acquaintance>) -> Vec<Contact> {
    let online = presence.online(found.iter().map(|one| one.player.id).collect()).await;
    let contact = |Acquaintance { player, blocked, blocks_viewer, playing }| Contact {
        online: !blocks_viewer && online.contains(&player.id),
        playing: playing.filter(|_| !blocks_viewer),
        relation: blocked
            .map(|blocked| if blocked { Relation::Blocked } else { Relation::Following }),
        player,
    };
    found.into_iter().map(contact).collect()
}
