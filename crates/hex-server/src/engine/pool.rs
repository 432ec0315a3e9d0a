//! The threads on which the engine thinks, away from the async ones and below them in priority.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, thread};

use hex_core::{Cell, Position};
use hex_engine::{Effort, Engine, Strength};
use hex_play::PlayerId;
use hex_protocol::ErrorCode;
use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

use super::pace;
use super::queues::{Load, Queues, Work};
use crate::platform::{ConcurrencyLimit, Counted, Error, METRICS, Permit, Result};

const RETRY_AFTER: Duration = Duration::from_secs(1);
/// Evaluations and puzzle rulings under way: for one player, and on the whole site.
const TASKS_OF_A_PLAYER: usize = 6;
const TASKS: usize = 256;
/// How long a request waits for the engine.
const PATIENCE: Duration = Duration::from_secs(8);

pub struct Thought {
    pub cell: Cell,
    /// The search alone, without its wait for a thread.
    pub took: Duration,
}

/// Is given the engine, and how busy the pool is.
type Job = Box<dyn FnOnce(&mut Engine, Load) + Send>;

#[derive(Default)]
struct Shared {
    queues: Mutex<Queues<Job>>,
    arrivals: Condvar,
}

/// A fixed number of threads.
pub struct SearchPool {
    pub threads: usize,
    shared: Arc<Shared>,
    tasks: ConcurrencyLimit<()>,
    tasks_of: ConcurrencyLimit<PlayerId>,
}

/// The right to queue work for the engine, one piece at a time.
struct Ticket {
    _permits: (Permit<PlayerId>, Permit<()>),
}

impl SearchPool {
    /// Leaves one core for the games between people, if there is more than one.
    pub fn start() -> io::Result<SearchPool> {
        SearchPool::with_threads(
            (thread::available_parallelism().map_or(1, NonZero::get) - 1).max(1),
        )
    }

    fn with_threads(threads: usize) -> io::Result<SearchPool> {
        METRICS.bot_threads.set(threads as i64);
        let shared = Arc::<Shared>::default();
        for _ in 0..threads {
            let shared = shared.clone();
            thread::Builder::new().name("bot".into()).spawn(move || work(&shared))?;
        }
        let (tasks, tasks_of) =
            (ConcurrencyLimit::new(TASKS), ConcurrencyLimit::new(TASKS_OF_A_PLAYER));
        Ok(SearchPool { threads, shared, tasks, tasks_of })
    }

    /// A move for an unfinished position. Dropping the future withdraws the question.
    pub async fn think(&self, position: Position, strength: Strength, budget: Duration) -> Thought {
        let _asked = Counted::by(&METRICS.bot_questions);
        loop {
            let (asked, asked_at) = (position.clone(), Instant::now());
            let threads = self.threads;
            let search = move |engine: &mut Engine, load: Load| {
                let started = Instant::now();
                let budget = if load.expects_short_tasks {
                    budget.min(pace::BESIDE_SHORT_TASKS)
                } else {
                    budget
                };
                let budget = pace::share(budget, started - asked_at, load.live_waiting / threads);
                let cell = engine.think((&asked).into(), Effort::Strength(strength), budget)?;
                METRICS.bot_waits.observe((started - asked_at).as_secs_f64());
                METRICS.bot_searches.observe(started.elapsed().as_secs_f64());
                Some(Thought { cell, took: started.elapsed() })
            };
            if let Ok(Some(thought)) = self.submit(Work::Live, search).await {
                return thought;
            }
            tracing::error!(moves = ?position.moves(), "the engine gave no move; asking again");
            tokio::time::sleep(RETRY_AFTER).await;
        }
    }

    /// Does `work` in the turn of its kind, and fails if it panics. It is not
    /// interrupted, so it must be short. Dropping the future withdraws it.
    pub async fn run<T: Send + 'static>(
        &self,
        kind: Work,
        work: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T> {
        self.submit(kind, |engine, _| work(engine)).await.map_err(|_| engine_failed())
    }

    fn ticket(&self, player: PlayerId) -> Result<Ticket> {
        let own = self.tasks_of.take(player).map_err(|most| {
            let message = format!("The engine is on {most} tasks of yours. Let one finish first.");
            Error::new(ErrorCode::EngineBusy, message)
        })?;
        Ok(Ticket { _permits: (own, self.tasks.take(()).map_err(|_| engine_busy())?) })
    }

