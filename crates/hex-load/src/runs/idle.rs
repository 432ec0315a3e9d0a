//! What idle correspondence games cost a server, and whether their deadlines still fire.

use std::time::{Duration, Instant};

use anyhow::ensure;

use crate::rig::{Program, Rig};
use crate::usage;

const GIVE_UP_AFTER: Duration = Duration::from_mins(10);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    program: Program,
    /// Unfinished correspondence games, of two moves each. Last, one in a hundred is made overdue.
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(i32).range(100..=1_000_000))]
    games: i32,
}

pub async fn run(Options { program, games }: Options) -> anyhow::Result<()> {
    let mut rig = Rig::start(program).await?;
    let without = restart(&mut rig, "With no games").await?;
    sqlx::query(include_str!("idle.sql")).bind(games).execute(&mut rig.database().await?).await?;
    sqlx::raw_sql("VACUUM ANALYZE").execute(&mut rig.database().await?).await?;
    sqlx::raw_sql("CHECKPOINT").execute(&mut rig.database().await?).await?;
    let with = restart(&mut rig, &format!("With {games}")).await?;
    println!(
        "With over without: start-up {:.2}, memory {:.2}.",
        with.0.div_duration_f64(without.0),
        with.1 / without.1
    );

    let age = "WITH aged AS (
                   UPDATE games SET due_at = now() - interval '1 day' WHERE id IN (SELECT id FROM games LIMIT $1) RETURNING id
               )
               UPDATE game_events SET stored_at = now() - interval '4 days' WHERE game IN (SELECT id FROM aged)";
    let overdue = i64::from(games / 100);
    sqlx::query(age).bind(overdue).execute(&mut rig.database().await?).await?;
    rig.crash_and_restart().await?;
    let (began, mut database) = (Instant::now(), rig.database().await?);
    let flagged =
        || sqlx::query_scalar::<_, i64>("SELECT count(*) / 2 FROM results WHERE won IS NOT NULL");
    while flagged().fetch_one(&mut database).await? < overdue {
        ensure!(began.elapsed() < GIVE_UP_AFTER, "some deadlines never fired");
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    println!("{overdue} overdue games had ended {:.1?} after a restart.", began.elapsed());
    Ok(())
}

/// The median time from `kill -9` until the site listens, of three, and then its memory in MiB.
async fn restart(rig: &mut Rig, name: &str) -> anyhow::Result<(Duration, f64)> {
    let mut times = [Duration::ZERO; 3];
    for time in &mut times {
        let began = Instant::now();
        rig.crash_and_restart().await?;
        *time = began.elapsed();
    }
    times.sort_unstable();
    // For whatever it does once it listens.
    tokio::time::sleep(super::SECOND).await;
    let memory = usage::memory(rig.server.pid())? / 1024.0;
    println!("{name}: back in {:.0?}, with {memory:.1} MiB", times[1]);
    Ok((times[1], memory))
}
