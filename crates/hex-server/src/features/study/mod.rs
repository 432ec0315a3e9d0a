//! Learning from games: reviews, the study board, saved studies and records. `docs/study.md` is the manual.

mod analysis;
mod coaching;
mod export;
mod long_analysis;
mod record_queue;
mod records;
mod review;
mod review_queue;
pub mod saved;
mod state;

use std::sync::Arc;

use aide::axum::routing::{post_with, put_with};
use axum::Json;
use axum::body::Bytes;
use hex_protocol::saved_study::{NewStudy, StudyChange};
use hex_record::Record;

use crate::features::{Feature, Services};
use crate::platform::{KeyedLock, Platform, Routes};
use record_queue::RecordQueue;
use review_queue::ReviewQueue;

pub use state::Study;

impl Feature for Study {
    fn start(
        Platform { db, tasks, .. }: Platform,
        Services { pool, embargo, games, .. }: Services,
    ) -> Arc<Self> {
        let (reviews, records) =
            (ReviewQueue::start(db.clone(), pool.clone(), &tasks), RecordQueue::new());
        let (coaching, saving, long_analyses) =
            (KeyedLock::new(), KeyedLock::new(), Default::default());
        Arc::new(Study {
            db,
            pool,
            embargo,
            games,
            reviews,
            records,
            coaching,
            saving,
            long_analyses,
        })
    }

    fn routes() -> Routes<Arc<Self>> {
        let parse =
            post_with(records::parse, |route| route.summary("Read a record file").input::<Bytes>());
        let write = post_with(records::write, |route| {
            route.summary("Write a record in every format").input::<Json<Record>>()
        });
        let create = post_with(saved::create, |route| {
            route.summary("Save a new study").input::<Json<NewStudy>>()
        });
        let change = put_with(saved::change, |route| {
            route.summary("Save changes to a study").input::<Json<StudyChange>>()
        });
        Routes::new()
            .get(
                "/api/v1/games/{id}/review",
                review::show,
                "The engine's review of a finished game",
            )
            .get("/api/v1/games/{id}/sgf", export::sgf, "A game as SGF")
            .get("/api/v1/games/{id}/exports", export::all_formats, "A game in every format")
            .get("/api/v1/me/sgf", export::mine, "All the caller's games as SGF")
            .post("/api/v1/study/evaluation", analysis::evaluation, "Evaluate a position")
            .post(
                "/api/v1/study/connections",
                analysis::connections,
                "The connections in a position",
            )
            .route("/api/v1/records/parse", parse)
            .route("/api/v1/records/write", write)
            .post(
                "/api/v1/study/analysis",
                long_analysis::stream,
                "Search deeply, with a line of JSON at each step",
            )
            .post("/api/v1/study/review", review::line, "The engine's review of any game")
            .get("/api/v1/studies", saved::public, "The latest public studies")
            .route("/api/v1/studies", create)
            .get("/api/v1/studies/{id}", saved::show, "A saved study")
            .route("/api/v1/studies/{id}", change)
            .delete("/api/v1/studies/{id}", saved::delete, "Delete a study")
            .get("/api/v1/studies/{id}/sgf", saved::sgf, "A saved study as SGF")
            .get("/api/v1/me/studies", saved::mine, "The caller's studies")
    }
}
