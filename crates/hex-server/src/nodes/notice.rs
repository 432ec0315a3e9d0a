//! What every node has to know about a player, whose tabs and games may be on any of them.

use std::sync::Arc;
use std::time::Instant;

use hex_core::Color;
use hex_play::{Clock, GameId, InviteCode, Player, PlayerId};
use hex_protocol::ServerMessage;
use hex_store::{NodeId, SecretHash};
use serde::{Deserialize, Serialize};

use super::{Note, follow};
use crate::app::App;
use crate::sockets::{Tab, TabId};
use crate::study::embargo::Terms;

#[derive(Clone, Serialize, Deserialize)]
pub enum Notice {
    /// A message for all of a player's tabs.
    Tell(PlayerId, Box<ServerMessage>),
    /// Closes sockets. Send it even if ending their sessions failed, since that may have been stored
    /// all the same: a socket that is still good reconnects.
    SignOut(PlayerId, Sessions),
    /// A guest has made an account, and has this session now.
    Registered(Box<Player>, SecretHash),
    /// The player with this id has been merged into an account, or has deleted theirs.
    Replaced(PlayerId, Box<Player>),
    Seated(Box<Seating>),
    /// What the engine may not help with, because of games on this node.
    Claims(NodeId, Vec<(GameId, Terms)>),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Sessions {
    All,
    Only(SecretHash),
    AllBut(SecretHash),
}

/// One player's seat in a game that has just been stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Seating {
    pub game: GameId,
    pub owner: NodeId,
    pub player: PlayerId,
    pub color: Color,
    pub opponent: Player,
    /// The tab that asked for the game.
    pub tab: Option<(NodeId, TabId)>,
    /// Its page's name for itself. The page may have come back on another node since it asked.
    pub key: Option<u64>,
    /// With no `tab`, the one in which this invite was made is taken to have asked.
    pub invite: Option<InviteCode>,
    pub clock: Option<Clock>,
}

/// Acts on a notice here at once, and sends it to the other nodes.
pub fn everywhere(app: &Arc<App>, notice: Notice) {
    if app.nodes.is_shared() {
        app.nodes.links().iter().for_each(|link| link.send(Note::Notice(notice.clone())));
    }
    apply(app, &notice);
}

pub(super) fn apply(app: &Arc<App>, notice: &Notice) {
    match notice {
        Notice::Tell(player, message) => app.lobby.tell(*player, message),
        Notice::SignOut(player, sessions) => {
            app.lobby.sign_out(*player, |session| match *sessions {
                Sessions::All => true,
                Sessions::Only(ended) => session == ended,
                Sessions::AllBut(kept) => session != kept,
            })
        }
        Notice::Registered(player, session) => {
            for tab in app.lobby.tabs_of(player.id) {
                *tab.session.lock() = *session;
                tab.send(&ServerMessage::Registered { player: (**player).clone() });
            }
            app.games.replace_player(player.id, player);
        }
        Notice::Replaced(old, new) => app.games.replace_player(*old, new),
        Notice::Seated(seating) => seat(app, seating),
        Notice::Claims(node, _) if *node == app.nodes.me => {}
        Notice::Claims(_, claims) => {
            app.study.heard.take_in(&app.study.embargo, claims, Instant::now())
        }
    }
}

fn seat(app: &Arc<App>, seating: &Seating) {
    let &Seating { game, owner, player, color, ref opponent, tab, key, invite, clock } = seating;
    let asked = |candidate: &&Arc<Tab>| match tab {
        Some(tab) => tab == (app.nodes.me, candidate.id) || key.is_some() && key == candidate.key,
        None => invite.is_some_and(|code| candidate.invites.lock().contains(&code)),
    };
    let tabs = app.lobby.tabs_of(player);
    let asker = tabs.iter().filter(|tab| !tab.is_closed()).find(asked);
    if let Some(asker) = asker {
        let _cork = asker.cork();
        asker.send(&ServerMessage::GameStarted { game, color, opponent: opponent.clone(), clock });
        follow(app, asker, game, owner);
    } else if owner == app.nodes.me && app.games.get(game).is_none() {
        app.games.look_for_strays();
    }
    let elsewhere = tab.is_some_and(|(node, _)| node != app.nodes.me);
    let listed = ServerMessage::GameListed { game, unclaimed: asker.is_none() && !elsewhere };
    tabs.iter().for_each(|tab| tab.send(&listed));
    if opponent.level.is_none() && clock.and_then(Clock::per_move).is_none() {
        app.lobby.end_seeks(player, |_| true);
    }
}
