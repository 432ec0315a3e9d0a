//! Backups: every table's rows at one instant, with the number of the last migration.
//!
//! Unlike `pg_dump`, this needs no programs to match the database's version, and a backup holds no
//! SQL. A restore makes the tables from the migrations, so any later release can read it.

mod connection;
pub(crate) mod contents;
pub(crate) mod error;
pub(crate) mod format;
pub(crate) mod lock;
pub(crate) mod restore;
pub(crate) mod write;
