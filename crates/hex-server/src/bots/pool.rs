//! The threads on which the engine thinks, away from the async ones and below them in priority.

use std::collections::VecDeque;
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, thread};

use hex_core::{Cell, Position};
use hex_engine::{Engine, Level};
use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

use super::pace;
use crate::metrics::{Counted, METRICS};

const RETRY_AFTER: Duration = Duration::from_secs(1);

pub struct Thought {
    pub cell: Cell,
    /// The search alone, without its wait for a thread.
    pub took: Duration,
}

/// Is given the engine, and the number of live questions that wait for each thread.
type Job = Box<dyn FnOnce(&mut Engine, usize) + Send>;

#[derive(Default)]
struct Queues {
    /// Bots' moves and hints. A game has at most one of each here.
    live: VecDeque<Job>,
    /// Study, which is taken up only while no live question waits.
    spare: VecDeque<Job>,
    /// Tells the threads to end.
    closed: bool,
}

#[derive(Default)]
struct Shared {
    queues: Mutex<Queues>,
    arrivals: Condvar,
}

/// A fixed number of threads.
pub struct Pool(Arc<Shared>);

impl Pool {
    /// Leaves one core for the games between people, if there is more than one.
    pub fn start() -> io::Result<Pool> {
        Pool::with_threads((thread::available_parallelism().map_or(1, NonZero::get) - 1).max(1))
    }

    fn with_threads(threads: usize) -> io::Result<Pool> {
        METRICS.bot_threads.set(threads as i64);
        let shared = Arc::<Shared>::default();
        for _ in 0..threads {
            let shared = shared.clone();
            thread::Builder::new().name("bot".into()).spawn(move || work(&shared, threads))?;
        }
        Ok(Pool(shared))
    }

    /// A move for an unfinished position. Dropping the future withdraws the question.
    pub async fn think(&self, position: Position, level: Level, budget: Duration) -> Thought {
        let _asked = Counted::by(&METRICS.bot_questions);
        loop {
            let (asked, asked_at) = (position.clone(), Instant::now());
            let search = move |engine: &mut Engine, queued| {
                let started = Instant::now();
                let budget = pace::share(budget, started - asked_at, queued);
                let cell = engine.choose(&asked, level, budget)?;
                METRICS.bot_waits.observe((started - asked_at).as_secs_f64());
                METRICS.bot_searches.observe(started.elapsed().as_secs_f64());
                Some(Thought { cell, took: started.elapsed() })
            };
            if let Ok(Some(thought)) = self.submit(|queues| &mut queues.live, search).await {
                return thought;
            }
            tracing::error!(moves = ?position.moves(), "the engine gave no move; asking again");
            tokio::time::sleep(RETRY_AFTER).await;
        }
    }

    /// Does `work` when no live game needs the thread, and gives `None` if it panics. It is not
    /// interrupted, so it must be short. Dropping the future withdraws it.
    pub async fn in_spare_time<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Option<T> {
        self.submit(|queues| &mut queues.spare, |engine, _| work(engine)).await.ok()
    }

    fn submit<T: Send + 'static>(
        &self,
        queue: fn(&mut Queues) -> &mut VecDeque<Job>,
        work: impl FnOnce(&mut Engine, usize) -> T + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let (reply, answer) = oneshot::channel();
        let mut queues = self.0.queues.lock();
        queue(&mut queues).push_back(Box::new(move |engine, queued| {
            if !reply.is_closed() {
                let _ = reply.send(work(engine, queued));
            }
        }));
        self.0.arrivals.notify_one();
        answer
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.0.queues.lock().closed = true;
        self.0.arrivals.notify_all();
    }
}

fn work(shared: &Shared, threads: usize) {
    // Only Linux gives each thread a priority of its own.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);

    let mut engine = Engine::new(rand::random());
    loop {
        let mut queues = shared.queues.lock();
        let Some(job) = queues.live.pop_front().or_else(|| queues.spare.pop_front()) else {
            if queues.closed {
                return;
            }
            shared.arrivals.wait(&mut queues);
            continue;
        };
        let queued = queues.live.len() / threads;
        drop(queues);
        if catch_unwind(AssertUnwindSafe(|| job(&mut engine, queued))).is_err() {
            engine = Engine::new(rand::random());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;
    use hex_core::Size;

    use super::*;

    #[tokio::test]
    async fn a_bots_move_goes_before_study_that_was_asked_for_earlier() {
        let pool = Pool::with_threads(1).unwrap();
        // Each piece of study holds the thread until it is let go.
        let mut holds = [(); 2].map(|()| {
            let (release, released) = mpsc::channel::<()>();
            let mut study = Box::pin(pool.in_spare_time(move |_| released.recv().is_ok()));
            assert!((&mut study).now_or_never().is_none());
            (release, study)
        });
        let thought = pool.think(Position::new(Size::STANDARD), Level::ALL[0], Duration::ZERO);
        let mut thought = Box::pin(thought);
        let early = (&mut thought).now_or_never();

        holds[0].0.send(()).unwrap();
        if early.is_none() {
            tokio::time::timeout(Duration::from_secs(40), thought).await.expect("study went first");
        }
        holds[1].0.send(()).unwrap();
        assert_eq!((&mut holds[1].1).await, Some(true));
    }

    #[tokio::test]
    async fn the_thread_outlives_a_panic() {
        let pool = Pool::with_threads(1).unwrap();
        assert_eq!(pool.in_spare_time(|_| panic!("a test asked for this")).await, None::<()>);
        assert_eq!(pool.in_spare_time(|_| 7).await, Some(7));
    }
}
