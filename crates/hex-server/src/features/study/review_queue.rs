//! The reviews that people are waiting for. They are made one after another, in the order of asking.
//!
//! A review that nobody asks about any more gets no engine time, but keeps its steps and its place
//! for a while, in case they come back.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hex_core::Position;
use hex_engine::review::{self, Step};
use hex_play::{GameId, PlayerId};
use hex_protocol::study::StudyLine;
use parking_lot::Mutex;
use tokio::sync::watch;

use crate::engine::{SearchPool, Work, engine_busy, engine_failed};
use crate::platform::{Database, Result, Tasks};

/// Time for a client to ask again after an answer.
const ABANDONED_AFTER: Duration = Duration::from_secs(3);
const FORGOTTEN_AFTER: Duration = Duration::from_mins(10);
/// How many may be waited for: by one player, and on the whole site.
const MOST_OF_A_PLAYER: usize = 6;
const MOST: usize = 1_000;

/// What is reviewed. Only a game's review is stored.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Game(GameId),
    Line(Arc<StudyLine>),
}

struct Entry {
    id: Subject,
    game: Position,
    asker: PlayerId,
    /// The game's last steps, in order.
    steps: Vec<Step>,
    state: EntryState,
    /// Each request that is waiting has a clone.
    askers: Arc<()>,
    asked_at: Instant,
}

#[derive(Clone, Copy, PartialEq)]
enum EntryState {
    Waiting,
    Working,
    Done,
    Failed,
}

impl Entry {
    fn is_wanted(&self) -> bool {
        let is_asked_for =
            Arc::strong_count(&self.askers) > 1 || self.asked_at.elapsed() < ABANDONED_AFTER;
        is_asked_for && matches!(self.state, EntryState::Waiting | EntryState::Working)
    }
}

pub struct Progress {
    pub steps: Vec<Step>,
    /// Among those that wait, from 1.
    pub place: Option<u32>,
}

pub struct ReviewQueue {
    db: Arc<Database>,
    pool: Arc<SearchPool>,
    entries: Mutex<Vec<Entry>>,
    changed: watch::Sender<()>,
}

impl ReviewQueue {
    pub fn start(db: Arc<Database>, pool: Arc<SearchPool>, tasks: &Tasks) -> Arc<ReviewQueue> {
        let queue = Arc::new(ReviewQueue {
            db,
            pool,
            entries: Mutex::default(),
            changed: watch::Sender::default(),
        });
        (0..queue.pool.threads).for_each(|_| tasks.supervise(&queue, ReviewQueue::keep_working));
        queue
    }

    /// A game's review so far. With `known`, it waits up to `patience` for more steps than that, or for a
    /// better place.
    pub async fn follow(
        &self,
        id: &Subject,
        game: &Position,
        asker: PlayerId,
        known: Option<usize>,
        patience: Duration,
    ) -> Result<Progress> {
        // A review is stored before it is forgotten here, so in this order it cannot be missed.
        let is_queued = self.entries.lock().iter().any(|entry| entry.id == *id);
        if let (&Subject::Game(id), false) = (id, is_queued)
            && let Some(stored) = self.db.review(id).await?
        {
            let steps = stored.into_iter().map(|(black_chance, line)| Step { black_chance, line });
            return Ok(Progress { steps: steps.collect(), place: None });
        }
        let _waiting = self.join(id, game, asker)?;
        let (mut changes, first) = (self.changed.subscribe(), self.progress(id)?);
        let Some(known) = known.map(|known| known.min(game.ply())) else { return Ok(first) };
        let is_news = |now: Progress| now.steps.len() > known || now.place != first.place;
        let news = changes.wait_for(|()| self.progress(id).map_or(true, is_news));
        let _ = tokio::time::timeout(patience, news).await.map(drop);
        self.progress(id)
    }

    fn join(&self, id: &Subject, game: &Position, asker: PlayerId) -> Result<Arc<()>> {
        let mut entries = self.entries.lock();
        let is_full = entries.len() >= MOST;
        entries.retain(|entry| {
            entry.is_wanted() || !is_full && entry.asked_at.elapsed() < FORGOTTEN_AFTER
        });
        let index = entries.iter().position(|entry| entry.id == *id).unwrap_or(entries.len());
        if index == entries.len() {
            let own = entries.iter().filter(|entry| entry.asker == asker && entry.is_wanted());
            if own.count() >= MOST_OF_A_PLAYER || entries.len() >= MOST {
                return Err(engine_busy());
            }
            let (steps, askers, asked_at) = (Vec::new(), Arc::default(), Instant::now());
            entries.push(Entry {
                id: id.clone(),
                game: game.clone(),
                asker,
                steps,
                state: EntryState::Waiting,
                askers,
                asked_at,
            });
        }
        let waiting = entries[index].askers.clone();
        drop(entries);
        self.changed.send_replace(());
        Ok(waiting)
    }

    /// Asking counts as interest.
    fn progress(&self, id: &Subject) -> Result<Progress> {
        let mut entries = self.entries.lock();
        let ahead = entries
            .iter()
            .take_while(|entry| entry.id != *id)
            .filter(|entry| entry.is_wanted())
            .count();
        let entry = entries.iter_mut().find(|entry| entry.id == *id).ok_or_else(engine_busy)?;
        entry.asked_at = Instant::now();
        let place = ahead.checked_sub(self.pool.threads).map(|ahead| ahead as u32 + 1);
        let progress =
            Progress { steps: entry.steps.clone(), place: place.filter(|_| entry.is_wanted()) };
        (entry.state != EntryState::Failed).then_some(progress).ok_or_else(engine_failed)
    }

    /// Each position is a job of its own, so that bots' moves and short tasks come in between.
    async fn keep_working(self: Arc<Self>) {
        let mut changes = self.changed.subscribe();
        loop {
            let next = self
                .entries
                .lock()
                .iter_mut()
                .find(|entry| entry.is_wanted() && entry.state == EntryState::Waiting)
                .map(|entry| {
                    entry.state = EntryState::Working;
                    (entry.id.clone(), entry.game.clone(), entry.steps.clone())
                });
            let Some((id, game, mut steps)) = next else {
                let _ = changes.changed().await;
                continue;
            };
            let state = self.advance(&id, game, &mut steps).await;
            if let Some(entry) = self.entries.lock().iter_mut().find(|entry| entry.id == id) {
                (entry.steps, entry.state) = (steps, state);
            }
            self.changed.send_replace(());
        }
    }

    async fn advance(
        &self,
        id: &Subject,
        mut position: Position,
        steps: &mut Vec<Step>,
    ) -> EntryState {
        let ply = position.ply() - steps.len();
        let (played, after) = (position.moves().get(ply).copied(), steps.first().cloned());
        position.truncate(ply);
        let step =
            move |engine: &mut _| review::step(engine, &position, played.zip(after.as_ref()));
        let Ok(step) = self.pool.run(Work::Review, step).await else {
            tracing::error!(subject = ?id, ply, "the engine failed in a review");
            return EntryState::Failed;
        };
        steps.insert(0, step);
        if ply > 0 {
            return EntryState::Waiting;
        }
        let &Subject::Game(id) = id else { return EntryState::Done };
        let stored = steps.iter().map(|step| (step.black_chance, step.line.clone())).collect();
        if let Err(error) = self.db.save_review(id, &stored).await {
            tracing::warn!(game = %id, %error, "a review was not stored, and will be made again");
        }
        EntryState::Done
    }
}
