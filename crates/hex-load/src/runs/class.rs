//! Whether the engine serves a whole class at once: reviews, bot games and puzzles.

use std::time::Duration;

use anyhow::ensure;
use futures_util::future::try_join_all;
use hex_protocol::study::Review;
use serde_json::json;
use tokio::time::{Instant, sleep};

use super::bots::against_bot;
use super::{SECOND, up_to};
use crate::player::Site;
use crate::rig::{Program, Rig};
use crate::table::{Table, Venue, any_move};
use crate::waits::Spread;

const REVIEWED_MOVES: usize = 40;
const SOLVERS: usize = 10;
/// About how long a solver thinks about each move.
const THINKING: Duration = Duration::from_secs(4);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    program: Program,
    /// Pupils who each ask for the review of a game of 40 moves at the same moment.
    #[arg(long, default_value_t = 60, value_parser = up_to(500))]
    pupils: u16,
    /// Games against level 8, in which the person answers after a second.
    #[arg(long, default_value_t = 30, value_parser = up_to(1_000))]
    bot_games: u16,
    /// How long it runs.
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u16).range(5..=3_600))]
    seconds: u16,
}

/// What one pupil saw.
#[derive(Default)]
struct Followed {
    first_place: Option<u32>,
    places_only_fell: bool,
    done_after: Option<Duration>,
}

pub async fn run(Options { program, pupils, bot_games, seconds }: Options) -> anyhow::Result<()> {
    let rig = Rig::start(program).await?;
    let site = Site::at(rig.server.address)?;
    let tables = try_join_all((0..pupils).map(|_| finished_game(&site))).await?;
    let timed = Instant::now()..Instant::now() + SECOND * seconds.into();
    let (reviews, replies, rulings) = tokio::try_join!(
        try_join_all(tables.iter().map(|table| follow_review(&site, table, timed.end))),
        try_join_all((0..bot_games).map(|_| against_bot(&site, 8, &timed))),
        try_join_all((0..SOLVERS).map(|solver| solve_puzzles(&site, solver, timed.end))),
    )?;
    ensure!(
        reviews.iter().all(|review| review.places_only_fell),
        "a pupil's place in the queue got worse"
    );

    let queued = reviews.iter().filter(|review| review.first_place.is_some()).count();
    let mut done: Vec<_> = reviews.iter().filter_map(|review| review.done_after).collect();
    done.sort();
    println!(
        "Reviews: {queued} of {pupils} were shown a place in the queue, and {} finished",
        done.len()
    );
    println!("  They finished after {done:.1?}");
    println!("Reply of level 8: {}", Spread::of(replies.concat())?);
    println!("Ruling on a puzzle move: {}", Spread::of(rulings.concat())?);
    println!("Nothing was refused. The target is a ruling within 2 s.");
    Ok(())
}

async fn finished_game(site: &Site) -> anyhow::Result<Table> {
    let mut table = Table::seat(&Venue::Site(site.clone())).await?;
    while table.position.ply() < REVIEWED_MOVES && table.position.winner().is_none() {
        table.play(any_move(&table.position)).await?;
    }
    table.end().await.map(|()| table)
}

async fn follow_review(site: &Site, table: &Table, end: Instant) -> anyhow::Result<Followed> {
    let (began, mut query, mut places) = (Instant::now(), String::new(), Vec::new());
    let mut followed = Followed::default();
    while followed.done_after.is_none() && Instant::now() < end {
        let path = format!("/api/v1/games/{}/review{query}", table.game);
        let review: Review =
            serde_json::from_slice(&site.get(&path, Some(&table.players[0])).await?)?;
        query = format!("?known={}", review.steps.iter().flatten().count());
        places.push(review.queue_place);
        followed.done_after = review.done.then(|| began.elapsed());
    }
    followed.first_place = places[0];
    followed.places_only_fell = places.is_sorted_by(|earlier, later| later <= earlier);
    Ok(followed)
}

/// Plays a right and a wrong first move in one puzzle after another. No two solvers share a puzzle,
/// since a ruling is kept.
async fn solve_puzzles(site: &Site, solver: usize, end: Instant) -> anyhow::Result<Vec<Duration>> {
    let (player, mut waits) = (site.join().await?, Vec::new());
    for puzzle in hex_engine::puzzle::shipped().iter().skip(solver).step_by(SOLVERS) {
        for cell in [any_move(&puzzle.position), puzzle.solutions[0]] {
            sleep(THINKING.mul_f64(rand::random_range(0.5..1.5))).await;
            let (path, sent_at) = (format!("/api/v1/puzzles/{}/moves", puzzle.id), Instant::now());
            site.post(&path, Some(&player), json!({"moves": [cell]}).to_string().into()).await?;
            waits.push(sent_at.elapsed());
            if Instant::now() >= end {
                return Ok(waits);
            }
        }
    }
    Ok(waits)
}
