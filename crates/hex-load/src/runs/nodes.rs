//! What a move costs when its players are on different nodes.

use std::time::Duration;

use super::{SECOND, up_to};
use crate::crowd::Crowd;
use crate::player::Site;
use crate::rig::{Process, Program, Rig};
use crate::table::Venue;
use crate::usage;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    program: Program,
    /// Games at once, each with two sockets and a move a second.
    #[arg(long, default_value_t = 2_000, value_parser = up_to(50_000))]
    games: u16,
    /// How long each of the two is timed.
    #[arg(long, default_value_t = 20, value_parser = up_to(3_600))]
    seconds: u16,
}

pub async fn run(Options { program, games, seconds }: Options) -> anyhow::Result<()> {
    let (rig, nats) = (Rig::start(program).await?, Process::nats().await?);
    let nodes = rig.two_nodes(&nats).await?;
    let postgres = rig.postgres_pid()?;
    let cpu = || -> anyhow::Result<[Duration; 3]> {
        let servers = usage::cpu(nodes[0].pid())? + usage::cpu(nodes[1].pid())?;
        Ok([servers, usage::cpu(nats.pid())?, usage::cpu_with_children(postgres)?])
    };

    let measure = async |name: &str, white: &Process| {
        let venue = Venue::Nodes([Site::at(nodes[0].address)?, Site::at(white.address)?]);
        let mut crowd = Crowd::gather(&venue, games, false).await?;
        let before = cpu()?;
        let stretch = crowd.measure(SECOND * seconds.into()).await?;
        let (after, moves) = (cpu()?, u32::try_from(stretch.waits.count)?);
        let [servers, nats, database] =
            std::array::from_fn(|part| after[part].saturating_sub(before[part]) / moves);
        crowd.leave().await?;
        println!("{name}: {:.0} moves/s", stretch.moves_a_second);
        println!("  Move to opponent: {}", stretch.waits);
        println!("  CPU a move: servers {servers:.0?}, NATS {nats:.0?}, Postgres {database:.0?}");
        anyhow::Ok((stretch.waits.p99, servers + nats + database))
    };
    let together = measure("Both players on one node", &nodes[0]).await?;
    let apart = measure("On two nodes", &nodes[1]).await?;
    println!(
        "Two over one: p99 {:.2}, CPU a move {:.2}.",
        apart.0.div_duration_f64(together.0),
        apart.1.div_duration_f64(together.1)
    );
    Ok(())
}
