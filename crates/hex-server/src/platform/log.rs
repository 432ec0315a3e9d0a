//! The log on standard error.

use std::io::IsTerminal;

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

pub fn start_log(format: LogFormat) {
    let wanted = std::env::var(EnvFilter::DEFAULT_ENV).ok().filter(|wanted| !wanted.is_empty());
    let wanted = wanted.and_then(|wanted| EnvFilter::try_new(wanted).ok());
    // Whatever RUST_LOG says. sqlx warns with the parts of a database URL that it does not know.
    let discreet = Targets::new().with_default(Level::ERROR).with_target("hex_", Level::TRACE);
    // A log that cannot be written is no reason to stop.
    let lines = fmt::layer().with_writer(std::io::stderr).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
    };
    let wanted = wanted.unwrap_or_else(|| "info".into());
    let log = tracing_subscriber::registry().with(wanted).with(discreet).with(lines);
    // Unlike `init`, this leaves the `log` crate off, through which tungstenite would log whole frames.
    tracing::subscriber::set_global_default(log).expect("the log is started once");
}
