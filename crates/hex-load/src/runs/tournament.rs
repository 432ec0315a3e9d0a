//! Whether a large tournament starts its rounds promptly, and what it costs the rest of the site.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use hex_core::{Color, Position, Size};
use hex_play::GameId;
use hex_protocol::{ClientMessage, ServerMessage};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{sleep, sleep_until};

use super::{SECOND, up_to};
use crate::crowd::{ARRIVING_AT_ONCE, Crowd};
use crate::player::{Player, Site};
use crate::rig::{Program, Rig};
use crate::table::{CLOCK, Venue, any_move};

const OTHER_GAMES: u16 = 100;
const LOOK_EVERY: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    program: Program,
    /// Players in the arena.
    #[arg(long, default_value_t = 2_000, value_parser = clap::value_parser!(u16).range(2..=3_000))]
    arena: u16,
    /// Players in the Swiss.
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u16).range(8..=1_200))]
    swiss: u16,
    /// Rounds of the Swiss.
    #[arg(long, default_value_t = 3, value_parser = up_to(9))]
    rounds: u16,
    /// About how long a game of the events lasts. The arena is timed for two such games.
    #[arg(long, default_value_t = 20, value_parser = up_to(120))]
    seconds: u16,
}

/// What the entrants have seen.
#[derive(Default)]
struct Seen {
    /// When each game's Black was told of it.
    starts: Vec<Instant>,
    moves: usize,
    updates: usize,
    update_bytes: usize,
    largest_update: usize,
}

pub async fn run(
    Options { program, arena, swiss, rounds, seconds }: Options,
) -> anyhow::Result<()> {
    let rig = Rig::start(program).await?;
    rig.run_in(160).await?;
    let (address, game_length) = (rig.server.address, SECOND * seconds.into());
    let mut others = Crowd::gather(&Venue::Site(Site::at(address)?), OTHER_GAMES, false).await?;
    let quiet = others.measure(game_length).await?.waits;
    println!("Moves in {OTHER_GAMES} other games, with no event: {quiet}");

    let events = [
        (json!({"format": "swiss", "rounds": rounds}), swiss),
        (json!({"format": "arena"}), arena),
    ];
    for (settings, players) in events {
        println!(
            "\nThe {} with {players} players",
            settings["format"].as_str().unwrap_or_default()
        );
        let (started, start) = tokio::sync::oneshot::channel();
        // The entrants have a thread of their own, so that they do not hold up the timed games.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let event = tokio::task::spawn_blocking(move || {
            runtime.block_on(hold_event(address, settings, players, game_length, started))
        });
        if start.await.is_err() {
            return event.await?;
        }
        let waits = others.measure_while(async { event.await? }).await?.waits;
        println!("  Moves in the other games: {waits}");
        println!(
            "  Their p99 over that with no event: {:.2}. The target is 2 or less.",
            waits.p99.div_duration_f64(quiet.p99)
        );
    }
    others.leave().await
}

