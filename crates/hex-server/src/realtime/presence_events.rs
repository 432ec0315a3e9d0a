//! What the other modules and the other nodes say to [`Presence`], and ask of it.

use std::sync::Arc;

use hex_play::{Player, PlayerId};
use hex_protocol::ServerMessage;
use hex_store::SecretHash;
use serde::{Deserialize, Serialize};

use super::online_counts::OnlineCounts;
use super::presence::Presence;
use super::remote_messages::{Dismissed, Following, Frame, TabId};
use super::tab::Tab;
use crate::cluster::{Cluster, ClusterEvent, EventsLost, LinkReset, Question};
use crate::platform::{DatabaseChanged, Platform};

/// A message for all of a player's tabs.
#[derive(Serialize, Deserialize)]
pub struct Tell(pub PlayerId, pub ServerMessage);

/// Closes sockets. Broadcast it even if ending their sessions failed, since that may have been stored
/// all the same: a socket that is still good reconnects.
#[derive(Serialize, Deserialize)]
pub struct SignOut(pub PlayerId, pub Sessions);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Sessions {
    All,
    Only(SecretHash),
    AllBut(SecretHash),
}

/// A guest has made an account, and has this session now.
#[derive(Serialize, Deserialize)]
pub struct GuestRegistered(pub Player, pub SecretHash);

#[derive(Serialize, Deserialize)]
struct WhoIsOnline(Vec<PlayerId>);

#[derive(Serialize, Deserialize)]
struct WhichBots;

#[derive(Serialize, Deserialize)]
struct WhichAccounts(usize);

impl Question for WhichAccounts {
    const NAME: &'static str = "Accounts";
    type Item = PlayerId;
}

impl ClusterEvent for Tell {
    const NAME: &'static str = "Tell";
}

impl ClusterEvent for SignOut {
    const NAME: &'static str = "SignOut";
}

impl ClusterEvent for GuestRegistered {
    const NAME: &'static str = "Registered";
}

impl Question for WhoIsOnline {
    const NAME: &'static str = "Online";
    type Item = PlayerId;
}

impl Question for WhichBots {
    const NAME: &'static str = "Bots";
    type Item = PlayerId;
}

impl Presence {
    pub fn start(platform: &Platform, cluster: &Arc<Cluster>) -> Arc<Presence> {
        let presence = &Arc::new(Presence::new(platform, cluster.clone()));
        let events = &platform.events;
        cluster.on(presence, |presence, Tell(player, message)| {
            presence.tabs_of(*player).iter().for_each(|tab| tab.send(message))
        });
        cluster.on(presence, |presence, &SignOut(player, sessions)| {
            presence.sign_out(player, sessions)
        });
        cluster.on(presence, |presence, GuestRegistered(player, session)| {
            presence.note_registered(player.id);
            for tab in presence.tabs_of(player.id) {
                *tab.session.lock() = *session;
                tab.send(&ServerMessage::Registered { player: player.clone() });
            }
        });
        cluster.answer(presence, |presence, WhoIsOnline(players)| async move {
            Ok(presence.online_here(&players))
        });
        cluster.answer(presence, |presence, WhichAccounts(most)| async move {
            Ok(presence.accounts_here(most))
        });
        cluster.answer(presence, |presence, WhichBots| async move { Ok(presence.bots_here()) });
        cluster.on_message(presence, |presence, _, Frame { player, tab, text }| {
            presence.tab(player, tab).inspect(|tab| tab.send_encoded(text.into()));
        });
        cluster.on_message(presence, |presence, link, Following { player, tab, games }| {
            presence.tab(player, tab).inspect(|tab| tab.remote.set_following(link.peer, games));
        });
        cluster.on_message(presence, |presence, _, Dismissed { player, tab }| {
            presence.tab(player, tab).inspect(|tab| tab.evict());
        });
        events.on(presence, |presence, &LinkReset(node)| {
            presence.tabs().iter().for_each(|tab| tab.lose_node(node))
        });
        // A socket's greeting reads from the database whatever those events would have said.
        events.on(presence, |presence, EventsLost| {
            presence.tabs().iter().for_each(|tab| tab.evict())
        });
        events.on(presence, |presence, &DatabaseChanged { is_away }| {
            presence.set_database_away(is_away)
        });
        platform.tasks.supervise(presence, Presence::publish_counts);
        if cluster.is_shared() {
            OnlineCounts::start(platform, presence.clone());
        }
        presence.clone()
    }

    /// Those of `players` who have a socket open on any node.
    pub async fn online(&self, players: Vec<PlayerId>) -> Vec<PlayerId> {
        [self.online_here(&players), self.cluster.ask_all(&WhoIsOnline(players)).await].concat()
    }

    /// The accounts that are online, up to `most` from each node.
    pub async fn accounts(&self, most: usize) -> Vec<PlayerId> {
        [self.accounts_here(most), self.cluster.ask_all(&WhichAccounts(most)).await].concat()
    }

    /// The outside bots that are connected to any node.
    pub async fn bots(&self) -> Vec<PlayerId> {
        [self.bots_here(), self.cluster.ask_all(&WhichBots).await].concat()
    }

    fn tab(&self, player: PlayerId, id: TabId) -> Option<Arc<Tab>> {
        self.tabs_of(player).into_iter().find(|tab| tab.id == id)
    }

    fn sign_out(&self, player: PlayerId, sessions: Sessions) {
        let has_ended = |tab: &&Arc<Tab>| match sessions {
            Sessions::All => true,
            Sessions::Only(ended) => *tab.session.lock() == ended,
            Sessions::AllBut(kept) => *tab.session.lock() != kept,
        };
        self.tabs_of(player).iter().filter(has_ended).for_each(|tab| tab.sign_out());
    }
}
