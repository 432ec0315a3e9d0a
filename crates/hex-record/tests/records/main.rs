//! Records in every form that players bring, what is refused, and the way back out.

mod carrying;
mod formats;
mod habits;
mod properties;
mod refusals;
mod saving;
mod studies;

use hex_core::Cell;
use hex_record::{Reading, read};
use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    let config = Config::default();
    let rng_seed =
        if config.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { config.rng_seed };
    Config { rng_seed, failure_persistence: None, ..config }
}

fn reading(input: impl AsRef<[u8]>) -> Reading {
    let input = input.as_ref();
    read(input, 1).unwrap_or_else(|error| panic!("{:?}: {error}", String::from_utf8_lossy(input)))
}

/// The size, Black's stones, White's stones and the side to move, with bars between them.
fn position(input: impl AsRef<[u8]>) -> String {
    let Reading { record, position, .. } = reading(input);
    let words = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    let (black, white) = (words(&position.black), words(&position.white));
    format!("{}|{black}|{white}|{}", record.size.get(), position.to_move)
}

/// One game with a swap of pieces, in each format.
const SWAPPED: [&str; 9] = [
    "(;FF[4]GM[11]SZ[11]PB[Ann]PW[Bob];B[d2];W[swap-pieces];B[f6]\n;W[h5];B[c9];W[resign])",
    "(;FF[4]PB[Ann]PW[Bob]SZ[11]RE[B];W[db];B[swap];W[ff];B[he];W[ci];B[resign])",
    "https://hexworld.org/board/#11c1,d2:sf6,h5c9:rw",
    "d2 swap f6 h5 c9",
    "D2, SWAP, F6, H5, C9",
    "d2swapf6h5c9",
    "1.d2 2.swap 3.f6 4.h5 5.c9 6.resign",
    "1. d2 swap\n2. f6 h5\n3. c9",
    "1\tBlack\td2\n2\tWhite\tswap\n3\tBlack\tf6\n4\tWhite\th5\n5\tBlack\tc9\n",
];
const AFTER_SWAP: &str = "11|f6 c9|b4 h5|white";
