//! The Hex site in one binary. `docs/architecture.md` is the map.

mod accounts;
mod app;
mod bots;
mod database;
mod games;
mod health;
mod http;
mod limits;
mod lobby;
mod log;
mod nodes;
mod operator;
mod pages;
mod profiles;
mod serve;
mod settings;
mod sockets;
mod study;
mod sweeper;
mod welcome;

use std::process::ExitCode;

use clap::Parser;
use database::{Database, Purpose};

/// The system's allocator leaves holes between thousands of sockets, which nearly doubles their memory.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A site for playing the board game Hex.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Runs the site until Ctrl-C or SIGTERM.
    Serve(Box<settings::Settings>),
    /// Prints a one-time code with which a player who is locked out sets a new password.
    RecoveryCode {
        /// The account's name.
        name: String,
        #[command(flatten)]
        database: Database,
    },
    /// Estimates what the first move is worth, from this site's ranked games.
    FitAdvantage(Database),
}

#[tokio::main]
async fn main() -> ExitCode {
    let command = Command::parse();
    log::start();
    let done = match command {
        Command::Serve(settings) => serve::run(&settings).await,
        Command::RecoveryCode { name, database } => {
            database
                .with_store(Purpose::Visit, async |store, _| {
                    operator::recovery_code_for(&store, &name).await
                })
                .await
        }
        Command::FitAdvantage(database) => {
            database
                .with_store(Purpose::Visit, async |store, _| operator::fit_advantage(&store).await)
                .await
        }
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            error.chain().skip(1).take(1).for_each(|cause| eprintln!("cause: {cause}"));
            ExitCode::FAILURE
        }
    }
}
