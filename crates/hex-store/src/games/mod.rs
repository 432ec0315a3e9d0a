//! Games, from the invite to the result.

pub(crate) mod creation;
pub(crate) mod deadlines;
pub(crate) mod endings;
pub(crate) mod invites;
pub(crate) mod records;
pub(crate) mod rematch_offers;