    /// Does a request's work for the engine, within the limits.
    pub async fn task<T>(
        &self,
        player: PlayerId,
        work: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let _ticket = self.ticket(player)?;
        tokio::time::timeout(PATIENCE, work).await.map_err(|_| engine_busy())?
    }

    fn submit<T: Send + 'static>(
        &self,
        kind: Work,
        work: impl FnOnce(&mut Engine, Load) -> T + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let (reply, answer) = oneshot::channel();
        let mut queues = self.shared.queues.lock();
        queues.push(
            kind,
            Box::new(move |engine, load| {
                if !reply.is_closed() {
                    let _ = reply.send(work(engine, load));
                }
            }),
        );
        self.shared.arrivals.notify_one();
        answer
    }
}

impl Drop for SearchPool {
    fn drop(&mut self) {
        self.shared.queues.lock().closed = true;
        self.shared.arrivals.notify_all();
    }
}

pub fn engine_busy() -> Error {
    Error::new(ErrorCode::EngineBusy, "The engine is busy. Try again in a moment.")
}

pub fn engine_failed() -> Error {
    Error::new(
        ErrorCode::EngineFailed,
        "The engine has failed on this position. The site's log has the cause.",
    )
}

fn work(shared: &Shared) {
    // Only Linux gives each thread a priority of its own.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);

    let mut engine = Engine::new(rand::random());
    loop {
        let mut queues = shared.queues.lock();
        let Some((kind, job)) = queues.pop() else {
            if queues.closed {
                return;
            }
            shared.arrivals.wait(&mut queues);
            continue;
        };
        let (load, started) = (queues.load(), Instant::now());
        drop(queues);
        if catch_unwind(AssertUnwindSafe(|| job(&mut engine, load))).is_err() {
            METRICS.engine_failures.inc();
            engine = Engine::new(rand::random());
        }
        shared.queues.lock().charge(kind, started.elapsed());
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;
    use hex_core::Size;

    use hex_engine::Level;

    use super::*;

    #[tokio::test]
    async fn a_bots_move_goes_before_study_that_was_asked_for_earlier() {
        let pool = SearchPool::with_threads(1).unwrap();
        // Each piece of study holds the thread until it is let go.
        let mut holds = [(); 2].map(|()| {
            let (release, released) = mpsc::channel::<()>();
            let mut study = Box::pin(pool.run(Work::Short, move |_| released.recv().is_ok()));
            assert!((&mut study).now_or_never().is_none());
            (release, study)
        });
        let thought =
            pool.think(Position::new(Size::STANDARD), Level::ALL[0].into(), Duration::ZERO);
        let mut thought = Box::pin(thought);
        let early = (&mut thought).now_or_never();

        holds[0].0.send(()).unwrap();
        if early.is_none() {
            tokio::time::timeout(Duration::from_secs(40), thought).await.expect("study went first");
        }
        holds[1].0.send(()).unwrap();
        assert_eq!((&mut holds[1].1).await.ok(), Some(true));
    }

    #[tokio::test]
    async fn a_panic_is_reported_and_counted_as_a_failure_and_the_thread_outlives_it() {
        let pool = SearchPool::with_threads(1).unwrap();
        let failure =
            pool.run::<()>(Work::Short, |_| panic!("a test asked for this")).await.unwrap_err();
        assert_eq!(failure.0.code, ErrorCode::EngineFailed);
        assert_eq!(pool.run(Work::Short, |_| 7).await.ok(), Some(7));
        assert_eq!(METRICS.engine_failures.get(), 1);
    }

    #[test]
    fn neither_one_player_nor_a_crowd_can_queue_work_without_end() {
        let player = |number: usize| serde_json::from_str(&format!("\"{number:032x}\"")).unwrap();
        let pool = SearchPool::with_threads(1).unwrap();
        let own: Vec<_> = (0..100).map_while(|_| pool.ticket(player(0)).ok()).collect();
        let others: Vec<_> =
            (1..1_000).map_while(|number| pool.ticket(player(number)).ok()).collect();
        assert_eq!((own.len(), own.len() + others.len()), (TASKS_OF_A_PLAYER, TASKS));
        drop(own);
        assert!(pool.ticket(player(0)).is_ok());
    }
}
