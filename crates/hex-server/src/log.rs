//! The log on standard error.

use std::io::IsTerminal;

use tracing::Level;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

pub fn start() {
    let wanted = EnvFilter::try_from_default_env().unwrap_or_else(|_| "info".into());
    // Whatever RUST_LOG says. sqlx warns with the parts of a database URL that it does not know.
    let discreet = Targets::new().with_default(Level::ERROR).with_target("hex_", Level::TRACE);
    let lines = tracing_subscriber::fmt::layer().with_ansi(std::io::stderr().is_terminal());
    let log = tracing_subscriber::registry()
        .with(wanted)
        .with(discreet)
        .with(lines.with_writer(std::io::stderr));
    // Unlike `init`, this leaves the `log` crate off, through which tungstenite would log whole frames.
    tracing::subscriber::set_global_default(log).expect("the log is started once");
}
