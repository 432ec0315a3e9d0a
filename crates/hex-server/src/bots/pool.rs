//! The threads on which the engine thinks, away from the async ones and below them in priority.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{io, thread};

use hex_core::{Cell, Position};
use hex_engine::{Engine, Level};
use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::pace;

const RETRY_AFTER: Duration = Duration::from_secs(1);

pub struct Thought {
    pub cell: Cell,
    /// The search alone, without its wait for a thread.
    pub took: Duration,
}

struct Question {
    position: Position,
    level: Level,
    budget: Duration,
    asked_at: Instant,
    reply: oneshot::Sender<Thought>,
}

struct Shared {
    questions: Mutex<mpsc::Receiver<Question>>,
    queued: AtomicUsize,
    threads: usize,
}

/// A fixed number of threads. A game has at most one live question in the queue.
pub struct Pool {
    questions: mpsc::Sender<Question>,
    shared: Arc<Shared>,
}

impl Pool {
    /// Leaves one core for the games between people, if there is more than one.
    pub fn start() -> io::Result<Pool> {
        let threads = (thread::available_parallelism().map_or(1, NonZero::get) - 1).max(1);
        let (questions, receiver) = mpsc::channel();
        let shared = Arc::new(Shared { questions: receiver.into(), queued: 0.into(), threads });
        for _ in 0..threads {
            let shared = shared.clone();
            thread::Builder::new().name("bot".into()).spawn(move || work(&shared))?;
        }
        Ok(Pool { questions, shared })
    }

    /// A move for an unfinished position. Dropping the future withdraws the question.
    pub async fn think(&self, position: Position, level: Level, budget: Duration) -> Thought {
        loop {
            let (reply, thought) = oneshot::channel();
            let position = position.clone();
            self.shared.queued.fetch_add(1, Ordering::Relaxed);
            let _ = self.questions.send(Question {
                position,
                level,
                budget,
                asked_at: Instant::now(),
                reply,
            });
            match thought.await {
                Ok(thought) => return thought,
                Err(_) => tokio::time::sleep(RETRY_AFTER).await,
            }
        }
    }
}

fn work(shared: &Shared) {
    // Only Linux gives each thread a priority of its own.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);

    let mut engine = Engine::new(rand::random());
    let next = || shared.questions.lock().recv();
    while let Ok(Question { position, level, budget, asked_at, reply }) = next() {
        let queued = shared.queued.fetch_sub(1, Ordering::Relaxed) - 1;
        if reply.is_closed() {
            continue;
        }
        let started = Instant::now();
        let budget = pace::share(budget, started - asked_at, queued / shared.threads);
        match catch_unwind(AssertUnwindSafe(|| engine.choose(&position, level, budget))) {
            Ok(Some(cell)) => drop(reply.send(Thought { cell, took: started.elapsed() })),
            Ok(None) | Err(_) => {
                tracing::error!(moves = ?position.moves(), "the engine gave no move; asking a fresh one");
                engine = Engine::new(rand::random());
            }
        }
    }
}
