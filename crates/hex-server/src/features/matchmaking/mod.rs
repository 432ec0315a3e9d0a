//! The ways in which players come to a game: the queue, invites, challenges, bots and rematches.

pub mod bots;
pub mod challenges;
mod correspondence_seeks;
pub mod invites;
mod queue;
pub mod rematch;
pub mod seeks;
mod state;

use std::sync::Arc;

use hex_play::Clock;

use crate::features::{Feature, Services};
use crate::games::Seated;
use crate::platform::{KeyedLock, Platform, Routes};
use crate::realtime::TabClosed;
use queue::LiveQueue;

pub use state::Matchmaking;

impl Feature for Matchmaking {
    fn start(
        Platform { db, limits, throttle, tasks, events, .. }: Platform,
        Services { cluster, inbox, embargo, games, presence, .. }: Services,
    ) -> Arc<Self> {
        let (queue, counting, seeking_days) =
            (LiveQueue::new(presence), KeyedLock::new(), KeyedLock::new());
        let feature = Arc::new(Matchmaking {
            db,
            limits,
            throttle,
            cluster,
            inbox,
            embargo,
            games,
            queue,
            counting,
            seeking_days,
        });
        events.on(&feature, |feature, TabClosed(tab)| {
            feature.queue.end_seeks(tab.player, |seek| seek.tab == *tab)
        });
        feature.cluster.on(&feature, |feature, Seated { player, opponent, clock, .. }| {
            if opponent.level.is_none() && clock.and_then(Clock::per_move).is_none() {
                feature.queue.end_seeks(*player, |_| true);
            }
        });
        tasks.supervise(&feature, seeks::keep_pairing);
        feature
    }

    fn routes() -> Routes<Arc<Self>> {
        Routes::new()
            .get(
                "/api/v1/me/invites",
                invites::mine,
                "The caller's open invites, challenges and seeks",
            )
            .get("/api/v1/invites/{code}", invites::show, "An invite")
            .get(
                "/api/v1/seeks",
                correspondence_seeks::count,
                "How many others wait for a correspondence game",
            )
    }
}
