//! A tab's stand-ins on other nodes, and the games that it follows through them.

use std::collections::BTreeMap;
use std::sync::Arc;

use hex_play::GameId;
use hex_store::NodeId;
use parking_lot::Mutex;

use crate::nodes::Link;

#[derive(Default)]
pub struct Afar(Mutex<Vec<Reach>>);

struct Reach {
    link: Arc<Link>,
    /// Each game's last event, as the stand-in last reported it.
    games: BTreeMap<GameId, u32>,
}

impl Afar {
    pub fn reaches(&self, node: NodeId) -> bool {
        self.0.lock().iter().any(|reach| reach.link.peer == node)
    }

    pub fn link_for(&self, game: GameId) -> Option<Arc<Link>> {
        let reaches = self.0.lock();
        Some(reaches.iter().find(|reach| reach.games.contains_key(&game))?.link.clone())
    }

    /// Counts a game as followed until the next report says whether it is.
    pub fn expect(&self, link: &Arc<Link>, game: GameId) {
        self.with(link, |games| {
            games.entry(game).or_default();
        });
    }

    pub fn forget(&self, game: GameId) {
        for reach in &mut *self.0.lock() {
            reach.games.remove(&game);
        }
    }

    pub fn set_following(&self, node: NodeId, games: Vec<(GameId, u32)>) {
        if let Some(reach) = self.0.lock().iter_mut().find(|reach| reach.link.peer == node) {
            reach.games = games.into_iter().collect();
        }
    }

    pub(super) fn following(&self) -> Vec<(GameId, u32)> {
        self.0.lock().iter().flat_map(|reach| reach.games.clone()).collect()
    }

    pub(super) fn links(&self) -> Vec<Arc<Link>> {
        self.0.lock().iter().map(|reach| reach.link.clone()).collect()
    }

    pub(super) fn with(&self, link: &Arc<Link>, change: impl FnOnce(&mut BTreeMap<GameId, u32>)) {
        let mut reaches = self.0.lock();
        let known = reaches.iter().position(|reach| reach.link.peer == link.peer);
        let index = known.unwrap_or_else(|| {
            reaches.push(Reach { link: link.clone(), games: BTreeMap::new() });
            reaches.len() - 1
        });
        change(&mut reaches[index].games);
    }
}
