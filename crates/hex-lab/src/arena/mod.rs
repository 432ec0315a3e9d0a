//! Matches between two GTP engines. The arena judges every game itself.

mod score;

use std::fs::File;
use std::io::{Read, Write, stdout};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use hex_core::{Color, Position, Size};

use crate::{openings, progress};
use hex_engine::Program;
pub use score::Score;

/// The match is given up when this many games in a row have failed.
const MAX_FAILURES_IN_A_ROW: u32 = 4;
const MAX_OPENINGS_BYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// The first engine's command line, such as "hex-engine gtp --level 4"
    first: String,
    /// The second engine's command line
    second: String,
    /// How many games, up to 100,000; each opening is played twice, with the colours exchanged
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// A GTP command for the first engine, sent once at its start; may be repeated
    #[arg(long, value_name = "COMMAND")]
    first_setup: Vec<String>,
    /// The same for the second engine
    #[arg(long, value_name = "COMMAND")]
    second_setup: Vec<String>,
    /// A file of up to 1 MB with one opening a line [default: 100 built-in ones, for 11×11]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// The board's size, from 2 to 19
    #[arg(long, default_value_t = 11, requires = "openings")]
    size: usize,
    /// How long to wait for any answer, up to a day
    #[arg(long, value_name = "SECONDS", default_value_t = 300)]
    #[arg(value_parser = value_parser!(u64).range(1..=86_400))]
    patience: u64,
    /// Write each game to this file: Black's engine, the winning engine, and the moves
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

/// One side of the match.
struct Player<'a> {
    title: &'static str,
    line: &'a str,
    setup: &'a [String],
    patience: Duration,
    /// `None` after a failure, until the engine is started again.
    program: Option<Program>,
    timed_moves: u32,
    cpu: Duration,
}

impl<'a> Player<'a> {
    fn new(title: &'static str, line: &'a str, setup: &'a [String], options: &Options) -> Self {
        let patience = Duration::from_secs(options.patience);
        Player { title, line, setup, patience, program: None, timed_moves: 0, cpu: Duration::ZERO }
    }

    /// Talks to the engine, starting it if need be. An engine that fails is stopped.
    fn with<T>(&mut self, talk: impl FnOnce(&mut Program) -> Result<T>) -> Result<T> {
        let start = || Program::start(self.line, self.setup, self.patience);
        let outcome = self.program.take().map_or_else(start, Ok).and_then(|mut program| {
            let answer = talk(&mut program)?;
            self.program = Some(program);
            Ok(answer)
        });
        outcome.with_context(|| format!("the {} engine failed", self.title))
    }

    fn cost(&self) -> String {
        match self.cpu.checked_div(self.timed_moves) {
            Some(each) => {
                let (all, each) = (self.cpu.as_secs_f64(), 1e3 * each.as_secs_f64());
                format!("{all:.1} s of CPU, {each:.2} ms a move")
            }
            None => "CPU time unknown".to_owned(),
        }
    }
}

pub fn run(options: &Options) -> Result<()> {
    let openings = read_openings(options)?;
    let create = |path| File::create(path).with_context(|| format!("cannot write {path:?}"));
    let mut record = options.record.as_ref().map(create).transpose()?;
    let mut players = [
        Player::new("first", &options.first, &options.first_setup, options),
        Player::new("second", &options.second, &options.second_setup, options),
    ];
    players.iter_mut().try_for_each(|player| player.with(|_| Ok(())))?;

    let bar = progress::bar("games", options.games as usize);
    let (mut score, mut black_wins, mut void, mut failures) = (Score::default(), 0, 0, 0);
    for game in 0..options.games as usize {
        let mut position = openings[game / 2 % openings.len()].clone();
        let black = game % 2;
        match play(&mut position, &mut players, black) {
            Ok(winner) => {
                failures = 0;
                score.add(winner == 0);
                black_wins += u32::from(winner == black);
                if let Some(file) = &mut record {
                    let (black, winner) = (players[black].title, players[winner].title);
                    writeln!(file, "{black}\t{winner}\t{}", openings::format(&position))?;
                }
            }
            // A crash says nothing about who plays better, so it is nobody's win.
            Err(error) => {
                bar.suspend(|| eprintln!("game {} is void: {error:#}", game + 1));
                (void, failures) = (void + 1, failures + 1);
            }
        }
        if failures == MAX_FAILURES_IN_A_ROW {
            break;
        }
        bar.set_message(score.to_string());
        bar.inc(1);
    }
    drop(bar);

    writeln!(stdout(), "score:  {score}")?;
    writeln!(stdout(), "games:  {} played, {black_wins} won by Black, {void} void", score.games())?;
    for player in &players {
        writeln!(
            stdout(),
            "{:<8}{} ({})",
            format!("{}:", player.title),
            player.cost(),
            player.line
        )?;
    }
    ensure!(failures < MAX_FAILURES_IN_A_ROW, "gave up after {failures} void games in a row");
    Ok(())
}

fn read_openings(options: &Options) -> Result<Vec<Position>> {
    let size = Size::new(options.size)?;
    let Some(path) = &options.openings else { return openings::parse(openings::MATCH, size) };
    let read = || {
        let mut text = String::new();
        File::open(path)?.take(MAX_OPENINGS_BYTES + 1).read_to_string(&mut text)?;
        ensure!(text.len() as u64 <= MAX_OPENINGS_BYTES, "it is larger than 1 MB");
        openings::parse(&text, size)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Plays the game out with `players[black]` as Black, and returns the winner's index.
fn play(position: &mut Position, players: &mut [Player; 2], black: usize) -> Result<usize> {
    let seat = |color| if color == Color::Black { black } else { 1 - black };
    players.iter_mut().try_for_each(|player| player.with(|program| program.new_game(position)))?;
    loop {
        if let Some(winner) = position.winner() {
            return Ok(seat(winner));
        }
        let player = &mut players[seat(position.to_move())];
        // What it uses on hearing the opponent's move counts too.
        let (cell, cpu) = player.with(|program| {
            let before = crate::cpu::time_of(program.id());
            let cell = program.take_turn(position)?;
            Ok((cell, crate::cpu::time_of(program.id()).zip(before).map(|(now, then)| now - then)))
        })?;
        if let Some(cpu) = cpu {
            player.cpu += cpu;
            player.timed_moves += 1;
        }
        match cell {
            Some(cell) => position.play(cell)?,
            None => return Ok(seat(position.to_move().opponent())),
        }
    }
}
