//! Swiss, round-robin, knockout and arena events. `docs/tournaments.md` is the manual.
//!
//! Postgres holds each event, and every node reads it as a [`snapshot::Snapshot`]. The leader's
//! `director` moves it on, by steps that are safe to repeat.

pub mod audience;
mod chat;
mod director;
mod entries;
mod exports;
mod launch;
mod organiser;
mod reading;
mod results;
mod room;
mod schedule;
mod settings;
mod snapshot;
mod state;
mod trf;

use std::sync::Arc;

use hex_protocol::ServerMessage;

use crate::features::{Feature, Services};
use crate::games::Silenced;
use crate::platform::{Platform, Routes};
use crate::realtime::TabClosed;
use state::TournamentChanged;

pub use state::Tournaments;

impl Feature for Tournaments {
    fn start(platform: Platform, services: Services) -> Arc<Self> {
        let feature = Arc::new(Tournaments::new(platform.clone(), services));
        let Tournaments { cluster, games, .. } = &*feature;
        games.endings.on(&feature, results::count_ending);
        cluster.on(&feature, |feature, &TournamentChanged(id)| {
            feature.work.notify_one();
            feature.room(id).inspect(|room| room.stale.notify_one());
        });
        cluster.on(&feature, chat::deliver);
        cluster.on(&feature, |feature, Silenced(player, _)| {
            let hidden = ServerMessage::ChatHidden { player: *player };
            feature.rooms.lock().values().for_each(|room| room.viewers.post(&hidden, Vec::new()));
        });
        platform.events.on(&feature, |feature, TabClosed(tab)| audience::unwatch_all(feature, tab));
        platform.tasks.supervise(&feature, director::keep_directing);
        feature
    }

    fn routes() -> Routes<Arc<Self>> {
        let at = |rest: &str| format!("/api/v1/tournaments/{{id}}{rest}");
        Routes::new()
            .get(
                "/api/v1/tournaments",
                reading::list,
                "The public tournaments, and the caller's own",
            )
            .post("/api/v1/tournaments", organiser::create, "Organise a tournament")
            .get(&at(""), reading::show, "A tournament")
            .delete(&at(""), organiser::cancel, "Cancel it")
            .put(&at("/details"), organiser::amend, "Change its name, clock and start")
            .get(&at("/standings"), reading::standings, "Its table, 50 lines at a time")
            .get(&at("/pairings"), reading::pairings, "The pairings of a round, or of a player")
            .put(&at("/pairings/{pairing}"), organiser::enter_result, "Enter or correct a result")
            .get(
                &at("/corrections"),
                reading::corrections,
                "Each result that was entered or corrected",
            )
            .post(&at("/entries"), entries::join, "Join it, or come back")
            .delete(&at("/entries"), entries::withdraw, "Withdraw, or pause")
            .put(&at("/entries/{player}"), organiser::readmit, "Have an entrant paired again")
            .delete(&at("/entries/{player}"), organiser::remove, "Remove a player")
            .post(&at("/bot"), organiser::add_bot, "Enter a built-in bot")
            .post(&at("/start"), organiser::start, "Start it, or its next round, now")
            .put(&at("/hold"), organiser::hold, "Hold its next round, or let it go")
            .get(&at("/chat"), chat::show, "Its latest 100 lines of chat")
            .post(&at("/chat"), chat::say, "Say something in it")
            .get(&at("/csv"), exports::csv, "Its table as CSV")
            .get(&at("/trf"), exports::trf, "Its results as a FIDE tournament report file")
            .get(&at("/sgf"), exports::sgf, "Its games as SGF")
            .get(&at("/ics"), exports::ics, "Its time as an iCalendar entry")
            .get(
                "/api/v1/games/{id}/tournament",
                reading::of_game,
                "The tournament that paired a game",
            )
    }
}
