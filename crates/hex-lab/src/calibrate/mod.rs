//! Finding the styles in which a network plays each level as strongly as a reference engine does.

mod tuning;

use std::fs;
use std::io::{ErrorKind, Write, stderr, stdout};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use hex_core::{Color, Position};
use hex_engine::{Engine, Level, LevelStyles, Network, Program, Style};

use crate::arena::Score;
use crate::{openings, progress};
use tuning::Tuning;

/// How far a level may lie from the reference, in Elo.
const TOLERANCE: f64 = 100.0;
/// Levels with no search play this many times the games, since theirs cost almost nothing.
const GLANCE_GAMES: usize = 10;
/// A measurement goes on for at most this many rounds, of half as many games as the tuning.
const ROUNDS: usize = 6;
const OPENINGS: usize = 300;
const OPENING_STONES: usize = 3;
const PATIENCE: Duration = Duration::from_secs(300);
const PLACEHOLDER: &str = "{level}";

#[derive(clap::Args)]
pub struct Options {
    /// The network to calibrate
    network: PathBuf,
    /// The reference engine's command line, such as "old/hex-engine gtp --level {level}"
    reference: String,
    /// Start from this file if it exists, and save each level's result in it. The built-in one is
    /// crates/hex-engine/network/levels.txt
    #[arg(long, value_name = "FILE")]
    styles: Option<PathBuf>,
    /// The levels to calibrate, from 1 to 7. Level 8 grows with the network
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,5,6,7")]
    #[arg(value_parser = value_parser!(u8).range(1..=7))]
    levels: Vec<u8>,
    /// Games that tune a level which searches, from 4 to 10,000; the others play ten times as many
    #[arg(long, default_value_t = 120, value_parser = value_parser!(u16).range(4..=10_000))]
    games: u16,
    /// Chooses the openings and the network's random moves
    #[arg(long, default_value_t = 100)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let reference = &options.reference;
    ensure!(reference.contains(PLACEHOLDER), "the reference's command line needs {PLACEHOLDER}");
    let network = read_network(&options.network)
        .with_context(|| format!("cannot use {}", options.network.display()))?;
    let mut styles = LevelStyles::shipped().clone();
    if let Some(path) = &options.styles {
        styles = read_styles(path).with_context(|| format!("cannot use {}", path.display()))?;
    }
    // Saving first shows a file that cannot be written before any game is spent.
    save_styles(options, &styles)?;
    let openings = openings::balanced(Arc::clone(&network), OPENINGS, OPENING_STONES, options.seed);

    let mut doubtful = Vec::new();
    for level in options.levels.iter().filter_map(|&number| Level::new(number)) {
        let number = level.get().to_string();
        let line = reference.replace(PLACEHOLDER, &number);
        let failed = || format!("the reference engine failed at level {number}, run as `{line}`");
        let mut games = Games {
            engine: Engine::new(options.seed).with_network(Arc::clone(&network)),
            reference: Program::start(&line, &[], PATIENCE).with_context(failed)?,
            openings: &openings,
            played: 0,
        };
        let factor = if matches!(styles[level], Style::Glance(_)) { GLANCE_GAMES } else { 1 };
        let count = factor * usize::from(options.games).next_multiple_of(4);
        styles[level] = games.tune(styles[level], count).with_context(failed)?;
        save_styles(options, &styles)?;
        let score = games.measure(styles[level], count / 2).with_context(failed)?;
        writeln!(stdout(), "{number} {:<32}{score}", styles[level].to_string())?;
        doubtful.extend((!is_close(score)).then_some(number));
    }
    let doubtful = doubtful.join(",");
    if let Some(path) = &options.styles {
        writeln!(stderr(), "The styles are saved in {}.", path.display())?;
    }
    ensure!(
        doubtful.is_empty(),
        "not every level is shown to be within {TOLERANCE} Elo: \
         run again with --levels {doubtful} and more --games"
    );
    Ok(())
}

fn read_network(path: &Path) -> Result<Arc<Network>> {
    Ok(Network::from_bytes(&fs::read(path)?)?.into())
}

fn read_styles(path: &Path) -> Result<LevelStyles> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            writeln!(
                stderr(),
                "{} is a new file, and starts from the built-in styles.",
                path.display()
            )?;
            Ok(LevelStyles::shipped().clone())
        }
        text => Ok(text?.parse()?),
    }
}

fn save_styles(options: &Options, styles: &LevelStyles) -> Result<()> {
    let Some(path) = &options.styles else { return Ok(()) };
    fs::write(path, styles.to_string()).with_context(|| format!("cannot write {}", path.display()))
}

fn is_close(score: Score) -> bool {
    score.elo_interval().iter().all(|bound| bound.abs() <= TOLERANCE)
}

/// The games of one level. Each opening is played twice, with the colours exchanged.
struct Games<'a> {
    engine: Engine,
    reference: Program,
    openings: &'a [Position],
    played: usize,
}

impl Games<'_> {
    fn tune(&mut self, start: Style, games: usize) -> Result<Style> {
        let (mut tuning, bar) = (Tuning::new(start), progress::bar("tuning", games));
        for _ in 0..games {
            tuning.add(self.play(tuning.style())?);
            bar.set_message(tuning.style().to_string());
            bar.inc(1);
        }
        Ok(tuning.style())
    }

    /// Plays fresh games, until their interval lies inside the tolerance or wholly outside it.
    fn measure(&mut self, style: Style, games_a_round: usize) -> Result<Score> {
        let (mut score, bar) = (Score::default(), progress::bar("check", ROUNDS * games_a_round));
        for _ in 0..ROUNDS {
            for _ in 0..games_a_round {
                score.add(self.play(style)?);
                bar.set_message(score.to_string());
                bar.inc(1);
            }
            let [low, high] = score.elo_interval();
            if is_close(score) || low > TOLERANCE || high < -TOLERANCE {
                break;
            }
        }
        Ok(score)
    }

    /// Whether the network wins the next game.
    fn play(&mut self, style: Style) -> Result<bool> {
        let mut game = self.openings[self.played / 2 % self.openings.len()].clone();
        let own = Color::at_ply(self.played);
        self.played += 1;
        self.reference.new_game(&game)?;
        while game.winner().is_none() {
            let cell = match game.to_move() == own {
                true => self.engine.think_in_style((&game).into(), style, Duration::MAX),
                false => self.reference.take_turn(&game)?,
            };
            let Some(cell) = cell else { return Ok(game.to_move() != own) };
            game.play(cell)?;
        }
        Ok(game.winner() == Some(own))
    }
}
