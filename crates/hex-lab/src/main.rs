//! The engine's workshop: matches, training and benchmarks.

mod agreement;
mod arena;
mod bench;
mod book;
mod calibrate;
mod cpu;
mod match_me;
mod openings;
mod progress;
mod puzzles;
mod reasons;
mod reviews;
mod themed_puzzles;
mod train;

use std::io;

use clap::Parser;

/// The Hex engine's workshop.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Play two GTP engines against each other, each opening with both colours
    Arena(arena::Options),
    /// Run self-play, training and gating; stop it at any moment, and run it again to go on
    Train(train::Options),
    /// Find the styles in which a network plays each level as strongly as a reference engine
    Calibrate(calibrate::Options),
    /// Play out games on all levels and sizes 5 to 13, review each, and report any failure
    Reviews(reviews::Options),
    /// Simulate players who use the engine and players who do not, and show what a moderator would see
    Agreement(agreement::Options),
    /// Measure the network's kernels and the search
    Bench,
    /// Write the opening book that the explorer shows
    Book(book::Options),
    /// Print near-balanced openings, one a line
    Openings(openings::Options),
    /// Mine puzzles from the engine's own games; stop it at any moment, and run it again to go on
    Puzzles(puzzles::Options),
    /// The same for small puzzles that each teach one idea
    ThemedPuzzles(themed_puzzles::Options),
    /// Review games that levels 1 to 4 lose, and count the mistakes that get a proven reason
    Reasons(reasons::Options),
    /// Simulate players of each level against "Match me"
    MatchMe(match_me::Options),
}

fn main() -> anyhow::Result<()> {
    let outcome = match Command::parse() {
        Command::Arena(options) => arena::run(&options),
        Command::Train(options) => train::run(&options),
        Command::Calibrate(options) => calibrate::run(&options),
        Command::Reviews(options) => reviews::run(&options),
        Command::Agreement(options) => agreement::run(&options),
        Command::ThemedPuzzles(options) => themed_puzzles::run(&options),
        Command::Reasons(options) => reasons::run(&options),
        Command::MatchMe(options) => match_me::run(&options),
        Command::Bench => bench::run(),
        Command::Book(options) => book::run(&options),
        Command::Openings(options) => openings::run(&options),
        Command::Puzzles(options) => puzzles::run(&options),
    };
    // A reader such as `head` has seen all that it wants.
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    outcome.or_else(|error| match error.downcast_ref().is_some_and(is_closed_pipe) {
        true => Ok(()),
        false => Err(error),
    })
}
