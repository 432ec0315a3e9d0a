//! Plays real, legal games against a Hex site over real sockets, and measures how it answers.

mod games;
mod player;

use std::time::Duration;

use clap::Parser;
use futures_util::future::try_join_all;
use games::Run;

/// Measures a Hex site of your own. It leaves its guests and games behind in the database.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Times moves between people, first alone and then beside many bot games.
    Bots {
        /// The site's host and port, reached by plain HTTP.
        #[arg(long, default_value = "127.0.0.1:8080")]
        address: String,
        /// Games between people, each with a move a second.
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=10_000))]
        games: u16,
        /// Bot games at 3+2, in which the person answers after a second.
        #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..=10_000))]
        bot_games: u16,
        /// The bots' level.
        #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u8).range(1..=8))]
        level: u8,
        /// How long each of the two parts lasts.
        #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u16).range(5..=3_600))]
        seconds: u16,
    },
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let Command::Bots { address, games, bot_games, level, seconds } = Command::parse();
    let length = Duration::from_secs(seconds.into());

    let run = Run::new(&address, length);
    let alone = try_join_all((0..games).map(|_| run.between_people())).await?;
    let alone = report("Move to opponent, no bots", alone)?;

    let run = Run::new(&address, length);
    let (beside_bots, replies) = tokio::try_join!(
        try_join_all((0..games).map(|_| run.between_people())),
        try_join_all((0..bot_games).map(|_| run.against_bot(level))),
    )?;
    let beside_bots = report(&format!("Move to opponent, {bot_games} bot games"), beside_bots)?;
    report(&format!("Reply of level {level}"), replies)?;
    println!("p99 with bots over p99 without: {:.2}", beside_bots.div_duration_f64(alone));
    println!("No game was lost on time, and nothing was refused.");
    Ok(())
}

/// Prints the spread of some waits, and returns their 99th percentile.
fn report(what: &str, waits: Vec<Vec<Duration>>) -> anyhow::Result<Duration> {
    let mut waits = waits.concat();
    waits.sort_unstable();
    let Some(last) = waits.len().checked_sub(1) else { anyhow::bail!("{what}: no move was made") };
    let [median, p99, longest] = [50, 99, 100].map(|percent| waits[last * percent / 100]);
    println!(
        "{what}: {} moves, p50 {median:.1?}, p99 {p99:.1?}, longest {longest:.1?}",
        waits.len()
    );
    Ok(p99)
}
