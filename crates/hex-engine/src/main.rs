//! The engine as a program.

mod connect;
mod gtp;

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroU8;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser, value_parser};
use hex_engine::{Effort, Engine, Level, Network};

const MAX_NETWORK_BYTES: u64 = 256 << 20;

/// A Hex engine.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Speak the GTP dialect of HexGui and Benzene on standard input and output
    Gtp(Options),
    /// Put a GTP engine on a site as a bot account, to take challenges
    Connect(connect::Options),
}

#[derive(Args)]
struct Options {
    #[command(flatten)]
    strength: Strength,
    /// Threads for the network's search, up to 64
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=64))]
    threads: u8,
    /// Makes random choices repeat from run to run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A network from `hex-lab train`, in place of the built-in one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

#[derive(Args)]
#[group(multiple = false)]
struct Strength {
    /// Play as one of the site's levels, from 1 to 8 [default: 8]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=8))]
    level: Option<u8>,
    /// Play at any strength from 1.0 to 8.0, where a whole number is that level
    #[arg(long, value_name = "X")]
    strength: Option<hex_engine::Strength>,
    /// Play at full strength, for at most this many milliseconds a move
    #[arg(long, value_name = "MS")]
    move_time: Option<u32>,
    /// Play at full strength, with at most this many nodes a move
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    nodes: Option<u32>,
    /// Use no network, but this many random playouts a move, up to 10,000,000
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=10_000_000))]
    rollouts: Option<u32>,
}

impl Strength {
    fn effort(&self) -> Effort {
        let nodes = self.nodes.or(self.move_time.map(|_| u32::MAX));
        let level = self.level.and_then(Level::new).unwrap_or(Level::ALL[7]);
        (self
            .rollouts
            .map(Effort::Rollouts)
            .or(nodes.map(Effort::Nodes))
            .or(self.strength.map(Effort::Strength)))
        .unwrap_or(Effort::Level(level))
    }
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Gtp(options) => speak_gtp(&options),
        Command::Connect(options) => connect::run(options),
    }
}

fn speak_gtp(options: &Options) -> Result<()> {
    let mut engine = Engine::new(options.seed.unwrap_or_else(rand::random))
        .with_threads(NonZeroU8::try_from(options.threads)?);
    if let Some(path) = &options.network {
        let network =
            read_network(path).with_context(|| format!("cannot use {}", path.display()))?;
        engine = engine.with_network(network.into());
    }
    let move_time = options.strength.move_time.map(|ms| Duration::from_millis(ms.into()));
    let session = gtp::Session::new(engine, options.strength.effort(), move_time);
    match gtp::serve(session, io::stdin().lock(), io::stdout().lock()) {
        // The controller has gone, which is as good as `quit`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}

fn read_network(path: &Path) -> Result<Network> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_NETWORK_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_NETWORK_BYTES, "it is larger than 256 MB");
    Ok(Network::from_bytes(&bytes)?)
}
