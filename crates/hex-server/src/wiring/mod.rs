//! Builds the site from its modules and features, and runs it.

mod app;
mod dispatch;
mod export;
mod serve;

#[cfg(test)]
mod tests;
mod welcome;

pub use serve::serve;
