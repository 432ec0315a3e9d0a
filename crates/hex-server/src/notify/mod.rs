//! Telling a player what has happened to them: in their inbox, and from there by Web Push and mail.

mod inbox;
mod mail;
mod notifier;
mod push;
mod texts;

pub use inbox::{Delivery, Inbox};
pub use mail::Mailer;
pub use notifier::Notifier;
