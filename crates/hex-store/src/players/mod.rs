//! Who a player is, and how they sign in and are reached.

pub(crate) mod accounts;
pub(crate) mod notifications;
pub(crate) mod recovery;
pub(crate) mod sessions;
pub(crate) mod tokens;
