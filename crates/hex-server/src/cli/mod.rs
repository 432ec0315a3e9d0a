//! The command line, and the operator's commands.

mod backups;
mod commands;
mod operator;

use std::io::Write;
use std::process::ExitCode;

use hex_store::Existing;

use crate::platform::{LogFormat, publish_metrics, start_log};
use crate::wiring;
use commands::Command;

pub async fn main() -> ExitCode {
    let command = Command::read();
    let format = match &command {
        Command::Serve(settings) => settings.log_format,
        _ => LogFormat::Text,
    };
    start_log(format);
    let Err(error) = run(command).await else { return ExitCode::SUCCESS };
    match format {
        LogFormat::Json => tracing::error!(cause = error.source().map(display), "{error}"),
        LogFormat::Text => {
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
                publish_metrics(address).await?;
            }
            wiring::serve(settings.into()).await
        }
        Command::Backup { file, database } => backups::back_up(&database, &file).await,
        Command::Restore { file, replace, database } => {
            let existing = if replace { Existing::Replace } else { Existing::Keep };
            backups::restore(&database, &file, existing).await
        }
        Command::RecoveryCode { name, database } => {
            database.visit(async |store| operator::recovery_code_for(store, &name).await).await
        }
        Command::Admin { name, remove, database } => {
            database.visit(async |store| operator::set_admin(store, &name, !remove).await).await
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
