//! The wait for a move and its cost, on the floor and on the site.

use std::time::Duration;

use sqlx::AssertSqlSafe;

use super::{SECOND, up_to};
use crate::crowd::{Crowd, Stretch};
use crate::player::Site;
use crate::rig::{Process, Program, Rig};
use crate::table::Venue;
use crate::usage;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    program: Program,
    /// Games at once, each with two sockets and a move a second.
    #[arg(long, default_value_t = 9_000, value_parser = up_to(50_000))]
    games: u16,
    /// Answer each move at once instead.
    #[arg(long)]
    flat_out: bool,
    /// How long each of the two is timed.
    #[arg(long, default_value_t = 30, value_parser = up_to(3_600))]
    seconds: u16,
    /// Finished games to put in the database first.
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=10_000_000))]
    stored: u32,
}

struct Figures {
    stretch: Stretch,
    /// The process's and Postgres's.
    cpu_a_move: Duration,
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    let Options { program, games, flat_out, seconds, stored } = options;
    let rig = Rig::start(program).await?;
    if stored > 0 {
        let fill = include_str!("stored.sql").replace("$games", &stored.to_string());
        sqlx::raw_sql(AssertSqlSafe(fill)).execute(&mut rig.database().await?).await?;
        sqlx::raw_sql("VACUUM ANALYZE").execute(&mut rig.database().await?).await?;
    }
    // More than a run of 30 seconds writes.
    rig.run_in(if flat_out { games.saturating_mul(4) } else { games / 15 }.min(640)).await?;

    let measure = async |name: &str, process: &Process, venue: Venue| {
        let (pid, postgres) = (process.pid(), rig.postgres_pid()?);
        let idle = usage::memory(pid)?;
        let mut crowd = Crowd::gather(&venue, games, flat_out).await?;
        let before = (usage::cpu(pid)?, usage::cpu_with_children(postgres)?);
        let stretch = crowd.measure(SECOND * seconds.into()).await?;
        let moves = u32::try_from(stretch.waits.count)?;
        let own = (usage::cpu(pid)? - before.0) / moves;
        let database = usage::cpu_with_children(postgres)?.saturating_sub(before.1) / moves;
        let a_socket = (usage::memory(pid)? - idle) / (2.0 * f64::from(games));
        crowd.vanish().await;

        println!("{name}: {:.0} moves/s, {} games ended", stretch.moves_a_second, stretch.endings);
        println!("  Move to opponent: {}", stretch.waits);
        println!("  CPU a move: {:.0?}, of which Postgres {database:.0?}", own + database);
        println!("  Memory: {:.1} MiB idle, and {a_socket:.1} KiB a socket", idle / 1024.0);
        anyhow::Ok(Figures { stretch, cpu_a_move: own + database })
    };

    let relay = rig.relay().await?;
    let floor = measure("Floor", &relay, Venue::Relay(relay.address)).await?;
    drop(relay);
    // Or its vacuum would be charged to the site.
    sqlx::raw_sql("DROP TABLE relayed").execute(&mut rig.database().await?).await?;
    let site = measure("Site", &rig.server, Venue::Site(Site::at(rig.server.address)?)).await?;

    println!(
        "Site over floor: moves/s {:.2}, p99 {:.2}, CPU a move {:.2}. There were no errors.",
        site.stretch.moves_a_second / floor.stretch.moves_a_second,
        site.stretch.waits.p99.div_duration_f64(floor.stretch.waits.p99),
        site.cpu_a_move.div_duration_f64(floor.cpu_a_move),
    );
    Ok(())
}
