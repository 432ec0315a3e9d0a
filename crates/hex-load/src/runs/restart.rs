//! Every socket coming back at once after a crash.

use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use futures_util::future::try_join;
use futures_util::{StreamExt, TryStreamExt, stream};
use hex_play::GameId;
use hex_protocol::Game;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::up_to;
use crate::crowd::ARRIVING_AT_ONCE;
use crate::player::{Player, Site};
use crate::rig::{Program, Rig};
use crate::table::{Table, Venue, any_move};

/// Too few for anyone to have won, even after one more.
const MOVES_BEFORE: usize = 18;
const GIVE_UP_AFTER: Duration = Duration::from_secs(60);
/// The page's own pauses between tries.
const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    program: Program,
    /// Games under way, each with two sockets.
    #[arg(long, default_value_t = 9_000, value_parser = up_to(50_000))]
    games: u16,
}

pub async fn run(Options { program, games }: Options) -> anyhow::Result<()> {
    let mut rig = Rig::start(program).await?;
    let venue = Venue::Site(Site::at(rig.server.address)?);
    let (crashing, crash) = tokio::sync::watch::channel(false);
    let arrivals = stream::iter(0..games).map(async |_| {
        let mut table = Table::seat(&venue).await?;
        for _ in 0..MOVES_BEFORE {
            table.play(any_move(&table.position)).await?;
        }
        anyhow::Ok(table)
    });
    let (mut arrivals, mut tables) =
        (arrivals.buffer_unordered(2 * ARRIVING_AT_ONCE), JoinSet::new());
    while let Some(table) = arrivals.try_next().await? {
        tables.spawn(outlast(table, crash.clone()));
    }

    crashing.send_replace(true);
    let killed_at = Instant::now();
    rig.crash_and_restart().await?;
    let listening = killed_at.elapsed();
    let back =
        timeout(GIVE_UP_AFTER, tables.join_all()).await.context("some games never came back")?;
    let back = back.into_iter().collect::<anyhow::Result<Vec<_>>>()?;
    let mut times: Vec<_> = back.iter().map(|(live_at, _)| *live_at - killed_at).collect();
    times.sort_unstable();
    println!("The server was back {listening:.1?} after kill -9.");
    println!(
        "Half of {games} games had played a new move after {:.1?}, and all after {:.1?}.",
        times[times.len() / 2],
        times[times.len() - 1]
    );
    println!("No acknowledged move was lost.");
    Ok(())
}

/// When the game had its first move after the crash. The table stays, so that its sockets do.
async fn outlast(
    mut table: Table,
    crash: tokio::sync::watch::Receiver<bool>,
) -> anyhow::Result<(Instant, Table)> {
    let (game, [black, white]) = (table.game, &mut table.players);
    let come_back = async |player: &mut Player| {
        while player.read().await.is_some() {}
        ensure!(*crash.borrow(), "the site closed a socket before it was killed");
        Ok(rejoin(player, game).await)
    };
    let snapshots = try_join(come_back(black), come_back(white)).await?;
    for snapshot in [snapshots.0, snapshots.1] {
        ensure!(snapshot.moves == table.position.moves(), "game {game} lost a move");
    }
    table.play(any_move(&table.position)).await?;
    Ok((Instant::now(), table))
}

async fn rejoin(player: &mut Player, game: GameId) -> Box<Game> {
    let mut pause = FIRST_PAUSE;
    loop {
        sleep(pause.mul_f64(rand::random_range(0.5..1.0))).await;
        if player.reconnect().await.is_ok()
            && let Ok(snapshot) = player.watch(game).await
        {
            return snapshot;
        }
        pause = LONGEST_PAUSE.min(pause * 2);
    }
}
