//! Games in memory. Each has one task, its actor, which decides, stores and announces its moves.
//!
//! Every live game has an actor on the node that owns it, so that its deadlines fire with nobody
//! connected. A finished or correspondence game has one only while it is in use.

mod actor;
mod announce;
mod audience;
mod bot_turn;
mod departures;
mod describe;
mod endings;
mod handle;
pub mod invites;
mod obstacles;
mod opening;
mod owner;
mod record;
mod registry;
mod rematch_offer;
mod run;
mod start;

use std::sync::Arc;

use hex_play::{GameId, PlayerId};
use serde::{Deserialize, Serialize};

use crate::cluster::{ClusterEvent, EventsLost, NodeLeft, NodesOutOfReach};
use crate::platform::{DatabaseChanged, Platform, ProcessFroze};
use crate::realtime::GuestRegistered;
use owner::Departed;

pub use announce::CorrespondenceNews;
pub use departures::Replaced;
pub use describe::describe_stored;
pub use handle::{Action, Agreement, Message, Said};
pub use obstacles::explain;
pub use registry::{Games, parse_game_id, unknown_game};
pub use start::{Plan, Seat, Seated};

/// A player has been banned, and has written in the chat of these games.
#[derive(Serialize, Deserialize)]
pub struct Silenced(pub PlayerId, pub Vec<GameId>);

/// One of these two has blocked the other.
#[derive(Serialize, Deserialize)]
pub struct Blocked(pub [PlayerId; 2]);

/// A player has begun a holiday, or moved its end.
#[derive(Serialize, Deserialize)]
pub struct HolidayChanged(pub PlayerId);

impl ClusterEvent for HolidayChanged {
    const NAME: &'static str = "HolidayChanged";
}

impl ClusterEvent for Silenced {
    const NAME: &'static str = "Silenced";
}

impl ClusterEvent for Blocked {
    const NAME: &'static str = "Blocked";
}

impl Games {
    /// Says what the games listen for, and starts their jobs.
    pub fn listen(self: &Arc<Games>) {
        let Games { cluster, platform: Platform { events, tasks, .. }, .. } = &**self;
        cluster.on(self, Games::seat);
        cluster.on(self, |games, Replaced(old, new)| games.replace_player(*old, new));
        cluster
            .on(self, |games, GuestRegistered(player, _)| games.replace_player(player.id, player));
        cluster.on(self, |games, Silenced(player, spoken_in)| {
            spoken_in
                .iter()
                .filter_map(|&id| games.get(id))
                .for_each(|game| game.send(Message::HideChat(*player)));
        });
        cluster.on(self, |games, Blocked(both)| games.void_rematch_offers(both));
        cluster.on(self, |games, &Departed(player)| games.void_rematch_offers(&[player]));
        cluster.on(self, |games, &HolidayChanged(player)| games.reload_correspondence_of(player));
        cluster.answer(self, Games::answer_snapshot);
        cluster.answer(self, Games::answer_live_games);
        cluster.answer(self, Games::answer_resign);
        cluster.answer(self, Games::answer_call_off);
        cluster.answer(self, Games::answer_conditional);
        events.on(self, |games, &DatabaseChanged { is_away }| {
            if is_away {
                games.tell_all(|| Message::Outage);
            }
        });
        events.on(self, |games, ProcessFroze| games.tell_all(|| Message::Attendance));
        events.on(self, |games, EventsLost| games.tell_all(|| Message::Outage));
        events.on(self, |games, NodesOutOfReach| games.tell_all(|| Message::ExcuseAbsent));
        events.on(self, |games, NodeLeft| games.look_for_strays());
        tasks.supervise(self, Games::keep_resuming);
    }
}
