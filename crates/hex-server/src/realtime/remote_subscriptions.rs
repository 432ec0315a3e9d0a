//! The other nodes on which a tab has a remote tab, and the games that it follows through them.

use std::collections::BTreeMap;
use std::sync::Arc;

use hex_play::GameId;
use hex_store::NodeId;
use parking_lot::Mutex;

use crate::cluster::Link;

#[derive(Default)]
pub struct RemoteSubscriptions(Mutex<Vec<Subscription>>);

struct Subscription {
    link: Arc<Link>,
    /// Each game's last event, as the remote tab last reported it.
    games: BTreeMap<GameId, u32>,
}

impl RemoteSubscriptions {
    /// Forgets a node. `None` if the tab had nothing there, or else whether it followed a game.
    pub(super) fn remove(&self, node: NodeId) -> Option<bool> {
        let removed = self.0.lock().extract_if(.., |on| on.link.peer == node).next();
        removed.map(|on| !on.games.is_empty())
    }

    pub fn link_for(&self, game: GameId) -> Option<Arc<Link>> {
        let nodes = self.0.lock();
        Some(nodes.iter().find(|on| on.games.contains_key(&game))?.link.clone())
    }

    /// Counts a game as followed until the next report says whether it is.
    pub fn expect(&self, link: &Arc<Link>, game: GameId) {
        self.with(link, |games| {
            games.entry(game).or_default();
        });
    }

    pub fn forget(&self, game: GameId) {
        for on in &mut *self.0.lock() {
            on.games.remove(&game);
        }
    }

    pub fn set_following(&self, node: NodeId, games: Vec<(GameId, u32)>) {
        if let Some(on) = self.0.lock().iter_mut().find(|on| on.link.peer == node) {
            on.games = games.into_iter().collect();
        }
    }

    pub(super) fn following(&self) -> Vec<(GameId, u32)> {
        self.0.lock().iter().flat_map(|on| on.games.clone()).collect()
    }

    pub(super) fn links(&self) -> Vec<Arc<Link>> {
        self.0.lock().iter().map(|on| on.link.clone()).collect()
    }

    pub(super) fn with(&self, link: &Arc<Link>, change: impl FnOnce(&mut BTreeMap<GameId, u32>)) {
        let mut nodes = self.0.lock();
        let known = nodes.iter().position(|on| on.link.peer == link.peer);
        let index = known.unwrap_or_else(|| {
            nodes.push(Subscription { link: link.clone(), games: BTreeMap::new() });
            nodes.len() - 1
        });
        change(&mut nodes[index].games);
    }
}
