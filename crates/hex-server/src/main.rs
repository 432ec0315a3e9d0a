//! The Hex site in one binary. Each group of modules here imports only from the groups after it.
//! `docs/architecture.md` is the map.

mod cli;

mod wiring;

mod features;

mod games;

mod engine;
mod notify;
mod players;

mod realtime;

mod cluster;

mod platform;

/// The system's allocator leaves holes between thousands of sockets, which nearly doubles their memory.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() -> std::process::ExitCode {
    cli::main().await
}
