//! Whether the rest of the site slows a game down.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use hex_play::GameId;
use hex_protocol::ClientMessage;
use hex_protocol::chat::PRESETS;
use serde_json::Value;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;
use tokio::time::{Interval, MissedTickBehavior, interval, sleep};

use super::{SECOND, up_to};
use crate::crowd::ARRIVING_AT_ONCE;
use crate::player::{Player, Site};
use crate::rig::{Program, Rig};
use crate::table::{Table, Venue, any_move};
use crate::waits::Spread;

const MOVES: u32 = 100;
const LINES_A_SECOND: u32 = 20;
const CRAWLS_A_SECOND: u32 = 50;
const IMPORTS_A_SECOND: u32 = 10;
const REVIEWS_AT_ONCE: usize = 2;
const IMPORTED_MOVES: usize = 100;
const REVIEWED_MOVES: usize = 40;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    program: Program,
    /// Guests who watch the timed game and take turns to chat. Fewer than 60 would each write too fast.
    #[arg(long, default_value_t = 2_000, value_parser = clap::value_parser!(u16).range(60..=50_000))]
    spectators: u16,
    /// How long each of the two is timed. Over 80 would fill the chat.
    #[arg(long, default_value_t = 20, value_parser = up_to(80))]
    seconds: u16,
}

/// What the site has served besides the timed game.
#[derive(Default)]
struct Served {
    lines_sent: AtomicUsize,
    lines_received: AtomicUsize,
    crawls: AtomicUsize,
    imports: AtomicUsize,
    review_steps: AtomicUsize,
}

