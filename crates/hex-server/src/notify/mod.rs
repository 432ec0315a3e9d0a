//! Reaching a player who is away, by mail and by Web Push.

mod mail;
mod notifier;
mod push;

pub use mail::Mailer;
pub use notifier::{News, Notifier, language_tag};
