//! Runs the PyTorch trainer, and feeds it samples.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use hex_engine::Network;
use hex_engine::training::Game;
use indicatif::ProgressBar;
use rand::seq::SliceRandom;

use super::Options;
use super::folder::{Folder, LATEST};
use crate::cpu;

const SOURCE: &str = include_str!("../../trainer/train.py");
const SCRIPT: &str = "train.py";
const OUTPUT: &str = "trained.part";
pub const BATCH_SIZE: usize = 256;

/// How a generation's training went.
#[derive(Default)]
pub struct Report {
    /// The mean cross-entropy of the policy.
    pub policy_loss: f64,
    /// The mean squared error of the value.
    pub value_loss: f64,
    pub cpu: Duration,
}

/// Fails early, and with advice, if `python` cannot train.
pub fn check(options: &Options) -> Result<()> {
    let python = options.python.display();
    let probe = Command::new(&options.python).args(["-c", "import numpy, torch"]).output();
    ensure!(
        probe.is_ok_and(|probe| probe.status.success()),
        "{python} cannot import torch and numpy; install them, or name another with --python"
    );
    Ok(())
}

/// Trains the latest network on `games`, or a new one if there is none, and stores the result.
pub fn train(
    options: &Options,
    folder: &Folder,
    games: &[Game],
    threads: usize,
    bar: &ProgressBar,
) -> Result<Report> {
    folder.write(SCRIPT, SOURCE.as_bytes())?;
    let mut command = Command::new(&options.python);
    command.arg(folder.path(SCRIPT)).arg("--output").arg(folder.path(OUTPUT));
    if folder.path(LATEST).exists() {
        command.arg("--start").arg(folder.path(LATEST));
    }
    command.args([
        format!("--blocks={}", options.blocks),
        format!("--channels={}", options.channels),
        format!("--steps={}", options.steps),
        format!("--batch-size={BATCH_SIZE}"),
        format!("--learning-rate={}", options.learning_rate),
        format!("--threads={threads}"),
    ]);
    command.args(options.bfloat16.then_some("--bfloat16"));
    // Otherwise glibc gives each large tensor back to the system, and faults it in again.
    command.envs(["MALLOC_MMAP_THRESHOLD_", "MALLOC_TRIM_THRESHOLD_"].map(|v| (v, "1000000000")));
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().context("cannot start the trainer")?;
    let input = child.stdin.take().expect("it is piped");
    let output = BufReader::new(child.stdout.take().expect("it is piped"));

    let mut report = Report::default();
    thread::scope(|scope| {
        scope.spawn(|| feed(games, options.steps as usize, input));
        for line in output.lines().map_while(Result::ok) {
            let losses: Vec<f64> = line.split(' ').flat_map(str::parse).collect();
            if let [policy, value] = losses[..] {
                report.policy_loss += policy / f64::from(options.steps);
                report.value_loss += value / f64::from(options.steps);
                report.cpu = cpu::time_of(child.id()).unwrap_or(report.cpu);
                bar.set_message(format!("policy {policy:.3}, value {value:.3}"));
                bar.inc(1);
            }
        }
    });
    let status = child.wait()?;
    ensure!(status.success(), "the trainer failed ({status}); the last network is kept");
    let bytes = folder.read(OUTPUT)?.context("the trainer wrote no network")?;
    Network::from_bytes(&bytes).context("the trainer's network is unusable; the last is kept")?;
    folder.write(LATEST, &bytes)?;
    std::fs::remove_file(folder.path(OUTPUT))?;
    Ok(report)
}

/// Writes `count` batches, and repeats no sample before all have been drawn. A batch is the side of
/// a board, as one byte, and then samples from boards of that size.
fn feed(games: &[Game], count: usize, mut input: ChildStdin) {
    let mut samples: Vec<(&Game, u8, bool)> = (games.iter())
        .flat_map(|game| (0..game.lessons() as u8).map(move |lesson| (game, lesson)))
        .flat_map(|(game, lesson)| [false, true].map(|turned| (game, lesson, turned)))
        .collect();
    samples.shuffle(&mut rand::rng());
    let mut unfilled: HashMap<u8, (usize, Vec<u8>)> = HashMap::new();
    let batches = samples.iter().cycle().filter_map(|&(game, lesson, turned)| {
        let side = game.size().get();
        let (filled, bytes) = unfilled.entry(side).or_insert_with(|| (0, vec![side]));
        game.write_sample(lesson.into(), turned, bytes);
        *filled += 1;
        (*filled == BATCH_SIZE).then(|| unfilled.remove(&side)).flatten()
    });
    // A trainer that stops reading has failed, and its exit status says so.
    let _ = batches.take(count).try_for_each(|(_, bytes)| input.write_all(&bytes));
}
