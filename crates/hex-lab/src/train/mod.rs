//! The training loop. In each generation the trainer learns from recent games while self-play
//! makes more, and every few generations the newest network challenges the best one.

mod folder;
mod gate;
mod trainer;

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use hex_core::Size;
use hex_engine::Network;
use hex_engine::training::SelfPlay;
use rand::seq::IndexedRandom;

use crate::{cpu, progress};
use folder::{BEST, Folder, LATEST, Totals};

/// A stopped run loses at most this many games on each thread.
const GAMES_PER_FILE: usize = 100;
/// The rollout engine's playouts a move, in the games that teach a new network.
const BOOTSTRAP_PLAYOUTS: u32 = 1_500;
/// The sides of the boards in self-play, each with its games in a hundred. Lessons use the small
/// boards, and many imported games are on 13×13.
const SIDES: [(usize, u32); 9] =
    [(5, 2), (6, 2), (7, 3), (8, 2), (9, 4), (10, 2), (11, 77), (12, 1), (13, 7)];

#[derive(clap::Args)]
pub struct Options {
    /// The folder for games and networks [default: hex-lab in the user's cache folder]
    #[arg(long, value_name = "DIR")]
    folder: Option<PathBuf>,
    /// A Python that has PyTorch 2.9 or later, and NumPy
    #[arg(long, env = "HEX_LAB_PYTHON", default_value = "python3")]
    python: PathBuf,
    /// Stop after this many generations [default: never]
    #[arg(long)]
    generations: Option<u32>,
    /// Threads, shared equally by the trainer and self-play
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u16).range(2..=256))]
    threads: u16,
    /// Nodes for each move of self-play
    #[arg(long, default_value_t = 72, value_parser = value_parser!(u32).range(8..=10_000))]
    nodes: u32,
    /// Training steps in a generation, of 256 samples each
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..=100_000))]
    steps: u32,
    /// The peak learning rate of each generation, above 0 and at most 0.1
    #[arg(long, default_value_t = 0.003)]
    learning_rate: f64,
    /// Train in bfloat16, which is twice as fast with AVX-512 BF16 and much slower without
    #[arg(long)]
    bfloat16: bool,
    /// Play on 11×11 alone, and not on a mix of sizes from 5 to 13
    #[arg(long)]
    standard_only: bool,
    /// Training waits for this many games
    #[arg(long, default_value_t = 4_000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    min_games: u32,
    /// Training draws on at most this many of the newest games
    #[arg(long, default_value_t = 50_000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    max_games: u32,
    /// Generations from one gate to the next
    #[arg(long, default_value_t = 8, value_parser = value_parser!(u32).range(1..))]
    gate_every: u32,
    /// Games in a gate
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u16).range(2..=2_000))]
    gate_games: u16,
    /// If the folder has no latest.hexnet, start a new network and not from the built-in one. It
    /// learns from the folder's games, or else from the rollout engine's
    #[arg(long)]
    from_scratch: bool,
    /// Residual blocks. A network with fewer gains new ones, which change nothing at first
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u8).range(1..=40))]
    blocks: u8,
    /// A new network's channels, a multiple of 32
    #[arg(long, default_value_t = 32, value_parser = value_parser!(u16).range(32..=256))]
    channels: u16,
}

pub fn run(options: &Options) -> Result<()> {
    let rate = options.learning_rate;
    ensure!(rate > 0.0 && rate <= 0.1, "--learning-rate is above 0 and at most 0.1, not {rate}");
    ensure!(options.channels.is_multiple_of(32), "--channels is a multiple of 32");
    let root = options.folder.clone().or_else(|| Some(dirs::cache_dir()?.join("hex-lab")));
    let root = root.context("this user has no cache folder; name one with --folder")?;
    trainer::check(options)?;
    let folder = Folder::open(&root).with_context(|| format!("cannot use {}", root.display()))?;
    if !options.from_scratch {
        for name in [BEST, LATEST].into_iter().filter(|name| !folder.path(name).exists()) {
            folder.write(name, Network::SHIPPED_FILE)?;
        }
    }
    let mut totals = folder.totals()?;
    writeln!(stdout(), "working in {}, after {} generations", root.display(), totals.generations)?;
    for _ in 0..options.generations.unwrap_or(u32::MAX) {
        let before = cpu::own_time().unwrap_or_default();
        run_generation(options, &folder, &mut totals)?;
        folder.save_totals(&totals)?;
        if totals.generations.is_multiple_of(options.gate_every) {
            run_gate(options, &folder)?;
        }
        totals.cpu_seconds += (cpu::own_time().unwrap_or_default() - before).as_secs_f64();
        folder.save_totals(&totals)?;
    }
    Ok(())
}

