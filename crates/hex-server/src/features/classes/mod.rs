//! Classes: accounts for children, which a teacher makes and looks after. `docs/club.md` is the manual.

mod class;
mod credentials;
mod lessons;
mod pairing;
mod progress;
mod pupils;
mod roster;
mod state;

use std::sync::Arc;

use aide::axum::routing::post_with;
use axum::body::Bytes;

use crate::features::{Feature, Services};
use crate::platform::{KeyedLock, Platform, Routes};

pub use state::Classes;

impl Feature for Classes {
    fn start(
        Platform { db, .. }: Platform,
        Services { cluster, presence, inbox, games, .. }: Services,
    ) -> Arc<Self> {
        Arc::new(Classes { db, cluster, presence, inbox, games, changing: KeyedLock::new() })
    }

    fn routes() -> Routes<Arc<Self>> {
        let at = |rest: &str| format!("/api/v1/classes/{{id}}{rest}");
        let add = post_with(pupils::add, |route| {
            route.summary("Make an account for each name in a list").input::<Bytes>()
        });
        Routes::new()
            .get("/api/v1/classes", class::list, "The caller's classes")
            .post("/api/v1/classes", class::create, "Make a class")
            .get(&at(""), progress::show, "A class, with each pupil's progress")
            .patch(&at(""), class::change, "Change it, or set it work")
            .delete(&at(""), class::delete, "Delete it, with its pupils' accounts")
            .get(&at("/csv"), progress::csv, "Its progress as CSV")
            .post(
                &at("/pairings"),
                pairing::pair,
                "Start a game for each pupil who is here and free",
            )
            .post(&at("/passwords"), pupils::reset_passwords, "Give pupils new passwords")
            .route(&at("/pupils"), add)
            .patch(&at("/pupils/{player}"), pupils::rename, "Correct a pupil's real name")
            .delete(&at("/pupils/{player}"), pupils::delete, "Delete a pupil's account")
            .post(&at("/pupils/{player}/release"), pupils::release, "Make it an ordinary account")
            .get("/api/v1/me/class", progress::own, "The class that the caller is a pupil in")
            .get("/api/v1/me/lessons", lessons::list, "The lessons that the caller has finished")
            .put("/api/v1/me/lessons/{lesson}", lessons::finish, "Note that they have finished one")
    }
}
