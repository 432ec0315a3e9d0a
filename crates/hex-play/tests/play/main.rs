//! The game state machine and the queue, driven with made-up time.

mod clocks;
mod endings;
mod moves;
mod pairing;
mod properties;
mod table;
