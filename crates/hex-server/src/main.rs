//! The Hex site in one binary. `docs/architecture.md` is the map.

mod accounts;
mod app;
mod backups;
mod bots;
mod commands;
mod community;
mod correspondence;
mod database;
#[cfg(test)]
mod fixture;
mod games;
mod health;
mod http;
mod limits;
mod lobby;
mod log;
mod metrics;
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

use std::io::Write;
use std::process::ExitCode;

use commands::Command;
use hex_store::Existing;
use log::Format;

/// The system's allocator leaves holes between thousands of sockets, which nearly doubles their memory.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() -> ExitCode {
    let command = Command::read();
    let format = match &command {
        Command::Serve(settings) => settings.log_format,
        _ => Format::Text,
    };
    log::start(format);
    let Err(error) = run(command).await else { return ExitCode::SUCCESS };
    match format {
        Format::Json => tracing::error!(cause = error.source().map(display), "{error}"),
        Format::Text => {
            eprintln!("error: {error}");
            error.source().inspect(|cause| eprintln!("cause: {cause}"));
        }
    }
    ExitCode::FAILURE
}

async fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Serve(settings) => {
            if let Some(address) = &settings.metrics_listen {
                metrics::publish(address).await?;
            }
            serve::run(&settings).await
        }
        Command::Backup { file, database } => backups::back_up(&database, &file).await,
        Command::Restore { file, replace, database } => {
            let existing = if replace { Existing::Replace } else { Existing::Keep };
            backups::restore(&database, &file, existing).await
        }
        Command::RecoveryCode { name, database } => {
            database.visit(async |store| operator::recovery_code_for(store, &name).await).await
        }
        Command::Moderator { name, remove, database } => {
            database.visit(async |store| operator::set_moderator(store, &name, !remove).await).await
        }
        Command::FitAdvantage(database) => database.visit(operator::fit_advantage).await,
        Command::Completions { shell } => {
            Ok(std::io::stdout().write_all(&commands::completions(shell))?)
        }
    }
}
