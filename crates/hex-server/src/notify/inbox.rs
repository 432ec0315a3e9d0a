//! Each player's stored list of what has happened to them. Their tabs hear of each change at once.

use std::sync::Arc;

use hex_play::PlayerId;
use hex_protocol::ServerMessage;
use hex_protocol::inbox::{self, InboxItem, News, ReadItems};
use hex_store::{Item, NewItem, StoreError};
use tokio::sync::Notify;

use crate::cluster::Cluster;
use crate::platform::{Database, Platform, Result, Tasks};
use crate::realtime::Tell;

/// How far an item has to go to reach its player.
#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    /// They have seen it happen, so it is stored as read.
    Seen,
    /// It waits for them on the site.
    Listed,
    /// It is also pushed and mailed, if they have opted in.
    Sent,
}

pub struct Inbox {
    db: Arc<Database>,
    tasks: Tasks,
    cluster: Arc<Cluster>,
    /// Says that an item may be waiting to be sent.
    pub(super) unsent: Notify,
}

impl Inbox {
    pub fn new(Platform { db, tasks, .. }: Platform, cluster: Arc<Cluster>) -> Inbox {
        Inbox { db, tasks, cluster, unsent: Notify::new() }
    }

    /// A game's ending is added once, however often this is called. Other news about a game takes the
    /// place of the last of its kind.
    pub async fn add(
        &self,
        to: PlayerId,
        from: PlayerId,
        news: &News,
        delivery: Delivery,
    ) -> Result<(), StoreError> {
        let json = serde_json::to_string(news).expect("all news has a JSON form");
        let mut new = NewItem::new(to, Some(from), &json);
        new.listed = !matches!(news, News::Turn { .. } | News::Challenged { .. });
        new.once = matches!(news, News::GameEnded { .. });
        (new.read, new.send) = (delivery == Delivery::Seen, delivery == Delivery::Sent);
        match self.db.add_item(new).await? {
            Some(item) if new.listed => {
                self.announce_item(to, |listed| listed.id == item.id).await?
            }
            Some(_) => self.unsent.notify_one(),
            None => {}
        }
        Ok(())
    }

    /// The same without waiting.
    pub fn add_soon(
        self: &Arc<Self>,
        to: PlayerId,
        from: PlayerId,
        news: News,
        delivery: Delivery,
    ) {
        let inbox = self.clone();
        self.tasks.tracker.spawn(async move {
            if let Err(error) = inbox.add(to, from, &news, delivery).await {
                tracing::warn!(%error, "could not add to a player's inbox");
            }
        });
    }

    /// Tells a player's tabs of their latest item of a kind, which has just been stored.
    pub async fn announce(
        &self,
        player: PlayerId,
        is_kind: fn(&News) -> bool,
    ) -> Result<(), StoreError> {
        self.announce_item(player, |item| is_kind(&item.news)).await
    }

    async fn announce_item(
        &self,
        player: PlayerId,
        is_it: impl Fn(&InboxItem) -> bool,
    ) -> Result<(), StoreError> {
        self.unsent.notify_one();
        let inbox::Inbox { items, unread } = self.list(player).await?;
        let item = items.into_iter().find(is_it).map(Box::new);
        self.cluster.broadcast(&Tell(player, ServerMessage::Inbox { item, unread }));
        Ok(())
    }

    pub async fn list(&self, player: PlayerId) -> Result<inbox::Inbox, StoreError> {
        Ok(Inbox::describe(self.db.inbox(player).await?))
    }

    pub async fn mark_read(
        &self,
        player: PlayerId,
        ReadItems { id, up_to, game }: ReadItems,
    ) -> Result<()> {
        if self.db.mark_read(player, id, up_to, game).await? {
            let unread = self.list(player).await?.unread;
            self.cluster.broadcast(&Tell(player, ServerMessage::Inbox { item: None, unread }));
        }
        Ok(())
    }

    /// An item from a later release is left out.
    pub fn describe(stored: Vec<Item>) -> inbox::Inbox {
        let describe = |Item { id, at_ms, read, other: from, news, .. }| {
            Some(InboxItem { id, at_ms, read, from, news: serde_json::from_str(&news).ok()? })
        };
        let items: Vec<_> = stored.into_iter().filter_map(describe).collect();
        inbox::Inbox { unread: items.iter().map(|item| u32::from(!item.read)).sum(), items }
    }
}