impl Served {
    /// Each count since the last call, with its name.
    fn take(&self) -> [(usize, &'static str); 5] {
        [
            (&self.lines_sent, "chat lines sent"),
            (&self.lines_received, "chat lines received by spectators"),
            (&self.crawls, "crawler's requests answered"),
            (&self.imports, "records imported"),
            (&self.review_steps, "positions reviewed"),
        ]
        .map(|(count, name)| (count.swap(0, Relaxed), name))
    }
}

pub async fn run(Options { program, spectators, seconds }: Options) -> anyhow::Result<()> {
    let rig = Rig::start(program).await?;
    let (address, length) = (rig.server.address, SECOND * seconds.into());
    let site = Site::at(address)?;

    let mut table = Table::open(&site).await?;
    let quiet = time_moves(&mut table, length).await?;
    table.end().await?;

    // The noise has a thread of its own, so that making it does not hold up the players.
    let mut table = Table::open(&site).await?;
    let served = Arc::<Served>::default();
    let ((started, start), (mut outcome, stopped)) = (oneshot::channel(), oneshot::channel());
    let noise = make_noise(address, table.game, spectators, served.clone(), started);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let thread = std::thread::spawn(move || {
        runtime.block_on(async {
            tokio::select! {
                Err(error) = noise => drop(outcome.send(error)),
                () = outcome.closed() => {}
            }
        })
    });
    let measure = async {
        table.idle_until(start).await?.context("the noise did not start")?;
        served.take();
        anyhow::Ok((time_moves(&mut table, length).await?, served.take()))
    };
    let (noisy, counts) = tokio::select! {
        biased;
        error = stopped => return Err(error.context("the noise's thread died")?),
        measured = measure => measured?,
    };
    ensure!(thread.join().is_ok(), "the noise's thread died");

    println!("Move to opponent, quiet: {quiet}");
    println!("Move to opponent, noisy: {noisy}");
    println!("Meanwhile, with {spectators} spectators:");
    for (count, name) in counts {
        println!("  {count} {name}");
    }
    if let Some((_, name)) = counts.iter().find(|(count, _)| *count == 0) {
        bail!("there were no {name} while the moves were timed; try more --seconds");
    }
    let ratio = noisy.median.div_duration_f64(quiet.median);
    println!("Noisy over quiet: p50 {ratio:.2}. The target is 2 or less.");
    Ok(())
}

async fn time_moves(table: &mut Table, length: Duration) -> anyhow::Result<Spread> {
    let mut waits = Vec::new();
    for _ in 0..MOVES {
        // At random, or every move would fall at the same point between two chat lines.
        sleep((length / MOVES).mul_f64(rand::random_range(0.5..1.5))).await;
        waits.push(table.play_next().await?);
    }
    Spread::of(waits)
}

/// Runs until something fails.
async fn make_noise(
    address: SocketAddr,
    game: GameId,
    spectators: u16,
    served: Arc<Served>,
    started: oneshot::Sender<()>,
) -> anyhow::Result<()> {
    let (site, mut tasks, mut speakers) = (Site::at(address)?, JoinSet::new(), Vec::new());
    let mut table = Table::seat(&Venue::Site(site.clone())).await?;
    while table.position.ply() < IMPORTED_MOVES {
        table.play_next().await?;
    }
    table.end().await?;
    let finished = table.game;
    let record = site.get(&format!("/api/v1/games/{finished}/sgf"), None).await?;

    let arrivals = stream::iter(0..spectators).map(async |_| {
        let mut spectator = site.join().await?;
        spectator.watch(game).await.map(|_| spectator)
    });
    let mut arrivals = arrivals.buffer_unordered(ARRIVING_AT_ONCE);
    while let Some(spectator) = arrivals.try_next().await? {
        let (speaker, turns) = mpsc::unbounded_channel();
        speakers.push(speaker);
        tasks.spawn(spectate(spectator, game, turns, served.clone()));
    }

    tasks.spawn(chat(speakers));
    tasks.spawn(crawl(site.clone(), [game, finished], served.clone()));
    tasks.spawn(import(site.clone(), record, served.clone()));
    for _ in 0..REVIEWS_AT_ONCE {
        tasks.spawn(review(site.clone(), served.clone()));
    }
    // A review is the slowest to get going, since its game must be played first.
    let warm_up = async {
        while served.review_steps.load(Relaxed) == 0 {
            sleep(SECOND / 50).await;
        }
        let _ = started.send(());
        std::future::pending().await
    };
    tokio::select! {
        Some(failed) = tasks.join_next() => failed?,
        never = warm_up => never,
    }
}

fn times_a_second(rate: u32) -> Interval {
    let mut turns = interval(SECOND / rate);
    turns.set_missed_tick_behavior(MissedTickBehavior::Skip);
    turns
}

async fn chat(speakers: Vec<mpsc::UnboundedSender<()>>) -> anyhow::Result<()> {
    let mut turns = times_a_second(LINES_A_SECOND);
    for speaker in speakers.iter().cycle() {
        turns.tick().await;
        // A spectator who has stopped gives the reason.
        let _ = speaker.send(());
    }
    bail!("there are no spectators")
}

async fn spectate(
    mut spectator: Player,
    game: GameId,
    mut turns: mpsc::UnboundedReceiver<()>,
    served: Arc<Served>,
) -> anyhow::Result<()> {
    loop {
        tokio::select! {
            Some(()) = turns.recv() => {
                let (game, text) = (game.to_string(), PRESETS[0].to_owned());
                spectator.send(ClientMessage::Chat { game, text }).await?;
                served.lines_sent.fetch_add(1, Relaxed);
            }
            text = spectator.read_text() => {
                let text = text.context("the site dropped a spectator")?;
                ensure!(!text.starts_with(r#"{"type":"error""#), "the site refused: {text}");
                if text.starts_with(r#"{"type":"chat""#) {
                    served.lines_received.fetch_add(1, Relaxed);
                }
            }
        }
    }
}

async fn crawl(site: Site, games: [GameId; 2], served: Arc<Served>) -> anyhow::Result<()> {
    let mut paths: Vec<_> =
        ["/", "/api/v1/games", "/api/v1/leaderboard", "/api/v1/puzzles"].map(String::from).into();
    for game in games {
        paths.push(format!("/game/{game}"));
        paths.extend(["", "/png", "/sgf"].map(|part| format!("/api/v1/games/{game}{part}")));
    }
    let mut turns = times_a_second(CRAWLS_A_SECOND);
    loop {
        for path in &paths {
            turns.tick().await;
            site.get(path, None).await?;
            served.crawls.fetch_add(1, Relaxed);
        }
    }
}

async fn import(site: Site, record: Vec<u8>, served: Arc<Served>) -> anyhow::Result<()> {
    let mut turns = times_a_second(IMPORTS_A_SECOND);
    loop {
        turns.tick().await;
        site.post("/api/v1/records/parse", None, record.clone()).await?;
        served.imports.fetch_add(1, Relaxed);
    }
}

/// Plays one new game after another and follows its review, since a stored review costs nothing.
async fn review(site: Site, served: Arc<Served>) -> anyhow::Result<()> {
    loop {
        let mut table = Table::seat(&Venue::Site(site.clone())).await?;
        while table.position.ply() < REVIEWED_MOVES && table.position.winner().is_none() {
            table.play(any_move(&table.position)).await?;
        }
        table.end().await?;
        let mut known = 0;
        while known <= table.position.ply() {
            let path = format!("/api/v1/games/{}/review?known={known}", table.game);
            let review: Value =
                serde_json::from_slice(&site.get(&path, Some(&table.players[0])).await?)?;
            let steps = review["steps"].as_array().context("a review has no steps")?;
            let reached = steps.iter().filter(|step| !step.is_null()).count();
            served.review_steps.fetch_add(reached.saturating_sub(known), Relaxed);
            known = reached;
        }
    }
}