async fn hold_event(
    address: SocketAddr,
    mut settings: Value,
    players: u16,
    game_length: Duration,
    started: tokio::sync::oneshot::Sender<()>,
) -> anyhow::Result<()> {
    let (site, rounds) = (Site::at(address)?, settings["rounds"].as_u64());
    let organiser = site
        .register(&format!("Organiser {}", settings["format"].as_str().unwrap_or_default()))
        .await?;
    // A Swiss round is started by hand, so that it can be timed from that request.
    let pause = if rounds.is_some() { 3_600 } else { 1 };
    (settings["name"], settings["clock"], settings["pause_seconds"]) =
        (json!("Load"), json!(CLOCK), json!(pause));
    let made: Value = serde_json::from_slice(
        &site.post("/api/v1/tournaments", Some(&organiser), settings.to_string().into()).await?,
    )?;
    let id = made["id"].as_str().context("the event has no id")?;
    let path = |rest: &str| format!("/api/v1/tournaments/{id}{rest}");

    let (seen, mut entrants) = (Arc::<Mutex<Seen>>::default(), JoinSet::new());
    let arrivals = stream::iter(0..players).map(async |_| {
        let mut player = site.join().await?;
        site.post(&path("/entries"), Some(&player), Vec::new()).await?;
        player
            .send(ClientMessage::WatchTournament { tournament: id.to_owned() })
            .await
            .map(|()| player)
    });
    let mut arrivals = arrivals.buffer_unordered(ARRIVING_AT_ONCE);
    while let Some(player) = arrivals.try_next().await? {
        entrants.spawn(take_part(player, game_length, seen.clone()));
    }
    sleep(game_length / 4).await;
    *seen.lock() = Seen::default();
    let (began, _) = (Instant::now(), started.send(()));

    let direct = async {
        for round in 1..=rounds.unwrap_or(1) {
            let (asked_at, games) = (Instant::now(), usize::from(players / 2));
            let before = seen.lock().starts.len();
            site.post(&path("/start"), Some(&organiser), Vec::new()).await?;
            while seen.lock().starts.len() < before + games {
                ensure!(asked_at.elapsed() < SECOND * 30, "the round's games did not all start");
                sleep(LOOK_EVERY).await;
            }
            let took = seen.lock().starts[before + games - 1] - asked_at;
            println!(
                "  Round {round} was paired, and its {games} games had started, in {took:.2?}. The target is 2 s."
            );
            let is_over = async || {
                let event: Value = serde_json::from_slice(&site.get(&path(""), None).await?)?;
                ensure!(
                    asked_at.elapsed() < game_length * 3 + SECOND * 30,
                    "the round did not end"
                );
                anyhow::Ok(match rounds {
                    Some(_) => event["next_round_at_ms"].is_u64() || event["state"] == "finished",
                    None => began.elapsed() > game_length * 2,
                })
            };
            while !is_over().await? {
                sleep(SECOND / 4).await;
            }
        }
        anyhow::Ok(())
    };
    tokio::select! {
    Some(failed) = entrants.join_next() => failed??,
    done = direct => done?,
    }
    let (seen, seconds) = (seen.lock(), began.elapsed().as_secs_f64());
    println!(
        "  In {seconds:.0} s: {} games started, {:.0} moves a second.",
        seen.starts.len(),
        seen.moves as f64 / seconds
    );
    let each = seen.update_bytes as f64 / f64::from(players) / seconds;
    println!(
        "  Each viewer was sent {each:.0} bytes of updates a second. The largest of {} had {} bytes.",
        seen.updates, seen.largest_update
    );
    Ok(())
}

/// Plays each game that comes, with about five moves a side, and resigns it.
async fn take_part(
    mut player: Player,
    game_length: Duration,
    seen: Arc<Mutex<Seen>>,
) -> anyhow::Result<()> {
    let mut playing: Option<(GameId, Color, Position)> = None;
    let mut due: Option<Instant> = None;
    loop {
        let text = tokio::select! {
        text = player.read_text() => text.context("the site dropped an entrant")?,
        () = sleep_until(due.unwrap_or_else(Instant::now).into()), if due.is_some() => {
        let (game, _, position) = playing.as_ref().context("a move is due in no game")?;
        if position.ply() >= 8 && rand::random_bool(0.6) || position.ply() >= 11 {
        player.send(ClientMessage::Resign { game: game.to_string() }).await?;
        } else {
        player.play(*game, position.ply(), any_move(position)).await?;
        seen.lock().moves += 1;
        }
        due = None;
        continue;
        }
        };
        if text.starts_with(r#"{"type":"tournament"#) {
            let mut seen = seen.lock();
            (seen.updates, seen.update_bytes) = (seen.updates + 1, seen.update_bytes + text.len());
            seen.largest_update = seen.largest_update.max(text.len());
            continue;
        }
        match (serde_json::from_str(&text), &mut playing) {
            (Ok(ServerMessage::GameStarted { game, color, .. }), _) => {
                seen.lock().starts.extend((color == Color::Black).then(Instant::now));
                playing = Some((game, color, Position::new(Size::STANDARD)));
            }
            (Ok(ServerMessage::Moved { cell, .. }), Some((.., position))) => position.play(cell)?,
            (Ok(ServerMessage::Error { error, .. }), _) => {
                anyhow::bail!("the site refused: {}", error.message)
            }
            _ => continue,
        }
        let is_to_move =
            playing.as_ref().is_some_and(|(_, color, position)| position.to_move() == *color);
        due = is_to_move
            .then(|| Instant::now() + game_length.mul_f64(rand::random_range(0.05..0.15)));
    }
}
