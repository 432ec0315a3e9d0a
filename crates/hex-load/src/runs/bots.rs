//! Whether bot games slow down games between people.

use std::time::Duration;

use anyhow::Context;
use futures_util::future::try_join_all;
use hex_core::{Position, Size};
use hex_play::ColorChoice;
use hex_protocol::ClientMessage;
use tokio::time::{Instant, sleep};

use super::{SECOND, up_to};
use crate::crowd::Crowd;
use crate::player::Site;
use crate::table::{CLOCK, Venue, any_move};
use crate::waits::Spread;

/// The bots' opponents arrive over this long, and nothing is timed before they all have.
const ARRIVAL: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Options {
    /// The site's host and port, reached by plain HTTP.
    #[arg(long, default_value = "127.0.0.1:8080")]
    address: String,
    /// Games between people, each with a move a second.
    #[arg(long, default_value_t = 100, value_parser = up_to(10_000))]
    games: u16,
    /// Bot games at 3+2, in which the person answers after a second.
    #[arg(long, default_value_t = 200, value_parser = up_to(10_000))]
    bot_games: u16,
    /// The bots' level.
    #[arg(long, default_value_t = 8, value_parser = up_to(8))]
    level: u16,
    /// How long each of the two parts lasts.
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u16).range(2..=3_600))]
    seconds: u16,
}

pub async fn run(
    Options { address, games, bot_games, level, seconds }: Options,
) -> anyhow::Result<()> {
    let addresses = tokio::net::lookup_host(&address).await;
    // A site listens on IPv4 unless it is told otherwise.
    let found =
        addresses.ok().and_then(|addresses| addresses.min_by_key(|address| address.is_ipv6()));
    let site =
        Site::at(found.with_context(|| format!("{address} is not a known host and a port"))?)?;
    let length = SECOND * seconds.into();

    let mut crowd = Crowd::gather(&Venue::Site(site.clone()), games, false).await?;
    let alone = crowd.measure(length).await?.waits;
    println!("Move to opponent, no bots: {alone}");

    let timed = Instant::now() + ARRIVAL..Instant::now() + ARRIVAL + length;
    let (beside_bots, replies) = tokio::try_join!(
        async {
            sleep(ARRIVAL).await;
            crowd.measure(length).await
        },
        try_join_all((0..bot_games).map(|_| against_bot(&site, level, &timed))),
    )?;
    crowd.leave().await?;
    println!("Move to opponent, {bot_games} bot games: {}", beside_bots.waits);
    println!("Reply of level {level}: {}", Spread::of(replies.concat())?);
    println!(
        "p99 with bots over p99 without: {:.2}",
        beside_bots.waits.p99.div_duration_f64(alone.p99)
    );
    println!("No game was lost on time, and nothing was refused.");
    Ok(())
}

/// The time from sending each move until the bot's reply.
pub(super) async fn against_bot(
    site: &Site,
    level: u16,
    timed: &std::ops::Range<Instant>,
) -> anyhow::Result<Vec<Duration>> {
    sleep(ARRIVAL.mul_f64(rand::random())).await;
    let (mut player, mut waits) = (site.join().await?, Vec::new());
    while Instant::now() < timed.end {
        let (level, color) = (level.into(), ColorChoice::Black);
        player
            .send(ClientMessage::PlayBot {
                adaptive: None,
                level,
                color,
                clock: CLOCK,
                moves: None,
            })
            .await?;
        let (game, mut position) = (player.started().await?, Position::new(Size::STANDARD));
        while position.winner().is_none() && Instant::now() < timed.end {
            sleep(SECOND).await;
            let (cell, sent_at) = (any_move(&position), Instant::now());
            player.play(game, position.ply(), cell).await?;
            position.play(cell)?;
            if position.winner().is_none() {
                position.play(player.moved(position.ply()).await?)?;
                waits.extend((sent_at >= timed.start).then(|| sent_at.elapsed()));
            }
        }
        if position.winner().is_none() {
            player.send(ClientMessage::Resign { game: game.to_string() }).await?;
        }
        player.see_out(game).await?;
    }
    Ok(waits)
}
