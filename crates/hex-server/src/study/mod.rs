//! Learning from games: reviews, the study board, records and puzzles. `docs/study.md` is the manual.

mod analysis;
pub mod embargo;
mod export;
mod puzzles;
mod records;
mod review;
pub mod sharing;

use std::sync::Arc;
use std::time::Duration;

use aide::axum::ApiRouter;
use aide::axum::routing::{get_with, post_with};
use axum::Json;
use axum::body::Bytes;
use embargo::Embargo;
use hex_play::PlayerId;
use hex_protocol::{Error, ErrorCode};
use hex_record::Record;
pub use puzzles::progress_of;

use crate::app::App;
use crate::http::about;
use crate::limits::{Place, Tally};

/// Evaluations, puzzle rulings and reviews under way: for one player, and on the whole site.
const TASKS_OF_A_PLAYER: usize = 6;
const TASKS: usize = 64;
/// How long a request waits for the engine, which live games have first.
const PATIENCE: Duration = Duration::from_secs(8);

pub struct Study {
    pub embargo: Arc<Embargo>,
    pub heard: sharing::Heard,
    reviews: review::Running,
    rulings: puzzles::Rulings,
    records: records::Queue,
    tasks: Tally<()>,
    tasks_of: Tally<PlayerId>,
}

/// The right to queue work for the engine, one piece at a time.
struct Ticket {
    _places: (Place<PlayerId>, Place<()>),
}

impl Study {
    pub fn new() -> Study {
        Study {
            embargo: Arc::default(),
            heard: sharing::Heard::default(),
            reviews: review::Running::default(),
            rulings: puzzles::Rulings::default(),
            records: records::Queue::new(),
            tasks: Tally::new(TASKS),
            tasks_of: Tally::new(TASKS_OF_A_PLAYER),
        }
    }

    fn ticket(&self, player: PlayerId) -> Result<Ticket, Error> {
        let own = self.tasks_of.take(player).map_err(|most| {
            let message = format!("The engine is on {most} tasks of yours. Let one finish first.");
            Error::new(ErrorCode::EngineBusy, message)
        })?;
        Ok(Ticket { _places: (own, self.tasks.take(()).map_err(|_| engine_busy())?) })
    }

    /// Does a request's work for the engine, within the limits.
    async fn task<T>(
        &self,
        player: PlayerId,
        work: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        let _ticket = self.ticket(player)?;
        tokio::time::timeout(PATIENCE, work).await.map_err(|_| engine_busy())?
    }
}

fn engine_busy() -> Error {
    Error::new(ErrorCode::EngineBusy, "The engine is busy. Try again in a moment.")
}

pub fn routes() -> ApiRouter<Arc<App>> {
    ApiRouter::new()
        .api_route(
            "/api/v1/games/{id}/review",
            get_with(review::show, about("The engine's review of a finished game")),
        )
        .api_route("/api/v1/games/{id}/sgf", get_with(export::sgf, about("A game as SGF")))
        .api_route(
            "/api/v1/games/{id}/exports",
            get_with(export::all_formats, about("A game in every format")),
        )
        .api_route("/api/v1/me/sgf", get_with(export::mine, about("All the caller's games as SGF")))
        .api_route(
            "/api/v1/records/parse",
            post_with(records::parse, |route| about("Read a record file")(route).input::<Bytes>()),
        )
        .api_route(
            "/api/v1/records/write",
            post_with(records::write, |route| {
                about("Write a record in every format")(route).input::<Json<Record>>()
            }),
        )
        .api_route(
            "/api/v1/study/evaluation",
            post_with(analysis::evaluation, about("Evaluate a position")),
        )
        .api_route(
            "/api/v1/study/connections",
            post_with(analysis::connections, about("The connections in a position")),
        )
        .api_route(
            "/api/v1/puzzles",
            get_with(puzzles::list, about("The puzzles, and the caller's progress")),
        )
        .api_route("/api/v1/puzzles/{puzzle}", get_with(puzzles::show, about("A puzzle")))
        .api_route(
            "/api/v1/puzzles/{puzzle}/moves",
            post_with(puzzles::play, about("Judge a move in it")),
        )
        .api_route(
            "/api/v1/puzzles/{puzzle}/hint",
            post_with(puzzles::hint, about("A winning move in it")),
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_one_player_nor_a_crowd_can_queue_work_without_end() {
        let player = |number: usize| serde_json::from_str(&format!("\"{number:032x}\"")).unwrap();
        let study = Study::new();
        let own: Vec<_> = (0..100).map_while(|_| study.ticket(player(0)).ok()).collect();
        let others: Vec<_> =
            (1..100).map_while(|number| study.ticket(player(number)).ok()).collect();
        assert_eq!((own.len(), own.len() + others.len()), (TASKS_OF_A_PLAYER, TASKS));
        drop(own);
        assert!(study.ticket(player(0)).is_ok());
    }
}
