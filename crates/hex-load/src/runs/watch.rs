//! One game with a crowd of watchers.

use std::time::{Duration, Instant};

use anyhow::Context;
use futures_util::{StreamExt, TryStreamExt, stream};
use hex_play::GameId;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::{SECOND, up_to};
use crate::crowd::ARRIVING_AT_ONCE;
use crate::player::Site;
use crate::rig::{Program, Rig};
use crate::table::{OPENING, Table};
use crate::waits::Spread;

/// White answers while Black's move is still on its way to the watchers.
const REPLY_AFTER: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    program: Program,
    /// Guests who watch, each on a socket.
    #[arg(long, default_value_t = 10_000, value_parser = up_to(50_000))]
    watchers: u16,
    /// Pairs of moves, one a second. White answers in 20 ms.
    #[arg(long, default_value_t = 30, value_parser = up_to(50))]
    pairs: u16,
}

pub async fn run(Options { program, watchers, pairs }: Options) -> anyhow::Result<()> {
    let rig = Rig::start(program).await?;
    let address = rig.server.address;
    let moves = 2 * usize::from(pairs);

    let mut table = Table::open(&Site::at(address)?).await?;
    let (_, alone) = play(&mut table, moves, SECOND / 10).await?;

    // The watchers have a thread of their own, so that reading for them does not hold up the players.
    let mut table = Table::open(&Site::at(address)?).await?;
    let (game, (seated, all_seated), (report, mut reports)) =
        (table.game, oneshot::channel(), mpsc::channel(1));
    std::thread::spawn(move || {
        let seen = (tokio::runtime::Builder::new_current_thread().enable_all().build())
            .map_err(Into::into)
            .and_then(|runtime| {
                runtime.block_on(watch(Site::at(address)?, game, watchers, moves, seated))
            });
        let _ = report.blocking_send(seen);
    });
    let seated = table.idle_until(all_seated).await?.is_ok();
    let played = if seated { Some(play(&mut table, moves, SECOND).await?) } else { None };
    let seen = reports.recv().await.context("the watchers' thread died")??;
    let (sent, watched) = played.context("the watchers were not seated")?;

    let delays =
        seen.iter().flat_map(|seen| seen.iter().zip(&sent).map(|(seen, sent)| *seen - *sent));
    println!("Move to each of {watchers} watchers: {}", Spread::of(delays.collect())?);
    println!("Move to opponent, unwatched: {alone}");
    println!("Move to opponent, watched: {watched}");
    println!("Every watcher saw every move.");
    Ok(())
}

/// When each move was sent, and how long the opponent waited.
async fn play(
    table: &mut Table,
    moves: usize,
    pause: Duration,
) -> anyhow::Result<(Vec<Instant>, Spread)> {
    let (mut sent, mut waits) = (Vec::new(), Vec::new());
    for pause in [pause, REPLY_AFTER].into_iter().cycle().take(moves) {
        sleep(pause).await;
        sent.push(Instant::now());
        waits.push(table.play_next().await?);
    }
    Ok((sent, Spread::of(waits)?))
}

/// When each watcher saw each move.
async fn watch(
    site: Site,
    game: GameId,
    watchers: u16,
    moves: usize,
    seated: oneshot::Sender<()>,
) -> anyhow::Result<Vec<Vec<Instant>>> {
    let arrivals = stream::iter(0..watchers).map(async |_| {
        let mut watcher = site.join().await?;
        watcher.watch(game).await.map(|_| watcher)
    });
    let (mut arrivals, mut watching) =
        (arrivals.buffer_unordered(ARRIVING_AT_ONCE), JoinSet::new());
    while let Some(mut watcher) = arrivals.try_next().await? {
        watching.spawn(async move {
            let mut seen = Vec::with_capacity(moves);
            while seen.len() < moves {
                let message = watcher.read().await.context("the site dropped a watcher")?;
                if let hex_protocol::ServerMessage::Moved { ply, .. } = message {
                    anyhow::ensure!(ply == OPENING + seen.len(), "a watcher missed a move");
                    seen.push(Instant::now());
                }
            }
            // Closing it now would be work for the server while others are still timed.
            Ok((seen, watcher))
        });
    }
    let _ = seated.send(());
    let all = tokio::time::timeout(SECOND * (moves as u32 + 15), watching.join_all());
    let all = all.await.context("a watcher never saw the last move")?;
    all.into_iter().map(|watched| watched.map(|(seen, _)| seen)).collect()
}
