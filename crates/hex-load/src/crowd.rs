//! Many tables at once, each playing one game after another.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use parking_lot::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::table::{Table, Venue, any_move};
use crate::waits::Spread;

/// How many tables are signing in at any moment.
pub const ARRIVING_AT_ONCE: usize = 32;
/// Nothing is timed until the last table has played at its full pace for this long.
const SETTLE: Duration = Duration::from_secs(2);
const PERIOD: Duration = Duration::from_secs(1);
/// Until all are seated, or those who play would starve those who are still arriving.
const PERIOD_AT_FIRST: Duration = Duration::from_secs(4);
/// About how many moves a game of random moves lasts.
const GAME_LENGTH: usize = 107;

#[derive(Default)]
struct Shared {
    waits: Mutex<Vec<Duration>>,
    endings: AtomicUsize,
    /// The time from one move of a game to the next, once all are seated.
    period: OnceLock<Duration>,
    leaving: AtomicBool,
}

pub struct Crowd {
    shared: Arc<Shared>,
    tables: JoinSet<anyhow::Result<()>>,
}

/// What happened in a stretch of time.
pub struct Stretch {
    pub waits: Spread,
    pub moves_a_second: f64,
    pub endings: usize,
}

impl Crowd {
    /// Seats `tables`. Each moves once a second by a fixed schedule, or else as fast as it can.
    pub async fn gather(venue: &Venue, tables: u16, flat_out: bool) -> anyhow::Result<Crowd> {
        let mut crowd = Crowd { shared: Arc::default(), tables: JoinSet::new() };
        let arrivals = stream::iter(0..tables).map(|_| Table::seat(venue));
        let mut arrivals = arrivals.buffer_unordered(ARRIVING_AT_ONCE);
        while let Some(table) = arrivals.try_next().await? {
            crowd.tables.spawn(keep_playing(table, crowd.shared.clone()));
        }
        crowd.shared.period.get_or_init(|| if flat_out { Duration::ZERO } else { PERIOD });
        crowd
            .play_while(pause(PERIOD_AT_FIRST.min(PERIOD * u32::from(tables) / 100) + SETTLE))
            .await?;
        Ok(crowd)
    }

    /// Lets the games go on, and fails as soon as one does.
    pub async fn measure(&mut self, length: Duration) -> anyhow::Result<Stretch> {
        self.measure_while(pause(length)).await
    }

    /// The same, for as long as other work takes.
    pub async fn measure_while(
        &mut self,
        work: impl Future<Output = anyhow::Result<()>>,
    ) -> anyhow::Result<Stretch> {
        self.shared.waits.lock().clear();
        self.shared.endings.store(0, Relaxed);
        let began = Instant::now();
        self.play_while(work).await?;
        let waits = std::mem::take(&mut *self.shared.waits.lock());
        Ok(Stretch {
            moves_a_second: waits.len() as f64 / began.elapsed().as_secs_f64(),
            endings: self.shared.endings.load(Relaxed),
            waits: Spread::of(waits)?,
        })
    }

    /// Ends every game, so that none is left to run out of time.
    pub async fn leave(self) -> anyhow::Result<()> {
        self.shared.leaving.store(true, Relaxed);
        self.tables.join_all().await.into_iter().collect()
    }

    /// Closes every socket, and leaves the games as they are.
    pub async fn vanish(mut self) {
        self.tables.shutdown().await;
    }

    async fn play_while(
        &mut self,
        work: impl Future<Output = anyhow::Result<()>>,
    ) -> anyhow::Result<()> {
        tokio::select! {
            Some(failed) = self.tables.join_next() => failed?,
            done = work => done,
        }
    }
}

async fn pause(length: Duration) -> anyhow::Result<()> {
    sleep(length).await;
    Ok(())
}

async fn keep_playing(mut table: Table, shared: Arc<Shared>) -> anyhow::Result<()> {
    let mut due = Instant::now() + PERIOD.mul_f64(rand::random());
    // The first game is resigned part of the way, so that games end at their usual rate from the start.
    let mut resign_at = rand::random_range(1..=GAME_LENGTH);
    loop {
        while table.position.winner().is_none() && table.position.ply() < resign_at {
            if shared.leaving.load(Relaxed) {
                return table.end().await;
            }
            if shared.period.get() != Some(&Duration::ZERO) {
                sleep_until(due).await;
                due += shared.period.get().copied().unwrap_or(PERIOD_AT_FIRST);
            }
            let wait = table.play(any_move(&table.position)).await?;
            shared.waits.lock().push(wait);
        }
        table.end().await?;
        shared.endings.fetch_add(1, Relaxed);
        table.begin_another().await?;
        resign_at = usize::MAX;
    }
}
