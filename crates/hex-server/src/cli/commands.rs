//! The command line.

use std::path::PathBuf;

use clap::{Arg, CommandFactory, FromArgMatches, Parser};
use clap_complete::Shell;

use crate::platform::{DatabaseFlags, Settings};

const EXAMPLES: &str = "\
Examples:
  hex-server serve                        The site, for this computer alone
  hex-server serve --listen 0.0.0.0:8080  The site, for your network
  hex-server backup club.backup           A backup, while the site runs or not

`hex-server COMMAND --help` lists a command's flags. Most can be set by a variable instead.";

/// A site for playing the board game Hex.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub enum Command {
    /// Runs the site until Ctrl-C or SIGTERM.
    Serve(Box<Settings>),
    /// Saves the whole site to one file, without disturbing it.
    ///
    /// The file holds password hashes and mail addresses, so keep it private.
    Backup {
        /// A new file, a folder in which to make one named for the time, or - for standard output.
        file: PathBuf,
        #[command(flatten)]
        database: DatabaseFlags,
    },
    /// Loads a backup, from this or any earlier version.
    ///
    /// It happens wholly or not at all. Servers that are using the database pause meanwhile, and
    /// then serve what was restored.
    Restore {
        /// The backup, or - for standard input.
        file: PathBuf,
        /// Erases the players and games that are there already.
        #[arg(long)]
        replace: bool,
        #[command(flatten)]
        database: DatabaseFlags,
    },
    /// Prints a one-time code with which a player who is locked out sets a new password.
    RecoveryCode {
        /// The account's name.
        name: String,
        #[command(flatten)]
        database: DatabaseFlags,
    },
    /// Makes an account an admin, who runs the site from its page /admin.
    Admin {
        /// The account's name.
        name: String,
        /// Ends the appointment instead, unless it is the last.
        #[arg(long)]
        remove: bool,
        #[command(flatten)]
        database: DatabaseFlags,
    },
    /// Makes an account a moderator, who sees reports and can mute, rename and ban.
    Moderator {
        /// The account's name.
        name: String,
        /// Ends the appointment instead.
        #[arg(long)]
        remove: bool,
        #[command(flatten)]
        database: DatabaseFlags,
    },
    /// Estimates what the first move is worth, from this site's ranked games.
    FitAdvantage(DatabaseFlags),
    /// Prints a script with which a shell completes these commands and their flags.
    #[command(after_help = "Example:\n  source <(hex-server completions bash)")]
    Completions {
        /// The shell that will read it.
        shell: Shell,
    },
}

impl Command {
    /// Like `parse`, except that an empty variable counts as unset, as Compose has no other way to
    /// leave one out on a condition.
    pub fn read() -> Command {
        let unless_empty = |flag: Arg| match flag.get_env().and_then(std::env::var_os) {
            Some(value) if value.is_empty() => flag.env(None),
            _ => flag,
        };
        let parser = Command::command().mut_subcommands(|command| command.mut_args(unless_empty));
        Command::from_arg_matches(&parser.get_matches()).unwrap_or_else(|error| error.exit())
    }
}

pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), env!("CARGO_BIN_NAME"), &mut script);
    script
}