fn run_generation(options: &Options, folder: &Folder, totals: &mut Totals) -> Result<()> {
    let threads = usize::from(options.threads);
    let (least, most) = (options.min_games as usize, options.max_games as usize);
    let mut games = folder.recent_games(least, most)?;
    let mut played = 0;
    if games.len() < least {
        let bar = progress::bar("first games", least - games.len());
        let (missing, begun) = (least - games.len(), AtomicUsize::new(0));
        played += self_play(options, folder, threads, || {
            bar.inc(1);
            begun.fetch_add(1, Ordering::Relaxed) < missing
        })?;
        games = folder.recent_games(least, most)?;
    }

    let bar =
        progress::bar(format!("generation {}", totals.generations + 1), options.steps as usize);
    let training = AtomicBool::new(true);
    let (report, more) = thread::scope(|scope| {
        let more = || training.load(Ordering::Relaxed);
        let players = scope.spawn(move || self_play(options, folder, threads.div_ceil(2), more));
        let report = trainer::train(options, folder, &games, threads / 2, &bar);
        training.store(false, Ordering::Relaxed);
        (report, players.join().expect("self-play does not panic"))
    });
    drop(bar);
    let report = report?;
    played += more?;

    totals.generations += 1;
    totals.games += played as u64;
    totals.samples += u64::from(options.steps) * trainer::BATCH_SIZE as u64;
    totals.cpu_seconds += report.cpu.as_secs_f64();
    writeln!(
        stdout(),
        "generation {}: {played} new games; trained on {}; policy loss {:.3}, value loss {:.4}",
        totals.generations,
        games.len(),
        report.policy_loss,
        report.value_loss,
    )?;
    Ok(())
}

/// Plays and stores games for as long as `more` asks for another, and returns their number.
fn self_play(
    options: &Options,
    folder: &Folder,
    threads: usize,
    more: impl Fn() -> bool + Sync,
) -> Result<usize> {
    // While a new network has its first generation, the best of the old ones plays for it.
    let network = folder.network(LATEST)?.or(folder.network(BEST)?);
    let nodes = if network.is_some() { options.nodes } else { BOOTSTRAP_PLAYOUTS };
    let work = || -> Result<usize> {
        let mut player = SelfPlay::new(network.clone(), nodes, rand::random());
        let mut games =
            std::iter::from_fn(|| more().then(|| player.on(size(options)).play())).fuse();
        let mut played = 0;
        loop {
            let file: Vec<_> = games.by_ref().take(GAMES_PER_FILE).collect();
            if file.is_empty() {
                return Ok(played);
            }
            folder.save_games(&file)?;
            played += file.len();
        }
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().expect("self-play does not panic")).sum()
    })
}

fn size(options: &Options) -> Size {
    let drawn = SIDES.choose_weighted(&mut rand::rng(), |&(_, games)| games).ok();
    let size = drawn.and_then(|&(side, _)| Size::new(side).ok());
    size.filter(|_| !options.standard_only).unwrap_or(Size::STANDARD)
}

fn run_gate(options: &Options, folder: &Folder) -> Result<()> {
    let latest = folder.read(LATEST)?.context("the latest network has vanished")?;
    if let Some(best) = folder.network(BEST)? {
        let challenger = Network::from_bytes(&latest)?.into();
        let score = gate::play(challenger, best, options.gate_games.into());
        writeln!(stdout(), "gate: {score}")?;
        if score.share() < gate::PASS {
            return Ok(());
        }
    }
    folder.write(BEST, &latest)?;
    writeln!(stdout(), "new best network: {}", folder.path(BEST).display())?;
    Ok(())
}
