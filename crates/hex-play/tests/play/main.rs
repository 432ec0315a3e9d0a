//! The game state machine and the queue, driven with made-up time.

mod any_command;
mod clocks;
mod correspondence;
mod courtesies;
mod endings;
mod fair_play;
mod moves;
mod pairing;
mod properties;
mod ranked;
#[path = "../../examples/ladder/simulation.rs"]
mod simulation;
mod table;
