//! People of known strength who seek, play and rest, under the real queue and the real formula.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::time::{Duration, Instant};

use hex_core::{ByColor, Color};
use hex_play::advantage::{self, Sample};
use hex_play::elo::{self, Entrant, Stakes};
use hex_play::{Clock, PlayerId, Queue, Seek, Standing, Terms, matching};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// Both what the first move is really worth here, and what the formula is told.
const ADVANTAGE: i32 = 100;
const STRENGTH_SPREAD: f64 = 250.0;
/// A game and the rest after it, in seconds.
const AWAY: std::ops::Range<u64> = 240..720;
const STONES: usize = 50;

pub struct Report {
    /// The median and the 95th percentile, in seconds.
    pub waits: [f64; 2],
    /// The same, in rating points.
    pub gaps: [f64; 2],
    /// The share of games that were an immediate repeat.
    pub repeats: f64,
    /// The furthest that anyone's Black and White games ever were from level.
    pub worst_balance: u32,
    /// The root mean square of rating minus strength, after each checkpoint.
    pub errors: Vec<f64>,
    pub fitted_advantage: f64,
}

struct Person {
    strength: f64,
    standing: Standing,
    games: u32,
}

pub fn id(index: usize) -> PlayerId {
    PlayerId(uuid::Uuid::from_u128(index as u128))
}

/// A standard normal value, by the Box–Muller transform.
pub fn normal(rng: &mut StdRng) -> f64 {
    (-2.0 * (1.0 - rng.random::<f64>()).ln()).sqrt()
        * (std::f64::consts::TAU * rng.random::<f64>()).cos()
}

/// Everyone seeks at 5+5, and a third at each other clock as well.
pub fn seek(queue: &mut Queue<usize>, index: usize, standing: Standing, since: Instant) {
    for (slot, clock) in Clock::QUICK_MATCH.into_iter().enumerate() {
        if slot == 1 || slot == index % 3 {
            let terms = Terms { ranked: true, clock };
            queue.add(id(index), Seek { terms, tab: index, since, standing: Some(standing) });
        }
    }
}

pub fn newcomer(rating: i32) -> Standing {
    Standing { rating, color_balance: 0, owes_white: false, last_opponent: None }
}

/// All seek at once, and go on until they have played the last checkpoint's games each, on average.
pub fn simulate(population: usize, checkpoints: &[usize], seed: u64) -> Report {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut people: Vec<_> = (0..population)
        .map(|_| Person {
            strength: STRENGTH_SPREAD * normal(&mut rng),
            standing: newcomer(elo::INITIAL_RATING),
            games: 0,
        })
        .collect();
    let (mut queue, mut now) = (Queue::default(), Instant::now());
    let mut returns: BinaryHeap<_> = (0..population).map(|index| Reverse((now, index))).collect();
    let (mut waits, mut samples, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    let (mut repeats, mut worst_balance) = (0, 0);

    for checkpoint in checkpoints {
        while 2 * samples.len() < checkpoint * population {
            now += matching::PASS_EVERY;
            while let Some(&Reverse((since, index))) = returns.peek().filter(|next| next.0.0 <= now)
            {
                returns.pop();
                seek(&mut queue, index, people[index].standing, since);
            }
            let pairs: Vec<_> = queue
                .ranked_pairs(now)
                .iter()
                .map(|pair| pair.map(|seek| (seek.tab, seek.since)))
                .collect();
            for [(one, one_since), (other, other_since)] in pairs {
                waits.extend([one_since, other_since].map(|since| (now - since).as_secs_f64()));
                repeats += usize::from(people[one].standing.last_opponent == Some(id(other)));
                let color = people[one].standing.color_against(&people[other].standing, &mut rng);
                samples.push(play(&mut people, ByColor::from_side(color, one, other), &mut rng));
                for index in [one, other] {
                    worst_balance =
                        people[index].standing.color_balance.unsigned_abs().max(worst_balance);
                    queue.remove(id(index), |_| true);
                    let away = Duration::from_millis(
                        rng.random_range(AWAY.start * 1_000..AWAY.end * 1_000),
                    );
                    returns.push(Reverse((now + away, index)));
                }
            }
        }
        errors.push(rating_error(&people));
    }
    Report {
        waits: percentiles(waits),
        gaps: percentiles(samples.iter().map(|sample| sample.lead.abs().into()).collect()),
        repeats: repeats as f64 / samples.len() as f64,
        worst_balance,
        errors,
        fitted_advantage: advantage::fit(&samples).map_or(f64::NAN, |fit| fit.advantage),
    }
}

fn play(people: &mut [Person], seats: ByColor<usize>, rng: &mut StdRng) -> Sample {
    let entrants = seats.map(|index| Entrant {
        rating: people[index].standing.rating,
        games: people[index].games,
        short_wins: 0,
    });
    let lead = people[seats.black].strength - people[seats.white].strength;
    let black_wins = rng.random_bool(elo::black_expectation(lead, ADVANTAGE.into()));
    let winner = if black_wins { Color::Black } else { Color::White };
    let change = Stakes::new(entrants, ADVANTAGE).change(winner, STONES);
    for (color, step) in [(Color::Black, 1), (Color::White, -1)] {
        let person = &mut people[seats[color]];
        person.games += 1;
        person.standing.rating += change[color];
        person.standing.color_balance += step;
        person.standing.last_opponent = Some(id(seats[color.opponent()]));
    }
    Sample {
        lead: entrants.black.rating - entrants.white.rating,
        games: 1,
        black_wins: black_wins.into(),
    }
}

/// Only differences between ratings mean anything, so the mean is taken out.
fn rating_error(people: &[Person]) -> f64 {
    let errors = || people.iter().map(|person| f64::from(person.standing.rating) - person.strength);
    let mean = errors().sum::<f64>() / people.len() as f64;
    (errors().map(|error| (error - mean).powi(2)).sum::<f64>() / people.len() as f64).sqrt()
}

fn percentiles(mut values: Vec<f64>) -> [f64; 2] {
    values.sort_by(f64::total_cmp);
    [50, 95].map(|percent| values[values.len() * percent / 100])
}
