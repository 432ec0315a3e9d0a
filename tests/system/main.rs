//! The whole system: the real binary, real Postgres and real sockets, spoken to in plain JSON.

mod accounts;
mod backups;
mod bots;
mod database;
mod faults;
mod games;
mod harness;
mod http;
mod invites;
mod limits;
mod monitoring;
mod no_help;
mod nodes;
mod operating;
mod permissions;
mod previews;
mod puzzles;
mod quick_match;
mod ranked;
mod records;
mod refusals;
mod restarts;
mod secrecy;
mod start_up;
mod study;
mod sweeping;
