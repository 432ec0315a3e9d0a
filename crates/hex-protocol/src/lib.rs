//! The JSON that the Hex site speaks over HTTP and its WebSocket. `docs/api.md` is the manual.
//!
//! The client's types in `web/src/protocol.ts` are generated from these by [`typescript`].

pub mod account;
pub mod archive;
pub mod chat;
pub mod class;
mod client;
pub mod club;
pub mod correspondence;
mod error;
pub mod friends;
mod game;
pub mod inbox;
mod invite;
pub mod moderation;
pub mod notifications;
pub mod profile;
pub mod saved_study;
mod server;
mod site;
pub mod study;
pub mod tournament;
mod typescript;

pub use client::{ClientMessage, Reference, Target, decode};
pub use error::{Error, ErrorCode};
pub use game::{Game, GameList, Status, millis};
pub use invite::{Invite, InviteState};
pub use server::ServerMessage;
pub use site::{BotLevel, LobbyCounts, SeekCount, Site};
pub use typescript::typescript;
