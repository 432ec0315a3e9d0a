//! Prints the figures in `docs/ranked.md`: `cargo run --release -p hex-play --example ladder`

mod simulation;

use std::hint::black_box;
use std::time::{Duration, Instant};

use hex_play::Queue;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use simulation::{Report, id, newcomer, normal, seek, simulate};

const CHECKPOINTS: [usize; 4] = [0, 20, 100, 500];

fn main() {
    println!(
        "| People | Wait, s | Gap | Repeats | Worst balance | Error after {CHECKPOINTS:?} games | Fitted A |"
    );
    for population in [5, 50, 5_000] {
        let Report { waits, gaps, repeats, worst_balance, errors, fitted_advantage } =
            simulate(population, &CHECKPOINTS, 1);
        println!(
            "| {population} | {waits:.1?} | {gaps:.0?} | {:.1}% | {worst_balance} | {errors:.0?} | {fitted_advantage:.0} |",
            100.0 * repeats
        );
    }
    let [small, large] = [1_000, 10_000].map(time_pass);
    println!(
        "One pass: {small:.2?} over 1,000 people, {large:.2?} over 10,000 ({:.1}×)",
        large.div_duration_f64(small)
    );
}

/// The median of 101 passes, as the server makes them.
fn time_pass(people: usize) -> Duration {
    let (mut queue, mut rng, start) = (Queue::default(), StdRng::seed_from_u64(1), Instant::now());
    for index in 0..people {
        let mut standing = newcomer(1500 + (250.0 * normal(&mut rng)) as i32);
        standing.last_opponent = Some(id(rng.random_range(..2 * people)));
        seek(
            &mut queue,
            index,
            standing,
            start + Duration::from_millis(rng.random_range(..10_000u64)),
        );
    }
    let mut times = [(); 101].map(|()| {
        let began = Instant::now();
        black_box(queue.ranked_pairs(start + Duration::from_secs(10)));
        began.elapsed()
    });
    times.sort();
    times[times.len() / 2]
}
