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

use axum::Router;
use axum::routing::{get, post};
use embargo::Embargo;
use hex_play::PlayerId;
use hex_protocol::{Error, ErrorCode};
pub use puzzles::progress_of;

use crate::app::App;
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

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/v1/games/{id}/review", get(review::show))
        .route("/api/v1/games/{id}/sgf", get(export::sgf))
        .route("/api/v1/games/{id}/exports", get(export::all_formats))
        .route("/api/v1/me/sgf", get(export::mine))
        .route("/api/v1/records/parse", post(records::parse))
        .route("/api/v1/records/write", post(records::write))
        .route("/api/v1/study/evaluation", post(analysis::evaluation))
        .route("/api/v1/study/connections", post(analysis::connections))
        .route("/api/v1/puzzles", get(puzzles::list))
        .route("/api/v1/puzzles/{puzzle}", get(puzzles::show))
        .route("/api/v1/puzzles/{puzzle}/moves", post(puzzles::play))
        .route("/api/v1/puzzles/{puzzle}/hint", post(puzzles::hint))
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
