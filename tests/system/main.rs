//! The whole system: the real binary, real Postgres and real sockets, spoken to in plain JSON.

mod accounts;
mod bots;
mod database;
mod games;
mod harness;
mod http;
mod invites;
mod previews;
mod quick_match;
mod ranked;
mod refusals;
mod restarts;
mod start_up;
