//! Serving HTTP, whatever the routes are.

pub mod download;
pub mod extract;
mod headers;
pub mod listener;
mod openapi;
mod origin;
mod rate_limit;
pub mod routes;
pub mod session;
pub mod trace;
