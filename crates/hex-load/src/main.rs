//! Plays real, legal games against a Hex site over real sockets, and measures how it answers.

mod crowd;
mod player;
mod relay;
mod rig;
mod runs;
mod table;
mod usage;
mod waits;

use clap::Parser;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// The server's, so that the relay is no slower for want of it.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Measures a Hex site. All but `bots` start a server and a database of their own, and need Linux.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Times moves and counts their cost, on a bare relay that commits each and then on the site.
    Play(runs::play::Options),
    /// Follows the server's memory while games end and start for a long time.
    Soak(runs::soak::Options),
    /// Times the moves of one game to a crowd of watchers, and to its players meanwhile.
    Watch(runs::watch::Options),
    /// Times one game's moves on a quiet site, and then beside chatting spectators, a crawler,
    /// imports and reviews.
    Noisy(runs::noisy::Options),
    /// Has a class ask for reviews beside bot games, and times their puzzle moves meanwhile.
    Class(runs::class::Options),
    /// Runs a large arena and a large Swiss, and times their rounds and the moves of other games.
    Tournament(runs::tournament::Options),
    /// Kills the server under many games, and times how soon all of them go on.
    Restart(runs::restart::Options),
    /// Times moves between people on a running site, alone and then beside many bot games. It
    /// leaves its guests and games in that site's database.
    Bots(runs::bots::Options),
    /// Times moves whose players are on one node, and then on two. It needs nats-server.
    Nodes(runs::nodes::Options),
    /// Times start-up and reads memory, with no games and then with many idle correspondence games.
    Idle(runs::idle::Options),
    /// The bare relay, which `play` starts as a process of its own.
    #[command(hide = true)]
    Relay(relay::Options),
}

fn main() -> anyhow::Result<()> {
    let command = Command::parse();
    // Each socket is a file. If this fails, so does a large run, and it says why.
    let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
    let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum });

    // The relay has the server's kind of runtime. The players keep to one thread.
    let mut runtime = match command {
        Command::Relay(_) => tokio::runtime::Builder::new_multi_thread(),
        _ => tokio::runtime::Builder::new_current_thread(),
    };
    runtime.enable_all().build()?.block_on(async {
        let run = async {
            match command {
                Command::Play(options) => runs::play::run(options).await,
                Command::Soak(options) => runs::soak::run(options).await,
                Command::Watch(options) => runs::watch::run(options).await,
                Command::Noisy(options) => runs::noisy::run(options).await,
                Command::Class(options) => runs::class::run(options).await,
                Command::Tournament(options) => runs::tournament::run(options).await,
                Command::Restart(options) => runs::restart::run(options).await,
                Command::Bots(options) => runs::bots::run(options).await,
                Command::Nodes(options) => runs::nodes::run(options).await,
                Command::Idle(options) => runs::idle::run(options).await,
                Command::Relay(options) => relay::run(options).await,
            }
        };
        tokio::select! {
            done = run => done,
            // Dropping the run stops what it started and removes its folder.
            _ = tokio::signal::ctrl_c() => anyhow::bail!("interrupted"),
        }
    })
}
