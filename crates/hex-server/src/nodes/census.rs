//! One set of counts for the whole site. Each node tells the queue's keeper who is there, so that
//! someone with tabs on two nodes counts once.

use std::collections::HashSet;
use std::sync::Arc;

use hex_play::PlayerId;
use hex_protocol::LobbyCounts;
use hex_store::NodeId;

use super::{Link, Note};
use crate::app::App;

/// Well within NATS's limit of 1 MB a message.
const PLAYERS_A_NOTE: usize = 5_000;

#[derive(Default)]
pub(super) struct Census {
    /// The keeper that has been told, and the link's epoch then.
    told: Option<(NodeId, u64)>,
    reported: HashSet<PlayerId>,
}

impl Census {
    /// Reports to the keeper, or on the keeper itself returns the site's counts.
    pub fn take(&mut self, app: &App, links: &[Arc<Link>]) -> Option<LobbyCounts> {
        let (keeper, mut here) = (app.nodes.keeper(), app.lobby.players());
        if keeper == app.nodes.me {
            links.iter().for_each(|link| here.extend(link.visitors.lock().iter()));
            let counts = LobbyCounts { online: here.len(), ..app.lobby.own_counts() };
            app.lobby.set_site_counts(counts.clone());
            return Some(counts);
        }
        let link = links.iter().find(|link| link.peer == keeper && link.is_up())?;
        let listener = (keeper, link.epoch());
        if self.told.replace(listener) != Some(listener) {
            self.reported.clear();
        }
        let only = |these: &HashSet<_>, those| these.difference(those).copied().collect::<Vec<_>>();
        for came in only(&here, &self.reported).chunks(PLAYERS_A_NOTE) {
            link.send(Note::Visitors { came: came.into(), went: Vec::new() });
        }
        for went in only(&self.reported, &here).chunks(PLAYERS_A_NOTE) {
            link.send(Note::Visitors { came: Vec::new(), went: went.into() });
        }
        self.reported = here;
        None
    }
}
