//! Reading the inbox, and filling it with the games that end while their players are elsewhere.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::NoContent;
use hex_core::Color;
use hex_play::{Origin, Record};
use hex_protocol::inbox::{self, News, ReadItems};
use hex_store::{Ending, StoreError};

use crate::features::{Feature, Services};
use crate::notify::{Delivery, Inbox};
use crate::platform::{Body, Platform, Result, Routes, SignedIn};

pub struct InboxRoutes {
    inbox: Arc<Inbox>,
}

impl Feature for InboxRoutes {
    fn start(_: Platform, Services { inbox, games, .. }: Services) -> Arc<Self> {
        games.endings.on(&inbox, add_ending);
        Arc::new(InboxRoutes { inbox })
    }

    fn routes() -> Routes<Arc<Self>> {
        Routes::new()
            .get("/api/v1/me/inbox", list, "What has happened to the caller, the latest first")
            .post("/api/v1/me/inbox/read", mark_read, "Mark items as read")
    }
}

async fn list(feature: State<Arc<InboxRoutes>>, me: SignedIn) -> Result<Json<inbox::Inbox>> {
    Ok(Json(feature.inbox.list(me.player.id).await?))
}

async fn mark_read(
    feature: State<Arc<InboxRoutes>>,
    me: SignedIn,
    Body(items): Body<ReadItems>,
) -> Result<NoContent> {
    feature.inbox.mark_read(me.player.id, items).await.map(|()| NoContent)
}

/// A live game that ends before a player's eyes is no news. Only correspondence is pushed and mailed.
async fn add_ending(inbox: Arc<Inbox>, ending: Arc<Ending>) -> Result<(), StoreError> {
    let Record { setup, history, .. } = &ending.record;
    // A tournament says for itself what became of a game that it called off, or that was missed.
    let is_news =
        |result: &hex_play::Outcome| setup.origin != Origin::Event || result.winner.is_some();
    let Some(result) = history.outcome().filter(is_news) else { return Ok(()) };
    let changes = setup.stakes.and_then(|stakes| stakes.settle(history));
    for color in Color::ALL.into_iter().filter(|&color| setup.bot() != Some(color)) {
        let delivery = match (ending.seen_by[color], setup.is_correspondence()) {
            (true, false) => continue,
            (true, true) => Delivery::Seen,
            (false, false) => Delivery::Listed,
            (false, true) => Delivery::Sent,
        };
        let news = News::GameEnded {
            game: setup.id,
            color,
            result,
            rating_change: changes.map(|changes| changes[color]),
        };
        inbox
            .add(setup.players[color].id, setup.players[color.opponent()].id, &news, delivery)
            .await?;
    }
    Ok(())
}
