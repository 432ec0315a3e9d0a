//! Chat, follows and blocks, and moderation.

pub(crate) mod agreements;
pub(crate) mod chat;
pub(crate) mod open_chat;
pub(crate) mod relations;
pub(crate) mod reports;
pub(crate) mod sanctions;
