//! The spread of measured waits.

use std::fmt;
use std::time::Duration;

pub struct Spread {
    pub count: usize,
    pub median: Duration,
    pub p99: Duration,
    pub longest: Duration,
}

impl Spread {
    pub fn of(mut waits: Vec<Duration>) -> anyhow::Result<Spread> {
        anyhow::ensure!(!waits.is_empty(), "no move was made while the run was timed");
        waits.sort_unstable();
        let rank = |percent: usize| waits[(waits.len() * percent).div_ceil(100) - 1];
        Ok(Spread { count: waits.len(), median: rank(50), p99: rank(99), longest: rank(100) })
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Spread { count, median, p99, longest } = self;
        write!(f, "{count} moves, p50 {median:.1?}, p99 {p99:.1?}, longest {longest:.1?}")
    }
}

#[test]
fn a_percentile_is_the_least_wait_that_so_many_do_not_exceed() {
    let spread = Spread::of((1..=250).rev().map(Duration::from_millis).collect()).unwrap();
    assert_eq!(spread.to_string(), "250 moves, p50 125.0ms, p99 248.0ms, longest 250.0ms");
    assert!(Spread::of(Vec::new()).is_err());
}
