//! The server's memory over a long run.

use super::{SECOND, up_to};
use crate::crowd::Crowd;
use crate::player::Site;
use crate::rig::{Program, Rig};
use crate::table::Venue;
use crate::usage;

const READINGS: u32 = 10;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    program: Program,
    /// Games at once, each with a move a second. Half are played by guests who stay, and half by
    /// guests who are replaced after each reading.
    #[arg(long, default_value_t = 9_000, value_parser = up_to(50_000))]
    games: u16,
    /// How long it lasts, besides the time in which guests come and go.
    #[arg(long, default_value_t = 1_200, value_parser = up_to(43_200))]
    seconds: u16,
}

pub async fn run(Options { program, games, seconds }: Options) -> anyhow::Result<()> {
    let rig = Rig::start(program).await?;
    let venue = Venue::Site(Site::at(rig.server.address)?);
    let mut regulars = Crowd::gather(&venue, games.div_ceil(2), false).await?;
    let mut readings = Vec::new();
    for reading in 1..=READINGS {
        let visitors = Crowd::gather(&venue, games / 2, false).await?;
        regulars.measure(SECOND * seconds.into() / READINGS).await?;
        let memory = usage::memory(rig.server.pid())? / 1024.0;
        println!("Reading {reading} of {READINGS}: {memory:.1} MiB");
        readings.push(memory);
        visitors.leave().await?;
    }
    let (middle, last) = (readings[readings.len() / 2 - 1], readings[readings.len() - 1]);
    println!("Memory at the end over memory halfway: {:.2}. There were no errors.", last / middle);
    Ok(())
}
