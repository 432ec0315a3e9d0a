//! The tabs that follow one game.

use std::collections::HashMap;
use std::sync::Arc;

use hex_core::{ByColor, Color};
use hex_play::{PlayerId, Presence};
use hex_protocol::ServerMessage;

use crate::realtime::{Room, Tab, TabId, encode};

#[derive(Default)]
pub(super) struct Audience {
    /// The players' own tabs, previews aside.
    seated: ByColor<Vec<Arc<Tab>>>,
    /// All the other tabs.
    pub room: Room,
    /// Each spectator's tabs, previews aside.
    spectators: HashMap<PlayerId, Vec<TabId>>,
}

impl Audience {
    pub fn join(&mut self, tab: Arc<Tab>, color: Option<Color>, preview: bool) {
        self.leave(tab.id);
        match color {
            _ if preview => {}
            Some(color) => return self.seated[color].push(tab),
            None => self.spectators.entry(tab.player).or_default().push(tab.id),
        }
        // A preview reads no chat, since it may be a player's.
        self.room.join(tab, !preview);
    }

    pub fn leave(&mut self, id: TabId) {
        for color in Color::ALL {
            self.seated[color].retain(|seated| seated.id != id);
        }
        if let Some(tab) = self.room.leave(id)
            && let Some(tabs) = self.spectators.get_mut(&tab.player)
        {
            tabs.retain(|&other| other != id);
            if tabs.is_empty() {
                self.spectators.remove(&tab.player);
            }
        }
    }

    /// Moves the tabs of someone who was watching to the seat that has become theirs.
    pub fn seat_spectator(&mut self, player: PlayerId, color: Color) {
        let tabs = self.spectators.remove(&player).unwrap_or_default();
        self.seated[color].extend(tabs.into_iter().filter_map(|id| self.room.leave(id)));
    }

    pub fn is_empty(&self) -> bool {
        self.players().next().is_none() && self.room.tabs().next().is_none()
    }

    pub fn watchers(&self) -> u32 {
        self.spectators.len().try_into().unwrap_or(u32::MAX)
    }

    pub fn presence(&self, color: Color) -> Presence {
        let of = |tab: &Arc<Tab>| {
            if tab.is_visible() { Presence::Looking } else { Presence::Background }
        };
        self.seated[color].iter().map(of).max().unwrap_or(Presence::Away)
    }

    /// Sends to everyone, the players first, and also to a `sender` who is not watching.
    pub fn broadcast(&mut self, message: &ServerMessage, sender: Option<&Tab>) {
        let frame = encode(message);
        let outsider = sender.filter(|&sender| {
            !self.players().any(|tab| **tab == *sender) && !self.room.contains(sender.id)
        });
        for tab in self.players().map(Arc::as_ref).chain(outsider) {
            tab.send_encoded(frame.clone());
        }
        self.room.post(frame);
    }

    /// Which players have the game on their screen.
    pub fn looking(&self) -> ByColor<bool> {
        ByColor::from_fn(|color| self.presence(color) == Presence::Looking)
    }

    pub fn close_all(&self) {
        self.players().chain(self.room.tabs()).for_each(|tab| tab.close());
    }

    pub fn players(&self) -> impl Iterator<Item = &Arc<Tab>> {
        self.seated.values().flatten()
    }
}
