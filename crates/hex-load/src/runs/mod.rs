//! One measurement a file. `docs/performance.md` has their results.

pub mod bots;
pub mod class;
pub mod idle;
pub mod nodes;
pub mod noisy;
pub mod play;
pub mod restart;
pub mod soak;
pub mod tournament;
pub mod watch;

use std::time::Duration;

use clap::builder::RangedI64ValueParser;

const SECOND: Duration = Duration::from_secs(1);

fn up_to(most: i64) -> RangedI64ValueParser<u16> {
    clap::value_parser!(u16).range(1..=most)
}
