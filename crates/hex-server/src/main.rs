//! The Hex site in one binary. `docs/architecture.md` is the map.

mod app;
mod bots;
mod games;
mod guests;
mod health;
mod http;
mod limits;
mod lobby;
mod serve;
mod settings;
mod sockets;
mod welcome;

use std::io::IsTerminal;
use std::process::ExitCode;

use clap::Parser;
use tracing_subscriber::EnvFilter;

/// A site for playing the board game Hex.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Runs the site until Ctrl-C or SIGTERM.
    Serve(settings::Settings),
}

#[tokio::main]
async fn main() -> ExitCode {
    let Command::Serve(settings) = Command::parse();
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "info,sqlx=warn".into());
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_ansi(std::io::stderr().is_terminal())
        .with_writer(std::io::stderr)
        .init();
    match serve::run(settings).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            error.chain().skip(1).take(1).for_each(|cause| eprintln!("cause: {cause}"));
            ExitCode::FAILURE
        }
    }
}
