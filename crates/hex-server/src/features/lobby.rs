//! Who is here, and the chat that they share. What either costs a visitor has a bound, however large the crowd.

use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::State;
use axum::response::NoContent;
use hex_play::PlayerId;
use hex_protocol::chat::{Chat, ChatLine, NewLine};
use hex_protocol::friends::{Contact, Listing, Relation};
use hex_protocol::{ErrorCode, ServerMessage};
use serde::{Deserialize, Serialize};

use crate::cluster::{Cluster, ClusterEvent};
use crate::features::{Feature, Services};
use crate::games::Silenced;
use crate::platform::{
    Body, ClubSettings, Counter, Database, Error, Platform, Result, Routes, SignedIn, Throttle,
};
use crate::players::{contacts, roles, speech};
use crate::realtime::{Presence, SharedRoom, Tab, TabClosed};

const LISTED: usize = 50;
/// How many accounts from each node the list is chosen from.
const CONSIDERED: usize = 200;

pub struct Lobby {
    club: Arc<ClubSettings>,
    db: Arc<Database>,
    throttle: Arc<Throttle>,
    cluster: Arc<Cluster>,
    presence: Arc<Presence>,
    pub room: SharedRoom,
}

/// A line, and the players who are not sent it.
#[derive(Serialize, Deserialize)]
struct SaidInLobby(ChatLine, Vec<PlayerId>);

impl ClusterEvent for SaidInLobby {
    const NAME: &'static str = "SaidInLobby";
}

impl Feature for Lobby {
    fn start(
        Platform { club, db, throttle, tasks, events, .. }: Platform,
        Services { cluster, presence, .. }: Services,
    ) -> Arc<Self> {
        let lobby =
            Arc::new(Lobby { club, db, throttle, cluster, presence, room: SharedRoom::default() });
        lobby.cluster.on(&lobby, |lobby, SaidInLobby(line, blocks)| {
            lobby
                .room
                .post(&ServerMessage::LobbyChat { line: Box::new(line.clone()) }, blocks.clone())
        });
        lobby.cluster.on(&lobby, |lobby, Silenced(player, _)| {
            lobby.room.post(&ServerMessage::ChatHidden { player: *player }, Vec::new())
        });
        events.on(&lobby, |lobby, TabClosed(tab)| lobby.room.leave(tab.id));
        tasks.supervise(&lobby, |lobby| async move { lobby.room.keep_sending().await });
        lobby
    }

    fn routes() -> Routes<Arc<Self>> {
        Routes::new()
            .get("/api/v1/lobby/players", players, "Up to 50 accounts that are online")
            .get("/api/v1/lobby/chat", chat, "The lobby's latest 100 lines")
            .post("/api/v1/lobby/chat", say, "Say something in the lobby")
            .get("/api/v1/me/listing", listing, "Whether the caller is in that list")
            .put("/api/v1/me/listing", set_listing, "Stay out of it, or be in it")
    }
}

impl Lobby {
    pub async fn watch(&self, tab: &Arc<Tab>) -> Result<()> {
        self.admit(tab.player).await.map(|()| self.room.join(tab))
    }

    async fn admit(&self, player: PlayerId) -> Result<()> {
        if !self.club.current().club.lobby_chat {
            return Err(Error::new(
                ErrorCode::LobbyChatOff,
                "This site's admins have turned the lobby's chat off.",
            ));
        }
        self.db.account(player).await?.ok_or_else(|| {
            Error::new(ErrorCode::AccountRequired, "The lobby's chat is for accounts.")
        })?;
        roles::refuse_pupil(&self.db, player).await?;
        roles::check_access(&self.club, &self.db, player).await
    }
}

/// Those whom the viewer follows come first, and then those who are free.
async fn players(lobby: State<Arc<Lobby>>, viewer: Option<SignedIn>) -> Result<Json<Vec<Contact>>> {
    let (viewer, mut online) =
        (viewer.map(|viewer| viewer.player.id), lobby.presence.accounts(CONSIDERED).await);
    online.retain(|&player| Some(player) != viewer);
    let mut found = contacts(&lobby.presence, lobby.db.listed(viewer, &online).await?).await;
    found.sort_by_key(|contact| {
        (contact.relation != Some(Relation::Following), contact.playing.is_some())
    });
    found.truncate(LISTED);
    Ok(Json(found))
}

async fn listing(lobby: State<Arc<Lobby>>, me: SignedIn) -> Result<Json<Listing>> {
    Ok(Json(Listing { listed: lobby.db.is_listed(me.account(&lobby.db).await?.player.id).await? }))
}

async fn set_listing(
    lobby: State<Arc<Lobby>>,
    me: SignedIn,
    Body(Listing { listed }): Body<Listing>,
) -> Result<NoContent> {
    lobby.db.set_listed(me.account(&lobby.db).await?.player.id, listed).await?;
    Ok(NoContent)
}

async fn chat(lobby: State<Arc<Lobby>>, me: SignedIn) -> Result<Json<Chat>> {
    lobby.admit(me.player.id).await?;
    let lines = lobby
        .db
        .open_chat(None, &lobby.db.open_speaker(me.player.id).await?.blocks)
        .await?
        .into_iter()
        .rev();
    Ok(Json(Chat {
        lines: lines.map(|line| speech::open_line(line.id, line.author, line.text)).collect(),
        free_text: true,
    }))
}

async fn say(
    lobby: State<Arc<Lobby>>,
    SignedIn { player, .. }: SignedIn,
    Body(NewLine { text }): Body<NewLine>,
) -> Result<Json<ChatLine>> {
    lobby.admit(player.id).await?;
    let speaker = lobby.db.open_speaker(player.id).await?;
    let text = speech::check(&text, speaker.muted_for, true)?;
    speech::charge(&lobby.throttle, player.id)?;
    let too_busy = |_| {
        Error::new(
            ErrorCode::ChatTooFast,
            "Too many are writing in the lobby just now. Wait a few seconds.",
        )
    };
    lobby.throttle.charge(&[Counter::LobbyLines], Instant::now()).map_err(too_busy)?;
    let line = speech::open_line(lobby.db.say_openly(None, player.id, &text).await?, player, text);
    lobby.cluster.broadcast(&SaidInLobby(line.clone(), speaker.blocks));
    Ok(Json(line))
}
